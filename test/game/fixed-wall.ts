import { expect } from "vitest";
import { play, tableOf } from "../../src/game/library.js";
import { dealFrom, turnOf } from "../../src/game/state.js";
import { parseInOrder, parseSuit } from "../../src/mahjong/parse.js";
import { suitOf, TILES } from "../../src/mahjong/tile.js";

/**
 * A round on the dealer's first turn. Each seat is a void suit and some tiles, as in "W 55T", and is
 * filled up with void tiles, which can make no claim or win. The wall begins with `draws`, and with
 * `ends` it holds nothing more.
 */
export function start(seats, draws = "", { ends = false, scoring } = {}) {
  const pool = TILES.flatMap((tile) => [tile, tile, tile, tile]);
  function take(fits) {
    expect(pool.some(fits), "the game has too few such tiles").toBe(true);
    return pool.splice(pool.findIndex(fits), 1)[0];
  }
  const named = (text) => parseInOrder(text).tiles.map((tile) => take((other) => other === tile));
  const wall = named(draws);
  const hands = seats.map((text) => named(text.slice(1)));
  hands.forEach((hand, seat) => {
    const size = seat === 0 ? 14 : 13;
    while (hand.length < size)
      hand.push(take((tile) => suitOf(tile) === parseSuit(seats[seat][0])));
    expect(hand).toHaveLength(size);
  });
  const round = dealFrom([...hands.flat(), ...wall, ...(ends ? [] : pool)], { scoring });
  return seats.reduce((round, text) => play(round, `void ${text[0]}`), round);
}

/** Plays moves such as "0 5T, 1 triplet", and checks that each is by the seat whose turn it is. */
export function after(start, moves) {
  return moves.split(", ").reduce((round, move) => {
    expect(turnOf(round), move).toBe(Number(move[0]));
    return play(round, move.slice(2));
  }, start);
}

/** The table of the seat whose turn it is, with that seat. */
export function next(round) {
  return { seat: turnOf(round), ...tableOf(round, turnOf(round)) };
}

export function paid(round) {
  return round.payments.map(({ from, to, points, cause }) => `${from}>${to} ${points} ${cause}`);
}

export function patternsOf(round, seat) {
  return round.players[seat].win.score.items.map(({ pattern }) => pattern);
}
