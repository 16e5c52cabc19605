/** The players of the arena: two that go by speed alone, and one that takes `advise`'s first move. */
import { type WeighedMove, weighMoves, withMeld } from "../dist/mahjong/advice/moves.js";
import type { Reach } from "../dist/mahjong/advice/search.js";
import type { Table } from "../dist/mahjong/advice/table.js";
import { rankDiscards } from "../dist/mahjong/analysis.js";
import { type Hand, heldCounts, withTile } from "../dist/mahjong/hand.js";
import { type AdviceOptions, formatHand, shanten } from "../dist/mahjong/index.js";
import { nameOf, suitOf, TILES } from "../dist/mahjong/tile.js";
import { type Choice, isAmong, type Player } from "./arena.js";

export const BASELINES = {
  /** Claims a triplet when that lowers the shanten. */
  patient: bySpeed(-1),
  /** Also when the shanten stays. */
  eager: bySpeed(0),
};

/** Takes every win, every kong that does not raise the shanten, and `analyze`'s first discard. */
function bySpeed(changeForTriplet: number): Player {
  return (table, legal) => {
    const { hand, voidSuit, offered } = table;
    const shantenOf = (held: Hand): number => shanten(held, "CHENGDU", { voidSuit }) ?? 0;
    const find = (wanted: Choice["action"], kind: "TRIPLET" | "EXPOSED_KONG", change: number) =>
      legal.find(({ action, tile = 0 }) => {
        if (action !== wanted) return false;
        const melded = withMeld(offered === undefined ? hand : withTile(hand, tile), tile, kind);
        return shantenOf(melded) - shantenOf(hand) <= change;
      });
    const choice =
      legal.find(({ action }) => action === "WIN") ??
      find("KONG", "EXPOSED_KONG", 0) ??
      find("TRIPLET", "TRIPLET", changeForTriplet);
    if (choice) return choice;
    if (offered !== undefined) return { action: "PASS" };
    return { action: "DISCARD", tile: rankDiscards(table)[0]?.tile };
  };
}

/** After claiming a triplet it throws the tile that the advice named, without asking again. */
export function advised(onAsking?: (table: Table, legal: readonly Choice[]) => void): Player {
  let planned: { discard: Choice; wall: number; melds: number } | undefined;
  return (table, legal) => {
    const { wall, hand, offered, voidSuit } = table;
    const plan = planned;
    planned = undefined;
    if (offered === undefined && plan?.wall === wall && plan.melds === hand.melds.length) {
      return plan.discard;
    }
    onAsking?.(table, legal);
    // Void tiles all leave the same hand, so their order needs no search.
    const isVoidOnly = legal.every(({ tile }) => tile !== undefined && suitOf(tile) === voidSuit);
    const move = bestMove(table, legal, isVoidOnly ? { goRounds: 0 } : undefined);
    if (move.action === "TRIPLET") {
      const discard = { action: "DISCARD", tile: move.discard } as const;
      planned = { discard, wall, melds: hand.melds.length + 1 };
    }
    return move;
  };
}

/** The arguments cannot say that a triplet was just claimed, when no kong or win may follow. */
export function bestMove(
  table: Table,
  legal: readonly Choice[],
  reach?: Partial<Reach>,
): WeighedMove {
  return weighMoves(table, reach).moves.find((move) => isAmong(legal, move)) as WeighedMove;
}

/** A table as a caller of `advise` would write it. */
export function questionOf(table: Table): { hand: string; options: AdviceOptions } {
  const { hand, voidSuit, offered, unseen, wall, opponents } = table;
  const held = heldCounts(hand);
  const seen = TILES.map((tile) =>
    nameOf(tile).repeat(4 - held[tile] - unseen[tile] - Number(tile === offered)),
  ).join("");
  const name = offered === undefined ? undefined : nameOf(offered);
  return { hand: formatHand(hand), options: { voidSuit, offered: name, seen, wall, opponents } };
}
