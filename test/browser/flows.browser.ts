/** The main flows, which run in Firefox as well as Chromium. */
import { expect, test } from "vitest";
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
  for (const name of ["1 dots", "4 dots", "Submit"]) await button(name).click();
  await textOf(page.locator(".verdict")).toBe("Correct!");
  expect(await page.locator(".split").count()).toBe(2);
});
