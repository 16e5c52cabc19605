/** Computer players. Each sees only its own table. */
import { kongKindAt, legalMoves, type Move, withKong, withMeld } from "../game/moves.js";
import { type Table, unseenAt } from "../game/table.js";
import { rankDiscards, rankVoidSuits } from "../mahjong/analysis.js";
import { concealedInSuit, type Hand, withoutTile } from "../mahjong/hand.js";
import { positionOf } from "../mahjong/position.js";
import { shantenOf } from "../mahjong/shanten.js";
import { suitIndexOf, suitOf } from "../mahjong/tile.js";
import { weighMoves } from "./moves.js";

export type Strategy = (table: Table) => Move;

/** Takes the advice's first move. */
export const byAdvice: Strategy = (table) => {
  const legal = legalMoves(table);
  if (legal.length === 1) return legal[0] as Move;
  // Void tiles all leave the same hand, so their order needs no search.
  const isVoidOnly = legal.every(
    ({ tile }) => tile !== undefined && suitOf(tile) === table.voidSuit,
  );
  return weighMoves(table, isVoidOnly ? { goRounds: 0 } : undefined).moves[0]?.move as Move;
};

/**
 * Goes by speed alone. It exchanges from its shortest suit, and takes every win, every kong that does
 * not raise its shanten, and every triplet that lowers it. An eager one also takes a triplet that keeps it.
 */
export function bySpeed(table: Table, isEager = false): Move {
  const { hand, voidSuit, phase } = table;
  const legal = legalMoves(table);
  const position = { ...positionOf(hand, "CHENGDU", voidSuit), unseen: unseenAt(table) };
  const shantenWith = (held: Hand): number => shantenOf({ ...position, hand: held }) ?? 0;
  if (phase === "VOID_SUIT") return { action: "VOID_SUIT", suit: rankVoidSuits(position)[0]?.suit };
  if (phase === "EXCHANGE") {
    const suitSize = ({ tiles = [] }: Move): number =>
      concealedInSuit(hand, suitIndexOf(tiles[0] ?? 0));
    const shantenAfter = ({ tiles = [] }: Move): number =>
      shantenWith(tiles.reduce(withoutTile, hand));
    return legal.sort(
      (a, b) => suitSize(a) - suitSize(b) || shantenAfter(a) - shantenAfter(b),
    )[0] as Move;
  }
  const isWanted = ({ action, tile = 0 }: Move): boolean => {
    if (action === "KONG")
      return shantenWith(withKong(hand, tile, kongKindAt(table, tile))) <= shantenWith(hand);
    if (action === "TRIPLET")
      return shantenWith(withMeld(hand, tile, "TRIPLET")) < shantenWith(hand) + Number(isEager);
    return action === "WIN" || action === "PASS";
  };
  return legal.find(isWanted) ?? { action: "DISCARD", tile: rankDiscards(position)[0]?.tile };
}
