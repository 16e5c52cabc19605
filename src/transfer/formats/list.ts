// One hand on each line. The line is not cut into cells, since commas and tabs may part its tiles.
import { MahjongError } from "../../mahjong/errors.js";
import { parseHand } from "../../mahjong/parse.js";
import { columnNamed } from "../columns.js";
import { isBlank, isComment, LINE_TOO_LONG, type Line } from "../lines.js";
import { type Problem, type Row, rejection } from "../row.js";

export function* readList(lines: readonly Line[]): Generator<Row | Problem> {
  for (const { number, text, isTooLong } of lines) {
    if (isTooLong) yield rejection(number, LINE_TOO_LONG);
    else if (!isBlank(text) && !isComment(text)) {
      const hand = handOn(text);
      if (columnNamed(hand) !== "hand") yield { line: number, fields: { hand } };
    }
  }
}

/** Without the empty cells and the quotes that a spreadsheet puts around its only column. */
export function handOn(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const cell = text.slice(0, end).replace(/^[\s,;]+/, "");
  return /^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell;
}

export function isHand(text: string): boolean {
  try {
    parseHand(text);
    return true;
  } catch (error) {
    if (error instanceof MahjongError) return false;
    throw error;
  }
}
