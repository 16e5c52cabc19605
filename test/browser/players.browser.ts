import { expect, test } from "vitest";
import { join, stock } from "../support/players.js";
import {
  answer,
  confirm,
  NOT_READY,
  PHONE,
  streakOn,
  takeName,
  verdictOn,
  WAITS_ON_1D_4D,
} from "./learner.js";
import { openPage, openSite, parameterOf, textOf } from "./site.js";

const PROGRESS = "/?view=practise&progress=true";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const nameOn = (page) => expect.poll(() => page.locator(".badge").textContent());

async function signIn(page, { token }) {
  await page.goto(PROGRESS);
  await confirm(page, "I have a name", token);
  await page.locator(".badge.named").waitFor();
}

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
