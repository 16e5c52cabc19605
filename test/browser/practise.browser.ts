import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const WAITS_ON_1D_4D = "123456789T2355D";
const NOT_READY = "147T258D1234679W";

const verdictOn = (page) => page.locator(".verdict");
const streakOn = (page) => expect.poll(() => page.locator(".streak dd").allInnerTexts());

test("an empty archive offers a starter set, which gives a daily puzzle and a next", async () => {
  const { server, page, button, link } = await openSite();
  await page.goto("/");
  await link("Practise").click();
  await button("Generate a starter set").click();
  await textOf(page.locator(".felt h2")).toBe("Daily puzzle");

  const { dailyPuzzle } = await server.data("{ dailyPuzzle { id } }");
  expect(await link("Link to this puzzle").getAttribute("href")).toBe(
    `./?puzzle=${dailyPuzzle.id}`,
  );
  await button("Skip to the next puzzle").click();
  await parameterOf(page, "puzzle").not.toBeOneOf([null, dailyPuzzle.id]);
});

test("the answer is fetched only on submitting, and shows what was right, missed and wrong", async () => {
  const { page, requests, save, button } = await openSite();
  const id = await save({ hand: WAITS_ON_1D_4D, rules: "CHENGDU", note: "Look at both ends." });
  await page.goto(`/?puzzle=${id}`);
  for (const name of ["1 dots", "5 dots", "1 characters"]) await button(name).click();

  const replies = await Promise.all(requests.map(async (sent) => (await sent.response()).json()));
  const fetched = replies.flatMap(({ data }) => Object.values(data).flatMap(Object.keys));
  expect(fetched).toEqual(["id", "hand", "rules", "title", "difficulty"]);

  await button("Submit").click();
  await textOf(verdictOn(page)).toBe("Not quite");
  const marked = (name) => page.getByRole("region", { name });
  await namesOf(marked("Right").locator(".entry > svg")).toEqual(["1 dots"]);
  await namesOf(marked("Missed").locator(".entry > svg")).toEqual(["4 dots"]);
  await namesOf(marked("Wrong").locator(".entry > svg")).toEqual(["5 dots", "1 characters"]);
  await textOf(marked("Missed")).toContain("Two-sided");
  await textOf(marked("Wrong")).toMatch(/do not split.*three suits/s);
  await textOf(page.locator(".note")).toBe("Look at both ends.");
});

test("the streak outlasts a reload, counts a puzzle once and ends with a mistake", async () => {
  const { page, save, button } = await openSite();
  const first = await save({ hand: NOT_READY });
  await save({ hand: WAITS_ON_1D_4D });

  for (const _attempt of ["first", "again"]) {
    await page.goto(`/?puzzle=${first}`);
    await button("Not ready").click();
    await button("Submit").click();
    await textOf(verdictOn(page)).toBe("Correct!");
    await streakOn(page).toEqual(["1", "1"]);
  }

  await button("Next puzzle").click();
  await button("Not ready").click();
  await button("Submit").click();
  await textOf(verdictOn(page)).toBe("Not quite");
  await streakOn(page).toEqual(["0", "1"]);
});

test("the next puzzle is chosen by theme, tag or difficulty", async () => {
  const { server, page, save, button } = await openSite();
  const start = await save({ hand: NOT_READY });
  const flush = await save({ hand: "1112345678999W" });
  const tagged = await save({ hand: WAITS_ON_1D_4D, tags: ["week 1"] });
  await page.goto(`/?puzzle=${start}`);
  async function skipTo(id) {
    await button("Skip to the next puzzle").click();
    await page.locator(`a[href="./?puzzle=${id}"]`, { hasText: "Link" }).waitFor();
  }

  await page.getByLabel("Theme").selectOption("Flush");
  await skipTo(flush);
  await button("Skip to the next puzzle").click();
  await textOf(page.getByRole("alert")).toContain("No other puzzle matches");

  await page.getByLabel("Theme").selectOption("Any");
  await page.getByLabel("Tag").fill("week 1");
  await skipTo(tagged);

  const { puzzle } = await server.data(`{ puzzle(id: "${flush}") { difficulty } }`);
  await page.getByLabel("Tag").fill("");
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption(`${puzzle.difficulty}`);
  await skipTo(flush);
});

test("on a slow link, nothing changes under Submit, and a late reply pulls nobody back", async () => {
  const { page, save, hold, button, link } = await openSite();
  await save({ hand: NOT_READY });
  await page.goto(`/?puzzle=${await save({ hand: WAITS_ON_1D_4D })}`);
  const answer = await hold("SubmitAnswer");
  await button("1 dots").click();
  await button("Submit").click();
  await button("4 dots").click({ force: true });
  await namesOf(page.locator("[aria-pressed=true] svg")).toEqual(["1 dots"]);
  expect(await button("Skip to the next puzzle").isDisabled()).toBe(true);
  await answer.release();

  const next = await hold("RandomPuzzle");
  await button("Next puzzle").click();
  await link("Archive").click();
  await next.release();
  await parameterOf(page, "view").toBe("archive");
});

test("the daily puzzle is fetched again when the tab comes back into view", async () => {
  const { server, page, save } = await openSite();
  const id = await save({ hand: NOT_READY, title: "Old" });
  await page.goto("/?view=practise");
  await textOf(page.locator(".felt h2")).toContain("Old");
  await server.data(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
  await save({ hand: WAITS_ON_1D_4D, title: "New" });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await textOf(page.locator(".felt h2")).toContain("New");
});

test("a puzzle with 27 waits is found in the archive, and answered a suit at a time", async () => {
  const { page, save, button, link } = await openSite();
  await save({ hand: WAITS_ON_1D_4D });
  await save({ hand: "123456789T234DJ" });
  await page.goto("/?view=archive&answers=true&waits=27");
  await expect.poll(() => page.locator(".solution svg").count()).toBe(27);
  await link("Play").click();
  for (const suit of ["bamboo", "dots", "characters"]) await button(`All ${suit}`).click();
  await button("Submit").click();
  await textOf(verdictOn(page)).toBe("Correct!");
  expect(await page.locator(".split .wild").count()).toBe(27);
});

test("a link to no puzzle says so", async () => {
  const { page } = await openSite();
  await page.goto("/?puzzle=missing");
  await textOf(page.locator("main h2")).toBe("There is no such puzzle");
});

test("the page works in a browser that blocks storage", async () => {
  const { page, save, button } = await openSite();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto(`/?puzzle=${await save({ hand: NOT_READY })}`);
  await button("Not ready").click();
  await button("Submit").click();
  await streakOn(page).toEqual(["1", "1"]);
});
