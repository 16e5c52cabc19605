import { expect, test } from "vitest";
import { collect, join, stock } from "../support/players.js";
import {
  answer,
  confirm,
  NOT_READY,
  PHONE,
  PROGRESS,
  signIn,
  streakOn,
  takeName,
  verdictOn,
  WAITS_ON_1D_4D,
} from "./learner.js";
import { openPage, openSite, parameterOf, textOf } from "./site.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const nameOn = (page) => expect.poll(() => page.locator(".badge").textContent());

test("a name brings a rating, its change, and a review of what was missed", async () => {
  const { server, page, save, button, link } = await openSite();
  await join(server, "Taken");
  const missed = await save({ hand: WAITS_ON_1D_4D });
  await save({ hand: NOT_READY });
  await page.goto(`/?puzzle=${missed}`);
  await confirm(page, "Choose a name", "TAKEN");
  await textOf(page.getByRole("alert")).toContain("That name is taken");
  await button("Cancel").click();
  await takeName(page, "小明");
  await streakOn(page).toEqual(["0", "1500?"]);

  await answer(page, "1 dots").toBe("Not quite");
  const [, loss] = /−(\d+)/.exec(await page.locator(".rating-change").innerText());
  await streakOn(page).toEqual(["0", `${1500 - loss}?`]);
  await button("Next puzzle").click();
  await answer(page, "Not ready").toBe("Correct!");
  await textOf(page.locator(".rating-change")).toMatch(/\+\d+/);

  await button("Review 1 missed puzzle").click();
  await parameterOf(page, "puzzle").toBe(missed);
  await answer(page, "1 dots", "4 dots").toBe("Correct!");
  expect(await page.locator(".rating-change").count()).toBe(0);
  await page.reload();
  await button("Next puzzle").click();
  await textOf(page.getByRole("alert")).toContain("No other puzzle is due");
  await link("小明").click();
  await textOf(page.locator("main")).toContain("Nothing to review now. 1 to come");
});

test.each(["en-GB", "zh-CN"])(
  "progress fits a phone in %s, and names stay text",
  async (locale) => {
    const { server, page, save } = await openSite({ viewport: PHONE, locale });
    const name = `<img src=x>${locale}`.padEnd(30, "W");
    const player = await join(server, name);
    const puzzles = await stock(server, 30);
    for (const [place, puzzle] of puzzles.entries())
      await player[place % 2 ? "miss" : "solve"](puzzle);
    for (const hand of ["45T88D...", "12D66W...", "3334D...", "2345W...", "33T77W..."])
      await player.miss({ id: await save({ hand }) });
    const untried = await save({ hand: "25T99D..." });

    await page.goto(`${PROGRESS}#${player.token}`);
    await page.locator("dialog [type=submit]").click();
    await textOf(page.locator(".leaderboard [aria-current=true] bdi")).toBe(name);
    const { me } = await player.data("{ me { rating { value } } }");
    expect(await page.locator(".chart").getAttribute("aria-label")).toContain(
      String(Math.round(me.rating.value)),
    );
    expect((await page.locator(".chart polyline").getAttribute("points")).split(" ")).toHaveLength(
      35,
    );
    expect(await page.locator("main img").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    const weakest = page.locator(".themes li").first();
    await textOf(weakest).toMatch(/Part of a hand Weak|局部牌型 薄弱/);
    await weakest.getByRole("button").click();
    await parameterOf(page, "puzzle").toBe(untried);
  },
);

test("a name goes to another device by a link whose token is in no address sent", async () => {
  const { server, page, save, button, link } = await openSite(CLIPBOARD);
  const id = await save({ hand: WAITS_ON_1D_4D });
  await page.goto(`/?puzzle=${id}`);
  await takeName(page, "Mei");
  await answer(page, "1 dots").toBe("Not quite");
  await link("Mei").click();
  await button("Copy my sign-in link").click();
  const signInLink = await page.evaluate(() => navigator.clipboard.readText());
  const token = new URL(signInLink).hash.slice(1);

  const other = await openPage(server.url);
  const sent = [];
  other.page.on("request", (request) => sent.push(request.url(), request.headers().referer));
  await other.page.goto(signInLink);
  await textOf(other.page.getByRole("dialog")).toContain("Continue as Mei?");
  expect(other.page.url()).toBe(server.url + PROGRESS);
  await other.button("Sign in").click();
  await other.page.goto(`/?puzzle=${id}`);
  await textOf(verdictOn(other.page)).toBe("Not quite");
  expect(sent.join() + JSON.stringify(server.output)).not.toContain(token);

  await confirm(page, "Replace the link");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await other.page.reload();
  await textOf(other.page.getByRole("alert")).toContain("Mei has been signed out");
  await other.button("Submit").waitFor();
  await other.page.goto(signInLink);
  await textOf(other.page.locator(".message.bad")).toContain("sign-in link does not work");
  await page.reload();
  await streakOn(page).toHaveLength(4);
  await nameOn(page).toBe("Mei");
});

test("signing out reaches every tab and leaves nothing, and deleting frees the name", async () => {
  const { server, page, save } = await openSite();
  const player = await join(server, "Lin");
  await save({ hand: NOT_READY });
  await signIn(page, player);
  const second = await page.context().newPage();
  await second.goto("/?view=practise");
  await answer(second, "Not ready").toBe("Correct!");

  await confirm(page, "Sign out");
  await nameOn(second).toBe("Progress");
  await second.locator(".keypad").waitFor();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await signIn(page, player);
  await confirm(page, "Delete my name");
  await nameOn(page).toBe("Progress");
  await takeName(page, "Lin");
  await streakOn(page).toEqual(["1500?", "0", "0", "0"]);
});

test("a visitor's answers stay done under their name, unrated, and go to no other name", async () => {
  const { server, page, save, button, link } = await openSite({ viewport: PHONE });
  const puzzles = [
    { id: await save({ hand: WAITS_ON_1D_4D }) },
    { id: await save({ hand: NOT_READY }) },
  ];
  await page.goto(`/?collection=${await collect(server, puzzles)}`);
  await link("Start").click();
  await answer(page, "1 dots").toBe("Not quite");
  await button("Next puzzle").click();
  await answer(page, "Not ready").toBe("Correct!");
  await takeName(page, "First");

  await page.locator(".steps .bad").click();
  await button("Play it again").click();
  await answer(page, "1 dots", "4 dots").toBe("Correct!");
  await streakOn(page).toEqual(["1", "1500?"]);
  await link("Lesson").click();
  await textOf(page.locator(".how-far")).toBe("2 of 2 answered, 1 right at the first try");

  const stored = await page.evaluate(() => localStorage.getItem("chengdu-mahjong.player"));
  await page.goto(PROGRESS);
  await confirm(page, "Sign out");
  await takeName(page, "Second");
  await streakOn(page).toEqual(["1500?", "0", "0", "0"]);
  await confirm(page, "Sign out");
  await signIn(page, JSON.parse(stored));
  await streakOn(page).toEqual(["1500?", "2", "1", "1"]);
});

test("what version 2 kept for a visitor and for a player still opens", async () => {
  const { server, page, save, button } = await openSite();
  const [missed, pending] = [await save({ hand: NOT_READY }), await save({ hand: WAITS_ON_1D_4D })];
  const asked = async (id) => {
    const { puzzle } = await server.data(`{ puzzle(id: "${id}") { hand rules voidSuit } }`);
    return { question: Object.values(puzzle).join() };
  };
  const { id, name, token } = await join(server, "Old hand");
  const stored = {
    player: { id, name, token },
    [`streak.${id}`]: {
      best: 7,
      answers: { [pending]: { ...(await asked(pending)), tiles: ["1D", "4D"], key: "1-2-3-4" } },
    },
    streak: {
      answered: [missed],
      answers: { [missed]: { ...(await asked(missed)), tiles: [], solved: false, repeat: true } },
    },
  };
  await page.goto(`/?puzzle=${pending}`);
  await page.evaluate((items) => {
    for (const [name, value] of Object.entries(items))
      localStorage.setItem(`chengdu-mahjong.${name}`, JSON.stringify(value));
  }, stored);
  await page.reload();
  await answer(page).toBe("Correct!");
  await page.goto(PROGRESS);
  await streakOn(page).toEqual([expect.any(String), "1", "1", "7"]);

  await confirm(page, "Sign out");
  await takeName(page, "Old visitor");
  await page.goto(`/?puzzle=${missed}`);
  await textOf(verdictOn(page)).toBe("Not quite");
  await button("Review 1 missed puzzle").waitFor();
});

test("a new player is asked to save their link until they have, and a bad name is explained", async () => {
  const { page, button } = await openSite();
  await page.goto(PROGRESS);
  await confirm(page, "Choose a name", "x".repeat(31));
  await textOf(page.getByRole("alert")).toMatch(/^The name .*30/);
  await button("Cancel").click();
  await takeName(page, "Careful");
  await page.reload();
  await textOf(page.locator(".practise-notice")).toMatch(/Save your sign-in link.*Safari/);
  await button("I have saved it").click();
  await page.reload();
  await button("Sign out").waitFor();
  expect(await page.locator(".practise-notice").count()).toBe(0);
});

test("a dead link's error ends with a good sign-in, and a new link replaces a dead token", async () => {
  const { server, page, button } = await openSite();
  const player = await join(server, "Returning");
  await page.goto(`${PROGRESS}#${player.token}0`);
  await textOf(page.getByRole("alert")).toContain("sign-in link does not work");
  await confirm(page, "I have a name", player.token);
  await nameOn(page).toBe("Returning");
  await page.getByRole("alert").waitFor({ state: "detached" });

  await page.goto("about:blank");
  const reset = await server.data(`mutation { resetPlayerToken(id: "${player.id}") { token } }`);
  await page.goto(`${PROGRESS}#${reset.resetPlayerToken.token}`);
  await nameOn(page).toBe("Progress");
  await button("Sign in").click();
  await nameOn(page).toBe("Returning");
});

test("a review of one kind leads on to the other kind, and a second tab follows", async () => {
  const { server, page, save, button } = await openSite();
  const waits = await save({ hand: WAITS_ON_1D_4D });
  const discard = await save({ hand: "123456789T23599D", kind: "DISCARD", bestDiscards: ["5D"] });
  const player = await join(server, "Both kinds");
  await player.submit({ id: discard }, ["2D"]);
  await signIn(page, player);
  const second = await page.context().newPage();
  await second.goto(`/?puzzle=${waits}`);
  await second.locator(".keypad").waitFor();
  await page.goto(`/?puzzle=${waits}&review=true&kind=WAITS`);
  await answer(page, "1 dots").toBe("Not quite");
  await textOf(verdictOn(second)).toBe("Not quite");

  await button("Next puzzle").click();
  await textOf(page.getByRole("alert")).toContain("due for review are outside this choice");
  await button("Review a missed one").click();
  await parameterOf(page, "puzzle").toBe(discard);
});
