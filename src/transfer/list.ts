// One hand on each line. The line is not cut into cells, since commas and tabs may part its tiles.
import { MahjongError } from "../mahjong/errors.js";
import { parseHand } from "../mahjong/parse.js";
import { isBlank, isComment, type Line } from "./lines.js";
import { columnNamed, type Problem, type Row, tooLong } from "./row.js";

export function* readList(lines: readonly Line[]): Generator<Row | Problem> {
  for (const { number, text, isTooLong } of lines) {
    if (isTooLong) yield tooLong(number);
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
  return isRead(attempt(parseHand, text));
}

/** Gives a fault in the input as a value. */
export function attempt<Input, Result>(
  work: (input: Input) => Result,
  input: Input,
): Result | MahjongError {
  try {
    return work(input);
  } catch (error) {
    if (error instanceof MahjongError) return error;
    throw error;
  }
}

export function isRead<Result>(outcome: Result | MahjongError): outcome is Result {
  return !(outcome instanceof MahjongError);
}
