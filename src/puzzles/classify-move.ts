/** The themes and difficulty of a move puzzle. They follow from the table and its answer, with no search. */
import { dangersAt } from "../advice/danger.js";
import { bySpeed } from "../advice/players.js";
import { formatMove, readMove } from "../game/move-text.js";
import { type Action, legalMoves, type Move } from "../game/moves.js";
import { type Table, unseenAt } from "../game/table.js";
import { rankDiscards } from "../mahjong/analysis.js";
import { positionOf } from "../mahjong/position.js";
import type { Tile } from "../mahjong/tile.js";
import { type Classification, classify, classifyDiscard, levelOf } from "./classify.js";
import { fastestOf } from "./discards.js";
import { positionLeft } from "./moves.js";
import { THEMES, type Theme } from "./themes.js";

/** A discard defends if the fastest one is at least this likely to deal in, and twice as likely as it. */
const DANGEROUS = 0.05;

export function classifyMove(table: Table, best: readonly string[]): Classification {
  const moves = best.map((text) => readMove(text, table));
  const first = moves[0] as Move;
  const left = classify(positionLeft(table, first));
  const legal = legalMoves(table);
  const may = (action: Action): boolean => legal.some((move) => move.action === action);

  const thrown = moves.flatMap(({ action, tile = 0 }) => (action === "DISCARD" ? tile : []));
  const position = {
    ...positionOf(table.hand, "CHENGDU", table.voidSuit),
    unseen: unseenAt(table),
  };
  const fastest = first.action === "DISCARD" ? fastestOf(rankDiscards(position)) : [];
  const isSlower = fastest.length > 0 && !fastest.some((tile) => thrown.includes(tile));
  const defends = isSlower && isMuchSafer(table, thrown[0] as Tile, fastest);
  const has: Partial<Record<Theme, boolean>> = {
    VALUE_OVER_SPEED: isSlower && !defends,
    CLAIM: may("TRIPLET"),
    KONG_CHOICE: may("KONG"),
    WIN_OR_PASS: may("WIN"),
    DEFENCE: defends,
    VOID_CHOICE: may("VOID_SUIT") || may("EXCHANGE"),
  };
  const themes = THEMES.filter((theme) => has[theme] ?? left.themes.includes(theme));

  // Among discards alone, it is as hard as a discard puzzle. Any other choice is hard if speed misleads.
  if (legal.every(({ action }) => action === "DISCARD"))
    return { ...left, themes, difficulty: classifyDiscard(position, thrown).difficulty };
  const misled = [false, true].filter(
    (isEager) => !best.includes(formatMove(bySpeed(table, isEager))),
  );
  const wrongMoves = Math.min(3, legal.length - best.length);
  const letsWinGo = may("WIN") && !best.includes("win");
  const points = 1.5 * misled.length + wrongMoves + 2 * Number(letsWinGo);
  return { ...left, themes, difficulty: levelOf(points) };
}

function isMuchSafer(table: Table, tile: Tile, others: readonly Tile[]): boolean {
  const chances = new Map(dangersAt(table).map(({ tile, chance }) => [tile, chance]));
  const limit = Math.max(DANGEROUS, 2 * (chances.get(tile) ?? 0));
  return others.every((other) => (chances.get(other) ?? 0) >= limit);
}
