import { expect, test } from "vitest";
import { answer, NOT_READY, PHONE, streakOn, verdictOn, WAITS_ON_1D_4D } from "./learner.js";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const SKIP = "Skip to the next puzzle";

async function expectInView(locator) {
  const { y, height } = await locator.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(locator.page().viewportSize().height + 1);
}

test("the answer is fetched only on submitting, and shows what was right, missed and wrong", async () => {
  const { page, requests, save, button } = await openSite();
  const id = await save({ hand: WAITS_ON_1D_4D, rules: "CHENGDU", note: "Look at both ends." });
  await page.goto(`/?puzzle=${id}`);
  for (const name of ["1 dots", "5 dots", "1 characters"]) await button(name).click();

  const replies = await Promise.all(requests.map(async (sent) => (await sent.response()).json()));
  const fetched = JSON.stringify(replies);
  expect(fetched).toContain('"difficulty"');
  expect(fetched).not.toMatch(/waits|themes|bestDiscards|both ends/);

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

  await page.goto(`/?puzzle=${first}`);
  await answer(page, "Not ready").toBe("Correct!");
  await page.reload();
  await button("Play it again").click();
  await answer(page, "1 dots").toBe("Not quite");
  await textOf(page.locator("main")).toContain("only a first answer counts");
  await streakOn(page).toEqual(["1", "1"]);

  await button("Next puzzle").click();
  await button("Not ready").click();
  await button("Submit").click();
  await textOf(verdictOn(page)).toBe("Not quite");
  await streakOn(page).toEqual(["0", "1"]);
});

test("the next puzzle is chosen by theme, tag, difficulty or kind", async () => {
  const { page, save, button } = await openSite();
  const start = await save({ hand: NOT_READY });
  const flush = await save({ hand: "1112345678999W" });
  const tagged = await save({ hand: WAITS_ON_1D_4D, tags: ["week 1"] });
  const hard = await save({ hand: "2223456777T999D" });
  const discard = await save({ hand: "123456789T23599D", kind: "DISCARD" });
  await page.goto(`/?puzzle=${start}&theme=flush`);
  async function skipTo(id) {
    await button(SKIP).click();
    await parameterOf(page, "puzzle").toBe(id);
  }

  expect(await page.getByLabel("Theme").inputValue()).toBe("FLUSH");
  await skipTo(flush);
  await button(SKIP).click();
  await textOf(page.getByRole("alert")).toContain("No other puzzle matches");

  await page.getByLabel("Theme").selectOption("Any");
  await page.getByLabel("Tag").fill("week 1");
  await skipTo(tagged);

  await page.getByLabel("Tag").fill("");
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("5");
  await skipTo(hard);

  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("Any");
  await page.getByLabel("Kind").selectOption("DISCARD");
  await button("Find a puzzle").click();
  await parameterOf(page, "puzzle").toBe(discard);
});

test("a choice that runs out says so, and offers skipped, harder and old puzzles", async () => {
  const { page, save, button } = await openSite({ viewport: PHONE });
  const skipped = await save({ hand: "45T88D..." });
  const other = await save({ hand: "25T99D..." });
  const harder = await save({ hand: "3334D..." });
  const ending = page.getByRole("alert");
  const ways = () => expect.poll(() => ending.getByRole("button").allInnerTexts());

  await page.goto(`/?puzzle=${skipped}&difficulty=1`);
  await button(SKIP).click();
  await parameterOf(page, "puzzle").toBe(other);
  await answer(page, "Not ready").toBe("Correct!");
  await button("Next puzzle").click();
  await textOf(ending).toContain("Only puzzles that you skipped are left");
  await button("Back to a skipped one").click();
  await answer(page, "3 bamboo", "6 bamboo").toBe("Correct!");

  await button("Next puzzle").click();
  await textOf(ending).toContain("You have answered all the other puzzles");
  await ways().toEqual(["One star harder", "Any new puzzle", "Play one again"]);
  await expectInView(ending);
  await button("Play one again").click();
  await parameterOf(page, "puzzle").toBe(other);
  await textOf(page.locator(".answer-sheet")).toContain("You have answered this before");

  await button(SKIP).click();
  await button("One star harder").click();
  await parameterOf(page, "puzzle").toBe(harder);
  await parameterOf(page, "difficulty").toBe("2");
});

test("the verdict outlasts a reload and Back, shows in a second tab, and has a link", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { server, page, save, button, link } = await openSite({ permissions });
  const id = await save({ hand: WAITS_ON_1D_4D });
  const second = await page.context().newPage();
  await second.goto(`/?puzzle=${id}`);
  await second.locator(".keypad").waitFor();
  await page.goto("/?view=practise");
  await answer(page, "1 dots").toBe("Not quite");
  await textOf(verdictOn(second)).toBe("Not quite");

  await page.reload();
  await link("Open in Solve").click();
  await page.goBack();
  await button("Copy the link").click();
  const clipboard = () => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await clipboard().toBe(`${server.url}/?puzzle=${id}`);
  await namesOf(page.getByRole("region", { name: "Missed" }).locator(".entry > svg")).toEqual([
    "4 dots",
  ]);
  await textOf(page.locator("main")).toContain("Solved in 0 of 1 attempt.");

  // As on plain HTTP.
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("");
    navigator.clipboard.writeText = undefined;
  });
  await button("Copy the link").click();
  await clipboard().toBe(`${server.url}/?puzzle=${id}`);
});

test("an answer whose response is lost counts once, also across a reload", async () => {
  const { page, save, loseReply, button } = await openSite({ viewport: { ...PHONE, height: 560 } });
  await page.goto(`/?puzzle=${await save({ hand: WAITS_ON_1D_4D })}`);
  for (const name of ["1 dots", "4 dots"]) await button(name).click();
  await loseReply("SubmitAnswer");
  await button("Submit").click();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await expectInView(page.getByRole("alert"));

  await button("5 dots").click({ force: true });
  await namesOf(page.locator("[aria-pressed=true] svg")).toEqual(["1 dots", "4 dots"]);
  await page.reload();
  await textOf(verdictOn(page)).toBe("Correct!");
  await textOf(page.locator("main")).toContain("Solved in 1 of 1 attempt.");
  await streakOn(page).toEqual(["1", "1"]);
  await page.locator(".entry").last().scrollIntoViewIfNeeded();
  await expectInView(button("Next puzzle"));
});

test("a discard puzzle shows its void suit, and then what each discard is worth", async () => {
  const { page, save, button } = await openSite();
  const discard = { kind: "DISCARD", rules: "CHENGDU" };
  const id = await save({ ...discard, hand: "123456789T23599D", bestDiscards: ["2D"] });
  const row = (name) => page.locator(".entry", { has: page.locator(`> [aria-label="${name}"]`) });
  await page.goto(`/?puzzle=${id}`);
  await textOf(page.locator(".void-suit")).toBe("Void suit: characters");
  await answer(page, "1 bamboo", "5 dots").toBe("Not quite");
  expect(await page.locator(".worths > li").count()).toBe(13);
  await textOf(row("5 dots")).toMatch(/\+\d\.\d\d points.*wins \d+%.*Engine's.*Your.*8 tiles/s);
  await textOf(row("2 dots")).toMatch(/Best.*4 tiles to win on/s);

  const held = await save({ ...discard, hand: "123456T2378999D5W", voidSuit: "CHARACTERS" });
  await page.goto(`/?puzzle=${held}`);
  await answer(page, "9 dots").toBe("Not quite");
  await textOf(row("9 dots")).toContain("void suit must go first");
  await button("Play it again").click();
  await answer(page, "5 characters").toBe("Correct!");
});

test("a wait of which no copy is left is explained", async () => {
  const { page, save } = await openSite();
  await page.goto(`/?puzzle=${await save({ hand: "13D55T456789T[2222D]" })}`);
  await answer(page, "Not ready").toBe("Not quite");
  await textOf(page.getByRole("region", { name: "Missed" })).toContain("still counts as a wait");
  expect(await page.locator(".split").count()).toBe(0);
});

test("the streak that version 1 kept goes on", async () => {
  const { page, save, button } = await openSite();
  const answered = await save({ hand: WAITS_ON_1D_4D });
  await page.goto(`/?puzzle=${await save({ hand: NOT_READY })}`);
  const kept = JSON.stringify({ current: 3, best: 7, answered: [answered] });
  await page.evaluate((text) => localStorage.setItem("chengdu-mahjong.streak", text), kept);
  await answer(page, "Not ready").toBe("Correct!");
  await streakOn(page).toEqual(["4", "7"]);
  await button("Next puzzle").click();
  await textOf(page.getByRole("alert")).toContain("You have answered all");
});

test("on a slow link, nothing changes under Submit, and a late response pulls nobody back", async () => {
  const { page, save, hold, button, link } = await openSite();
  await save({ hand: NOT_READY });
  await page.goto(`/?puzzle=${await save({ hand: WAITS_ON_1D_4D })}`);
  const skip = await hold("RandomPuzzle");
  const submit = await hold("SubmitAnswer");
  await button(SKIP).click();
  await button("1 dots").click();
  await button("Submit").click();
  await button("4 dots").click({ force: true });
  await namesOf(page.locator("[aria-pressed=true] svg")).toEqual(["1 dots"]);
  expect(await button(SKIP).isDisabled()).toBe(true);
  await skip.release();
  await submit.release();
  await textOf(verdictOn(page)).toBe("Not quite");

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

test("the daily puzzle changes on a page that stays in view", async () => {
  const { server, page, save } = await openSite();
  const id = await save({ hand: NOT_READY, title: "Old" });
  await page.clock.install();
  await page.goto("/?view=practise");
  await textOf(page.locator("h2:focus")).toContain("Old");
  await server.data(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
  await save({ hand: "123456789T23599D", kind: "DISCARD" });
  await page.clock.fastForward("05:00");
  await textOf(page.locator(".felt h2")).toBe("Daily discard");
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

test("the second tap of a double tap on Submit follows no link of the verdict", async () => {
  const { page, save, link } = await openSite({ viewport: PHONE });
  const id = await save({ hand: NOT_READY });
  await page.goto(`/?puzzle=${id}`);
  await page.evaluate(() =>
    addEventListener("click", (tap) => Object.assign(window, { tap }), true),
  );
  await answer(page, "Not ready").toBe("Correct!");
  // At the same spot and a tenth of a second later, however slow this machine is.
  await link("Open in Solve").evaluate((target) => {
    const second = new MouseEvent("click", window.tap);
    Object.defineProperty(second, "timeStamp", { value: window.tap.timeStamp + 100 });
    target.dispatchEvent(second);
  });
  await parameterOf(page, "puzzle").toBe(id);
  await link("Open in Solve").click();
  await parameterOf(page, "puzzle").toBeNull();
});
