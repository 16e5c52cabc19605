import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const EXAMPLE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";

const waitsOn = (page) => page.locator(".waits > li > svg");
const answerOn = (page) => page.getByRole("region", { name: "Answer" });

test("a pasted hand shows its waits, splits and notices, and the address shares it", async () => {
  const { page } = await openSite();
  await page.goto("/");
  await page.getByLabel("Type or paste a hand").fill(EXAMPLE);
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);
  await textOf(answerOn(page)).toMatch(/three suits.*4 left.*Closed/s);
  await namesOf(page.locator(".glance svg")).toEqual(["7 bamboo"]);
  await namesOf(page.locator(".split .winning")).toEqual(["7 bamboo"]);
  expect(await page.locator(".split svg").count()).toBe(14);

  await page.getByRole("radio", { name: "Chengdu" }).check();
  await textOf(answerOn(page)).toMatch(/Not ready.*at most two.*from ready/s);
  await page.reload();
  await textOf(answerOn(page)).toContain("Not ready");
  expect(await page.getByLabel("Type or paste a hand").inputValue()).toBe(EXAMPLE);
});

test("a hand is tapped in with its melds, scored, and bound by its void suit", async () => {
  const { page, button } = await openSite();
  await page.goto("/?rules=CHENGDU");
  for (const [kind, rank] of [
    ["Triplet", 1],
    ["Kong", 8],
    ["Concealed kong", 9],
  ]) {
    await page.getByRole("radio", { name: kind, exact: true }).check();
    await button(`${rank} dots`).click();
  }
  expect(await button("9 dots").isDisabled()).toBe(true);
  for (const rank of [2, 3, 4, 7]) await button(`${rank} dots`).click();
  await button("Remove 7 dots").click();
  await button("5 dots").click();

  await parameterOf(page, "hand").toBe("2D3D4D5D[1D1D1D][8D8D8D8D](9D9D9D9D)");
  await namesOf(waitsOn(page)).toEqual(["2 dots", "5 dots"]);
  await textOf(answerOn(page)).toMatch(/3 left.*4 fan · 8 points.*Flush \+2/s);

  await page.getByRole("radio", { name: "Dots" }).check();
  await textOf(answerOn(page)).toContain("still holds its void suit");
  await button("Remove kong of 8 dots").click();
  await textOf(answerOn(page)).toContain("3 more tiles to go");
});

test("fourteen tiles rank the discards, and pressing one plays it", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789T2355D9W&rules=CHENGDU");
  await textOf(page.locator(".discards > li").first()).toMatch(/Ready.*8 left/s);
  await namesOf(page.locator(".discards button").first()).toEqual(["Discard 9 characters"]);
  await namesOf(page.locator(".glance svg")).toEqual(["9 characters"]);
  await button("Discard 9 characters").click();
  await namesOf(waitsOn(page)).toEqual(["1 dots", "4 dots"]);
  await page.goBack();
  await button("Remove 9 characters").click();
  await button("4 dots").click();
  await textOf(answerOn(page)).toContain("This hand is complete.");
});

test("an input error points at its character, in either language", async () => {
  const { page, button } = await openSite();
  await page.goto("/");
  await page.getByLabel("Type or paste a hand").fill("🀐23T东");
  await textOf(page.getByRole("alert")).toContain("position 5");
  await textOf(page.locator("mark")).toBe("东");
  await button("中文").click();
  await textOf(page.getByRole("alert")).toContain("没有字牌");
});

test("one button saves a puzzle, with no prompt when the server wants no token", async () => {
  const { server, page, button, link } = await openSite();
  await page.goto("/?hand=1112345678999W&rules=CHENGDU");
  await button("Save as a puzzle").click();
  await button("Title, note and tags").click();
  await page.getByLabel("Title", { exact: true }).fill("Nine gates");
  await button("Save").click();
  await link("Play it").click();
  await textOf(page.locator(".felt h2")).toBe("Nine gates");

  const { puzzles } = await server.data("{ puzzles { nodes { title rules waits { count } } } }");
  expect(puzzles.nodes).toEqual([{ title: "Nine gates", rules: "CHENGDU", waits: { count: 9 } }]);
});

test("a slow reply does not replace the answer to a later hand", async () => {
  const { page } = await openSite();
  const held = [];
  await page.route("**/graphql", (route) => held.push(route), { times: 1 });
  await page.goto("/?hand=1112345678999W");
  await textOf(answerOn(page)).toContain("Loading…");
  await expect.poll(() => held.length).toBe(1);
  await page.getByLabel("Type or paste a hand").fill(EXAMPLE);
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);

  await Promise.all([page.waitForEvent("requestfinished"), held[0].continue()]);
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  expect(await waitsOn(page).count()).toBe(1);
});

test("a failed request says so, and can be tried again", async () => {
  const { page, button } = await openSite();
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await page.goto(`/?hand=${EXAMPLE}`);
  await textOf(page.getByRole("alert")).toContain("cannot be reached");

  const proxyError = { status: 502, body: "<h1>Bad gateway</h1>" };
  await page.route("**/graphql", (route) => route.fulfill(proxyError), { times: 1 });
  await button("Try again").click();
  await textOf(page.getByRole("alert")).toContain("unavailable");

  await button("Try again").click();
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);
});
