/** The main flows, which run in Firefox as well as Chromium. */
import { expect, test } from "vitest";
import { answer, PHONE, streakOn, takeName, verdictOn } from "./learner.js";
import { namesOf, openSite, textOf } from "./site.js";

test("a hand is solved, saved, found in the archive and played", async () => {
  const { page, button, link } = await openSite();
  await page.goto("/?hand=123456789T235D");
  await page.getByRole("group", { name: "Add a tile" }).getByLabel("5 dots").click();
  await namesOf(page.locator(".waits .entry > svg")).toEqual(["1 dots", "4 dots"]);
  await button("Save as a puzzle").click();
  await textOf(page.locator("main")).toContain("Saved.");

  await link("Archive").click();
  await link("Play").click();
  await answer(page, "1 dots", "4 dots").toBe("Correct!");
  expect(await page.locator(".split").count()).toBe(2);
});

test("a pupil takes a name and plays the starter course, and the teacher sees it", async () => {
  const { page, button, link } = await openSite({ viewport: PHONE });
  await page.goto("/?view=practise");
  await button("Generate a starter set").click();
  await link("Start").waitFor();
  const course = page.url();
  await takeName(page, "小明");
  await link("Start").click();

  // The server has the answer, and its response is lost.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = async (address, options) => {
      const response = await send(address, options);
      if (!options.body.includes("submitAnswer")) return response;
      window.fetch = send;
      throw new TypeError("The connection was lost.");
    };
  });
  for (const name of ["3 bamboo", "6 bamboo", "Submit"]) await button(name).click();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await answer(page).toBe("Correct!");
  await page.reload();
  await textOf(verdictOn(page)).toBe("Correct!");
  await textOf(page.locator(".rating-change")).toMatch(/\+\d+/);
  await textOf(page.locator("main")).toContain("Solved in 1 of 1 attempt.");

  await link("25").click();
  await answer(page, "2 dots").toBe("Not quite");
  await textOf(page.locator(".worths > li").first()).toMatch(/points.*Best/s);
  await page.locator(".badge").click();
  await streakOn(page).toEqual([expect.any(String), "2", "1", "1"]);
  await page.locator(".chart polyline").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  await page.goto(`${course}&progress=true`);
  await textOf(page.locator("tbody tr")).toMatch(/小明.*2\/\d+\s+1\s+25/s);
});
