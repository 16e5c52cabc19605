/** Plain HTTP under a name that is not localhost: no secure context, and nobody is trusted as local. */
import { encode } from "uqr";
import { expect, test } from "vitest";
import { startTestProcess } from "../support/process.js";
import { answer, PHONE, takeName, WAITS_ON_1D_4D } from "./learner.js";
import { namesOf, openPage, openSite, textOf } from "./site.js";

const ADMIN_TOKEN = "the-teacher's-own-token";

test("a teacher shares a collection on the school's network, and a pupil answers it", async () => {
  const server = await startTestProcess({ ADMIN_TOKEN });
  const site = server.url.replace("127.0.0.1", "classroom.test");
  const { page, button, link } = await openPage(site);
  await page.goto("/");
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);

  await page.getByLabel("Type or paste a hand").fill(WAITS_ON_1D_4D);
  await namesOf(page.locator(".waits .entry > svg")).toEqual(["1 dots", "4 dots"]);
  await button("Save as a puzzle").click();
  await page.getByLabel("Admin token", { exact: true }).fill(ADMIN_TOKEN);
  await button("Continue").click();
  await textOf(page.locator(".message.good")).toContain("Saved.");

  await link("Collections").click();
  await button("New collection").click();
  await page.getByLabel("Title").fill("Week 1");
  await button("Save").click();
  await link("Add puzzles").click();
  await page.locator(".puzzles").getByRole("checkbox").check();
  await button("Add to a collection").click();
  await page.getByLabel("Collection", { exact: true }).waitFor();
  await button("Add").click();
  await link("Week 1").click();
  await button("Copy the link for pupils").click();
  await textOf(page.locator("main")).toMatch(/copied/i);

  // Only pasting can show what the clipboard holds.
  await link("Solve").click();
  const field = page.getByLabel("Tiles seen on the table");
  await field.press("ControlOrMeta+v");
  const shared = await field.inputValue();
  expect(shared).toContain(`${site}/?collection=`);

  const pupil = await openPage(site, { viewport: PHONE });
  await pupil.page.goto(shared);
  await takeName(pupil.page, "小明");
  await pupil.link("Start").click();
  await answer(pupil.page, "1 dots", "4 dots").toBe("Correct!");
  await pupil.page.reload();
  await textOf(pupil.page.locator(".verdict")).toBe("Correct!");

  await pupil.link("Collections").click();
  await pupil.link("Week 1").click();
  await pupil.button("Teacher's sign-in").waitFor();
  await textOf(pupil.page.locator(".address")).toBe(shared);
  const controls = pupil.page.locator("main").locator("a, button, input");
  expect(await controls.allInnerTexts()).toEqual([
    "← All collections",
    "Play",
    "Worksheet",
    "Enlarge the code",
    "Copy the link for pupils",
    "Untitled",
  ]);

  await page.goto(`${shared}&progress=true`);
  await textOf(page.locator("tbody tr")).toMatch(/小明.*1\/1/s);
});

test("on localhost the QR code and the link name the local network, or say how to get one", async () => {
  const { page, server, button } = await openSite({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const create = 'mutation { createCollection(input: { title: "Week 1" }) { collection { id } } }';
  const { id } = (await server.data(create)).createCollection.collection;
  await page.goto(`/?view=collections&id=${id}`);
  await textOf(page.locator("main")).toContain("serve --lan");
  expect(await page.getByRole("img", { name: "QR code" }).count()).toBe(0);

  // What `--lan` really answers is tested in a network namespace, by lan.slow.test.ts.
  const lanUrls = [];
  await page.route("**/graphql", (route) =>
    route.request().postData().includes("LanUrls")
      ? route.fulfill({ json: { data: { lanUrls } } })
      : route.fallback(),
  );
  await page.reload();
  await textOf(page.locator("main")).toContain("no local network");

  lanUrls.push("http://192.168.1.23:4000/", "http://10.1.2.3:4000/");
  await page.reload();
  await textOf(page.locator(".address")).toBe(`${lanUrls[0]}?collection=${id}`);
  await page.getByLabel("try another address").selectOption("10.1.2.3");
  const link = `${lanUrls[1]}?collection=${id}`;
  await button("Copy the link for pupils").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await button("Enlarge the code").click();
  const { data } = encode(link, { ecc: "M", border: 4 });
  const drawn = await page
    .locator("dialog path")
    .evaluate(
      (path, rows) =>
        rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawn).toEqual(data);
});
