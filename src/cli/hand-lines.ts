/** Finds the hands in a stream of text. */
import { MahjongError } from "../mahjong/errors.js";
import type { Hand } from "../mahjong/hand.js";
import { parseHand, parseHandInPlay, parseTiles } from "../mahjong/parse.js";

/** Consecutive lines. A very long line comes in pieces, which share its number. */
export interface LineBatch {
  readonly firstNumber: number;
  readonly lines: readonly string[];
}

const LONGEST_PIECE = 65_536;

/** Lines may end in LF, CRLF or CR. They come in batches, as awaiting each would cost the most. */
export async function* readLines(chunks: AsyncIterable<string>): AsyncIterable<LineBatch> {
  let firstNumber = 1;
  let unfinished = "";
  let endedInReturn = false;
  let isInEndlessWord = false;

  for await (const chunk of chunks) {
    let text: string = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedInReturn = chunk.endsWith("\r");
    if (isInEndlessWord) {
      const wordEnd = text.search(/\s/);
      if (wordEnd === -1) continue;
      text = text.slice(wordEnd);
      isInEndlessWord = false;
    }

    const lines = (unfinished + text).split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    unfinished = lines.pop() ?? "";
    const finishedCount = lines.length;
    if (unfinished.length > LONGEST_PIECE) {
      const lastSpace = Math.max(unfinished.lastIndexOf(" "), unfinished.lastIndexOf("\t"));
      isInEndlessWord = unfinished.length - lastSpace > LONGEST_PIECE;
      const cut = isInEndlessWord ? unfinished.length : lastSpace;
      lines.push(unfinished.slice(0, cut));
      unfinished = unfinished.slice(cut);
    }
    yield { firstNumber, lines };
    firstNumber += finishedCount;
  }
  yield { firstNumber, lines: [unfinished] };
}

/**
 * A line is one hand, which may have spaces in it, or several whole hands between spaces, as the
 * exercise's program reads them. A line of nothing but separators holds none.
 */
export function handsIn(line: string, words?: readonly string[]): (Hand | MahjongError)[] {
  const whole = attempt(parseHand, line);
  if (isRead(whole)) return [whole];
  const loose = attempt(parseTiles, line);
  if (line.trim() === "" || (isRead(loose) && loose.length === 0)) return [];
  // A hand and the tile just drawn are one mistake, not a hand and a mistake.
  if (isRead(attempt(parseHandInPlay, line))) return [whole];
  const several = (words ?? line.trim().split(/\s+/)).map((word) => attempt(parseHand, word));
  return several.some(isRead) ? several : [whole];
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
