import { readFileSync } from "node:fs";
import { expect } from "vitest";

const FIXTURE = new URL("../fixtures/v3/rounds.json", import.meta.url);
export const ROUNDS = Object.fromEntries(
  JSON.parse(readFileSync(FIXTURE, "utf8")).map((round) => [round.name, round]),
);

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

const SUITS = { T: "bamboo", D: "dots", W: "characters" };

export const seatOn = (page, name) => page.getByRole("region", { name, exact: true });
export const recordOf = (page) => new URL(page.url()).searchParams.get("round");
export const tileOn = (page, name) => page.locator(".rack").getByRole("button", { name }).first();

/** Opens one of the fixture's rounds after so many of the player's moves. */
export async function openRound({ page, server }, name, moves) {
  const { options, plays } = ROUNDS[name];
  const deal = "query ($options: DealInput) { deal(input: $options) { record } }";
  const move = `query ($record: String!, $play: String) {
    round(record: $record, play: $play) { record }
  }`;
  let { record } = (await server.data(deal, { options })).deal;
  for (const play of plays.slice(0, moves))
    ({ record } = (await server.data(move, { record, play })).round);
  await page.goto(`/?view=play&round=${record}`);
  await page.locator(".game, .result").waitFor();
}

/** Presses what a player would press for a move's text, without waiting for the response. */
export async function press(page, move) {
  const [verb, object = ""] = move.split(" ");
  const names = (object.match(/\d?[TDW]/g) ?? []).map((tile) =>
    `${tile.slice(0, -1)} ${SUITS[tile.at(-1)]}`.trim(),
  );
  const picksTiles = verb === "discard" || verb === "exchange";
  for (const name of picksTiles ? names : []) await tileOn(page, name).click();
  const name = picksTiles ? verb : `${verb} ${names}`.trim();
  // By key, since a second click on the same spot would count as a double tap.
  await page.locator(".calls").getByRole("button", { name }).press("Enter");
}

/** After each move, the page must not scroll and the hand must be where it was. */
export async function playMoves(page, moves) {
  const layout = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const tile = document.querySelector(".rack button")?.getBoundingClientRect();
      return tile && [scrollWidth - innerWidth, scrollHeight - innerHeight, tile.x, tile.y];
    });
  const [, , x, y] = await layout();
  for (const move of moves) {
    expect(await layout(), move).toEqual([0, 0, x, y]);
    const before = recordOf(page);
    await press(page, move);
    await expect.poll(() => page.evaluate(isAnswered, before)).toBe(true);
  }
}

/** Runs in the page. Firefox cannot be told to reduce motion, so there Skip is pressed. */
function isAnswered(before) {
  const skip = document.querySelector(".skip");
  skip?.click();
  const record = new URLSearchParams(location.search).get("round");
  return record !== before && !skip && !document.querySelector("[aria-busy=true]");
}
