// The answer to a move puzzle, as teachers write it.

import { formatMove } from "../game/move-text.js";
import type { Phase } from "../game/table.js";
import { attempt, isOk } from "../mahjong/errors.js";
import { parseSuit } from "../mahjong/parse.js";
import { tilesAsWritten } from "../puzzles/discards.js";
import { isGiven, readDiscardsCell, readText } from "./cells.js";
import { badCell, type Fields, foldName, quote, textOf } from "./row.js";

/** At the start of a cell, 和 means a win and not "and". */
const WIN = /胡|自摸|^\s*和|\bwin\b/i;
const KONG = /[杠槓]|\bkong\b/i;
/** 对碰 and 双碰 are a shape of waits. */
const CLAIM = /[杠槓过過]|(?<![对對双雙])碰|\b(kong|kan|pung|peng|pong?|triplet|pass)\b/i;
const VOID_CHOICE = /^\s*([定打]?缺|void\b)/i;
const EXCHANGE = /^\s*([换換]|exchange\b)/i;
const OR = /或者?|\bor\b|[;；/／|\n]/i;

/** A move's answer may stand in either column. */
export function answerCellOf({ bestMoves, bestDiscards }: Fields): unknown {
  return isGiven(bestMoves) || bestDiscards === undefined ? bestMoves : bestDiscards;
}

/** Whether the answer is more than tiles. The waits of 13 tiles are also spoken with 胡. */
export function namesMove({ bestMoves, bestDiscards }: Fields, isDrawn: () => boolean): boolean {
  if (isGiven(bestMoves)) return true;
  if (!isGiven(bestDiscards)) return false;
  const answer = textOf(bestDiscards);
  return hasVerb(answer, [CLAIM, VOID_CHOICE, EXCHANGE]) || (WIN.test(answer) && isDrawn());
}

function hasVerb(text: string, verbs = [WIN, CLAIM, VOID_CHOICE, EXCHANGE]): boolean {
  return verbs.some((verb) => verb.test(text));
}

export function phaseAskedFor(fields: Fields): Phase | undefined {
  const answer = textOf(answerCellOf(fields));
  if (EXCHANGE.test(answer)) return "EXCHANGE";
  return VOID_CHOICE.test(answer) ? "VOID_SUIT" : undefined;
}

/** Moves as `bestMoves` takes them. Null for an empty cell, which asks for our answer. */
export function readMovesCell(fields: Fields): string[] | null {
  const cell = answerCellOf(fields);
  if (!isGiven(cell)) return null;
  if (isGiven(fields.bestMoves) && isGiven(fields.bestDiscards))
    throw badCell("answer", cell, "stands in both bestMoves and bestDiscards. Clear one.");
  const parts = [cell]
    .flat()
    .flatMap((item) => readText("answer", item)?.split(OR) ?? [])
    .flatMap(splitAtCommas)
    .filter(isGiven);
  if (parts.length > 1 && parts.some((part) => part.includes("不")))
    throw badCell(
      "answer",
      cell,
      `${quote(cell)} must name only the moves to make, as in 碰 or 过.`,
    );
  return parts.flatMap(movesIn);
}

/** Commas may also stand between tiles, as in 3、6万 and in an exchange. */
function splitAtCommas(text: string): string[] {
  if (EXCHANGE.test(text) || !hasVerb(text)) return [text];
  const parts = text.split(/[,，、]/).filter(isGiven);
  if (!KONG.test(text) || parts.every((part) => hasVerb(part))) return parts;
  const advice =
    "Name only the first, or put 或 or a semicolon between moves that are equally good.";
  throw badCell("answer", text, `${quote(text)} could be one move after another. ${advice}`);
}

function movesIn(part: string): string[] {
  const text = part
    .trim()
    .replace(/[。.!！]$/, "")
    .replace(/^要/, "")
    .replace(/(?<=[碰杠槓过過])牌|(?<=^[换換])三[张張]/, "")
    // The verb may come last, as in 3万杠.
    .replace(/^([^不]{2,8}?) ?([暗明补補]?[杠槓]|碰)$/, "$2$1");
  if (hasVerb(text)) return [text];
  if (parseSuit(foldName(text))) return [`void ${text}`];
  const [discards = ""] = readDiscardsCell(text.replace(/discard/gi, "")) ?? [];
  const tiles = attempt(tilesAsWritten, discards);
  if (!isOk(tiles)) throw badCell("answer", part, `${quote(part)} is no move. ${tiles.message}`);
  return tiles.map((tile) => formatMove({ action: "DISCARD", tile }));
}
