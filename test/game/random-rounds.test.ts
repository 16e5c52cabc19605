import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { readTable, tableOf as textTableOf } from "../../src/game/library.js";
import { formatMove, readMove } from "../../src/game/move-text.js";
import { legalMoves } from "../../src/game/moves.js";
import { play } from "../../src/game/round.js";
import { deal, pointsOf, SEATS, tableOf, turnOf } from "../../src/game/state.js";
import { opponentsAt } from "../../src/game/table.js";
import { rankDiscards } from "../../src/mahjong/analysis.js";
import { NOTATIONS } from "../../src/mahjong/format.js";
import { concealedTiles, handOf, heldCounts } from "../../src/mahjong/hand.js";
import { positionOf } from "../../src/mahjong/position.js";
import { pick, randomBelow, seededRandom } from "../../src/mahjong/random.js";

/** A draw or a claim takes at most four decisions, and there are 55 draws and 16 melds. */
const MOST_MOVES = 8 + 4 * (56 + 16);

/** Chance alone hardly ever wins, so in most rounds most moves claim, win or head for a win. */
function choose(table, isEager, random) {
  const legal = legalMoves(table);
  if (!isEager || random() < 0.1) return pick(legal, random);
  if (legal[0].action === "DISCARD") {
    const [{ tile }] = rankDiscards(positionOf(table.hand, "CHENGDU", table.voidSuit));
    return { action: "DISCARD", tile };
  }
  return legal[0];
}

/** Every state of a round, and the moves between them. */
function playRound(seed) {
  const random = seededRandom(~seed);
  const scoring = seed % 5 === 0 ? { preset: "ONLINE" } : undefined;
  const states = [deal({ seed, dealer: seed % 4, exchange: seed % 7 === 0, scoring })];
  const moves = [];
  for (let round = states[0]; turnOf(round) !== undefined; states.push(round)) {
    if (moves.length > MOST_MOVES) throw new Error(`The round of seed ${seed} does not end.`);
    moves.push(choose(tableOf(round, turnOf(round)), seed % 3 !== 0, random));
    round = play(round, moves.at(-1));
  }
  return { states, moves, random };
}

function hasAllTiles({ players, wall, offer, robbedTiles, events }) {
  const selfDrawn = events.filter(({ kind, other }) => kind === "WIN" && other === undefined);
  const { counts } = handOf(
    wall.concat(
      robbedTiles,
      offer?.tile ?? [],
      ...players.map(({ discards }) => discards),
      ...selfDrawn.map(({ tiles }) => tiles),
    ),
  );
  const held = players.map(({ hand }) => heldCounts(hand));
  return counts.every((loose, tile) => held.reduce((sum, hand) => sum + hand[tile], loose) === 4);
}

/** Deals again what the seat cannot see, and forgets the others' secrets. */
function withOtherSecrets(round, seat, random) {
  const others = round.players.filter((_, other) => other !== seat);
  const hidden = round.wall.concat(...others.map(({ hand }) => concealedTiles(hand)));
  const redeal = (tiles) =>
    tiles.map(() => hidden.splice(randomBelow(hidden.length, random), 1)[0]);
  const disguise = (player) => ({
    ...player,
    hand: handOf(redeal(concealedTiles(player.hand)), player.hand.melds),
    passedFan: 9,
    win: player.win && { tile: 0, score: null },
  });
  return {
    ...round,
    players: round.players.map((player, other) => (other === seat ? player : disguise(player))),
    wall: redeal(round.wall),
    drawn: turnOf(round) === seat || round.drawn === undefined ? round.drawn : 0,
    choices: [],
    events: [],
  };
}

test("2,000 rounds end, keep all 108 tiles, add up to zero and show no seat a hidden tile", () => {
  const occurred = new Set();
  for (let seed = 0; seed < 2000; seed++) {
    const { states, random } = playRound(seed);
    const end = states.at(-1);
    expect(states.every(hasAllTiles), `tiles, seed ${seed}`).toBe(true);
    expect(pointsOf(end.payments).reduce((sum, points) => sum + points)).toBe(0);
    const winners = end.players.filter(({ win }) => win).length;
    expect(winners === 3 || end.wall.length === 0, `end, seed ${seed}`).toBe(true);

    const hidesSecrets = SEATS.every((seat) => {
      const round = pick(states, random);
      const disguised = withOtherSecrets(round, seat, random);
      return isDeepStrictEqual(tableOf(disguised, seat), tableOf(round, seat));
    });
    expect(hidesSecrets, `views, seed ${seed}`).toBe(true);

    occurred.add(`${winners} winners`);
    for (const { phase } of states) occurred.add(phase);
    for (const { cause, score } of end.payments) {
      for (const name of [cause, ...(score?.items ?? []).map(({ pattern }) => pattern)])
        occurred.add(name);
    }
  }
  const wanted =
    "EXCHANGE AFTER_TRIPLET ROBBED_KONG KONG_DRAW KONG_DISCARD LAST_TILE KONG_RETURNED";
  expect([...occurred]).toEqual(
    expect.arrayContaining([...wanted.split(" "), "NOT_READY", "0 winners", "3 winners"]),
  );
}, 180_000);

test("a round goes on alike from any move, also through JSON, and play leaves it unchanged", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { states, moves } = playRound(seed);
    const stored = states.map((round) => JSON.stringify(round));
    expect(JSON.parse(stored[0]).events).toEqual([]);
    moves.forEach((move, at) => {
      const resumed = JSON.parse(stored[at]);
      expect(play(resumed, move), `seed ${seed}, move ${at}`).toEqual(states[at + 1]);
      expect(JSON.stringify(resumed)).toBe(stored[at]);
    });
  }
});

test("every seat's table can be sent back unchanged, while it has an opponent", () => {
  for (let seed = 0; seed < 30; seed++) {
    for (const round of playRound(seed).states) {
      for (const seat of SEATS.filter((seat) => opponentsAt(tableOf(round, seat)).length > 0)) {
        const table = textTableOf(round, seat);
        const read = readTable(JSON.parse(JSON.stringify(table)));
        if (!isDeepStrictEqual(read, table)) expect(read, `seed ${seed}`).toStrictEqual(table);
      }
    }
  }
});

test("every legal move reads back from its text, in each notation", () => {
  for (let seed = 0; seed < 15; seed++) {
    for (const round of playRound(seed).states.slice(0, -1)) {
      const table = tableOf(round, turnOf(round));
      const legal = legalMoves(table);
      const notation = NOTATIONS[(seed + round.events.length) % NOTATIONS.length];
      expect(legal.map((move) => readMove(formatMove(move, notation), table))).toEqual(legal);
    }
  }
});
