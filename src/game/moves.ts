/** The legal moves at a table, and what a kong or a win is worth there. */
import { legalDiscards } from "../mahjong/analysis.js";
import { fanTableOf } from "../mahjong/fan-table.js";
import { type Hand, heldCounts, type MeldKind, withoutTile } from "../mahjong/hand.js";
import { positionOf } from "../mahjong/position.js";
import { type Score, scoreWait } from "../mahjong/score.js";
import {
  COPIES_PER_TILE,
  hasTile,
  SUITS,
  type Suit,
  suitOf,
  TILES,
  type Tile,
} from "../mahjong/tile.js";
import { waitsOf } from "../mahjong/waits.js";
import type { Table } from "./table.js";

export type Action = "WIN" | "DISCARD" | "TRIPLET" | "KONG" | "PASS" | "VOID_SUIT" | "EXCHANGE";

export interface Move {
  readonly action: Action;
  /** The tile thrown, claimed or declared. A self-draw has none. */
  readonly tile?: Tile | undefined;
  /** For `VOID_SUIT`. */
  readonly suit?: Suit | undefined;
  /** For `EXCHANGE`: three tiles, in order. */
  readonly tiles?: readonly Tile[] | undefined;
}

/** What a kong takes: from the discarder if it is claimed, and otherwise from each player still in. */
export const KONG_POINTS = { CLAIMED: 2, ADDED: 1, CONCEALED: 2 };

const PASS: Move = { action: "PASS" };

export function legalMoves(table: Table): Move[] {
  switch (table.phase) {
    case "EXCHANGE":
      return exchanges(table.hand);
    case "VOID_SUIT":
      return SUITS.map((suit) => ({ action: "VOID_SUIT", suit }));
    case "TURN":
    case "AFTER_KONG":
      return [...wins(table), ...ownKongs(table), ...discards(table)];
    case "AFTER_TRIPLET":
      return discards(table);
    case "CLAIM":
      return [...wins(table), ...claims(table), PASS];
    case "ROB_KONG":
      return [...wins(table), PASS];
    case "WAITING":
      return [PASS];
  }
}

export function isSameMove(a: Move, b: Move): boolean {
  return (
    a.action === b.action && a.tile === b.tile && a.suit === b.suit && `${a.tiles}` === `${b.tiles}`
  );
}

/** Each distinct choice of three tiles of one suit. */
function exchanges(hand: Hand, chosen: readonly Tile[] = []): Move[] {
  if (chosen.length === 3) return [{ action: "EXCHANGE", tiles: chosen }];
  const last = chosen.at(-1);
  const follows = (tile: Tile): boolean =>
    last === undefined || (tile >= last && suitOf(tile) === suitOf(last));
  return TILES.filter((tile) => hand.counts[tile] && follows(tile)).flatMap((tile) =>
    exchanges(withoutTile(hand, tile), [...chosen, tile]),
  );
}

function discards({ hand, voidSuit }: Table): Move[] {
  return legalDiscards(hand, voidSuit).map((tile) => ({ action: "DISCARD", tile }));
}

function ownKongs({ hand, voidSuit, wall }: Table): Move[] {
  if (wall === 0) return [];
  const held = heldCounts(hand);
  return TILES.filter(
    (tile) => held[tile] === COPIES_PER_TILE && hand.counts[tile] && suitOf(tile) !== voidSuit,
  ).map((tile) => ({ action: "KONG", tile }));
}

function claims({ hand, voidSuit, wall, offered: tile }: Table): Move[] {
  if (tile === undefined || suitOf(tile) === voidSuit) return [];
  const held = hand.counts[tile] ?? 0;
  const moves: Move[] = [];
  if (held === 3 && wall > 0) moves.push({ action: "KONG", tile });
  if (held >= 2) moves.push({ action: "TRIPLET", tile });
  return moves;
}

/** 顺和 forbids a win on another's tile for no more fan than one that was let go. */
function wins(table: Table): Move[] {
  const { offered: tile, passedFan = -1 } = table;
  const score = scoreAt(table);
  if (!score || (tile !== undefined && score.fan <= passedFan)) return [];
  return [{ action: "WIN", tile }];
}

/** The score of the hand with the offered tile, or of its own 14 tiles. Null if that is not complete. */
export function scoreAt(table: Table): Score | null {
  const { hand, voidSuit, phase, offered, wall } = table;
  const selfDraw = offered === undefined;
  // No pattern asks which tile was drawn, so any can stand for it.
  const tile = offered ?? hand.counts.findIndex((copies) => copies > 0);
  const position = positionOf(selfDraw ? withoutTile(hand, tile) : hand, "CHENGDU", voidSuit);
  if (!hasTile(waitsOf(position), tile)) return null;
  return scoreWait(position, tile, fanTableOf(table.scoring), {
    selfDraw,
    afterKong: phase === "AFTER_KONG" || table.afterKong,
    robbedKong: phase === "ROB_KONG",
    lastTile: wall === 0,
    firstDraw: table.firstDraw,
  });
}

export type KongKind = keyof typeof KONG_POINTS;

export function kongKindAt({ hand, offered }: Table, tile: Tile): KongKind {
  if (offered !== undefined) return "CLAIMED";
  return hand.counts[tile] === COPIES_PER_TILE ? "CONCEALED" : "ADDED";
}

/** From each player who pays for it. A tile that was kept and added later takes nothing. */
export function kongPrice(kind: KongKind, tile: Tile, drawn: Tile | undefined): number {
  return kind === "ADDED" && (drawn ?? tile) !== tile ? 0 : KONG_POINTS[kind];
}

/** A triplet is claimed with two concealed copies. A kong takes all that the hand has. */
export function withMeld(hand: Hand, tile: Tile, kind: MeldKind): Hand {
  const left = kind === "TRIPLET" ? (hand.counts[tile] ?? 0) - 2 : 0;
  const melds = [...hand.melds.filter((meld) => meld.tile !== tile), { kind, tile }];
  return { counts: hand.counts.with(tile, left), melds: melds.sort((a, b) => a.tile - b.tile) };
}

export function withKong(hand: Hand, tile: Tile, kind: KongKind): Hand {
  return withMeld(hand, tile, kind === "CONCEALED" ? "CONCEALED_KONG" : "EXPOSED_KONG");
}
