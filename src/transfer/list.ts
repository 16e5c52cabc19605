// One hand on each line. The line is not cut into cells, since commas and tabs may separate its tiles.
import { attempt, isOk } from "../mahjong/errors.js";
import { handSize } from "../mahjong/hand.js";
import { parseHandInPlay, parseShortHand } from "../mahjong/parse.js";
import { isBlank, isComment, type Line } from "./lines.js";
import { columnNamed, excerpt, quote, type RowReader, tooLong, warning } from "./row.js";

/** The most lines that a count and a title may take. */
export const MAX_PREAMBLE_LINES = 10;

/** A count has no suit. With more digits, it is more likely a hand whose suit was forgotten. */
const COUNT = /^\p{Nd}{1,7}$/u;
const WORD = /\p{L}{2}/u;
const SUIT = "[TDWSPMZ条條索筒饼餅万萬]";
const RANK = "[\\d一二三四五六七八九]";
/** What was meant as tiles: a line that holds any of these is a bad hand, not a title. */
const TILES = new RegExp(
  [
    `${RANK}{2}${SUIT}(?![a-z])`,
    `${SUIT}${RANK}{3}`,
    `(?:(?:${RANK}\\s?${SUIT}|${SUIT}${RANK})[\\s,，、]*){3}`,
    "[东東南西北中发發白🀀-🀫]{3}",
    `${RANK}${SUIT}J`,
    `${RANK}{9}`,
  ].join("|"),
  "iu",
);

/** The warning for a line above a list's first hand, if it is a count or a title. */
export function preambleWarning(text: string): string | undefined {
  const cell = handOn(text);
  if (COUNT.test(cell)) return `${quote(cell)} is taken for the number of hands, and skipped.`;
  const isTitle = WORD.test(cell) && !TILES.test(cell) && !isOk(attempt(parseShortHand, cell));
  return isTitle ? `${quote(cell)} is taken for a title, and skipped.` : undefined;
}

/** `start` is the file's first lines, in which to look for a count and a title. */
export function listReader(start: readonly Line[]): RowReader {
  const filled = start.filter(({ text }) => !isBlank(text) && !isComment(text));
  const first = filled.slice(0, MAX_PREAMBLE_LINES + 1).find(({ text }) => !preambleWarning(text));
  return function* (lines) {
    for (const { number, text, isTooLong } of lines) {
      if (isTooLong) yield tooLong(number);
      else if (!isBlank(text) && !isComment(text)) {
        const hand = handOn(text);
        const skipped = first && number < first.number && preambleWarning(text);
        if (skipped) yield warning(number, "TITLE_SKIPPED", skipped, { value: excerpt(hand) });
        else if (!isHeading(hand)) yield { line: number, fields: { hand } };
      }
    }
  };
}

/** Nearly every hand starts with a digit, which spares folding it. */
function isHeading(text: string): boolean {
  return !/^\d/.test(text) && columnNamed(text) === "hand";
}

/** Without its numbering, or the empty cells and quotes that a spreadsheet puts around it. */
export function handOn(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const cell = text.slice(0, end).replace(/^[\s,;]+/, "");
  return withoutNumbering(/^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell);
}

const NUMBERING =
  /^\s*[第(（]?[\p{Nd}一二三四五六七八九十]{1,6}(?<mark>[.．、:：)）题題])[.、:：]?\s*/u;

/** Drops the `1.` or `2、` of a numbered list. The same marks may separate ranks, as in 1、2、3万. */
export function withoutNumbering(text: string): string {
  const match = NUMBERING.exec(text);
  if (!match) return text;
  const rest = text.slice(match[0].length);
  if (new RegExp(`${RANK}[${match.groups?.mark}]`).test(rest)) return text;
  // What is clearly a list's number must not be read as a tile, even if the hand is one short.
  return /^\s*(\d\d?\.\s|\d[.．、]\d\d)/.test(text) || isWholeHand(rest) ? rest : text;
}

export function isWholeHand(text: string): boolean {
  const hand = attempt(parseHandInPlay, text);
  return isOk(hand) && !hand.partial;
}

/** Whether a cell looks like one, to tell a file's layout by. A lone tile is more likely a wait. */
export function isHand(text: string): boolean {
  const hand = attempt(parseShortHand, text);
  return isOk(hand) ? handSize(hand) > 1 : isOk(attempt(parseHandInPlay, text));
}
