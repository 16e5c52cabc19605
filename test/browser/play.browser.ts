/** Whole rounds, in Firefox as well as Chromium. Beginners' moves do not depend on the advice. */
import { expect, test } from "vitest";
import { openRound, playMoves, ROUNDS, SMALL_PHONE, seatOn } from "./round.js";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const paymentsOn = (page) =>
  expect.poll(async () =>
    (await page.locator(".payments tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ")),
  );

async function openAtStart(name) {
  const site = await openSite(SMALL_PHONE);
  await openRound(site, name, 0);
  return { ...site, plays: ROUNDS[name].plays };
}

test("a round with kongs is played to its end, and the next one keeps the total", async () => {
  const { page, plays, button } = await openAtStart("kong");
  await playMoves(page, plays.slice(0, 5));
  await namesOf(seatOn(page, "You").locator(".laid > *")).toEqual(["kong of 5 dots"]);
  await textOf(seatOn(page, "Left").locator(".nameplate")).toMatch(/No dots\s+-2/);

  await playMoves(page, plays.slice(5));
  await parameterOf(page, "round").toBe(ROUNDS.kong.record);
  await textOf(page.locator(".shown-hand").first()).toMatch(/\+16.*Self-draw · 2 fan · Kong \+1/s);
  expect(await page.locator(".shown-hand .hand").count()).toBe(4);

  await button("Next round").click();
  await textOf(page.locator(".game .place-3 .nameplate")).toMatch(/Left\s+庄\s+-1/);
  await parameterOf(page, "total").toBe("16,-8,-7,-1");
});

test("a kong is robbed", async () => {
  const { page, plays } = await openAtStart("robbed kong");
  await playMoves(page, plays.slice(0, -1));
  await textOf(page.locator(".prompt")).toBe("Left adds 3 bamboo to a triplet. Rob the kong?");
  await playMoves(page, ["win"]);
  await textOf(page.locator(".won-on")).toContain("Won from Left · 1 fan · Robbed kong +1");
  await namesOf(page.locator(".place-3 .laid > *")).toEqual(["triplet of 3 bamboo"]);
});

test("two players win on one tile", async () => {
  const { page, plays } = await openAtStart("two winners");
  await playMoves(page, plays);
  await paymentsOn(page).toEqual([
    "You → Right Win · 0 fan 1 point",
    "You → Left Win · 0 fan 1 point",
    "You → Opposite Win · 0 fan 1 point",
  ]);
});

test("the wall runs out, and a player who is not ready pays and returns a kong", async () => {
  const { page, plays } = await openAtStart("empty wall");
  await playMoves(page, plays);
  await textOf(page.locator(".result h2")).toBe("The wall is empty");
  await paymentsOn(page).toEqual(
    expect.arrayContaining([
      "Right → You Not ready · 0 fan 1 point",
      "Right → You Kong returned 2 points",
    ]),
  );
});

test("a round with the exchange is dealt in one press", async () => {
  const { page, button } = await openSite(SMALL_PHONE);
  await page.goto("/?view=play");
  await page.getByLabel("Exchange three tiles").check();
  await page.getByLabel("Beginners").check();
  await page.getByLabel("Online").check();
  await button("Deal").click();
  await parameterOf(page, "round").toMatch(/^1\.-?\d+\.O-0XB$/);
  await textOf(page.locator(".prompt")).toContain("Pick three tiles");
});
