/** Over twice the longest valid row, even with every character written as a JSON escape. */
export const MAX_LINE_LENGTH = 100_000;
export const LINE_TOO_LONG = `The line is over ${MAX_LINE_LENGTH.toLocaleString("en")} characters long. Put each puzzle on a line of its own.`;

const BLOCK_SIZE = 256;

export interface Line {
  readonly number: number;
  /** With its line end, which belongs to the text of a cell that spans lines. */
  readonly text: string;
  /** Then `text` is only its start. */
  readonly isTooLong: boolean;
}

/** Blocks of lines that end in LF, CRLF or CR, wherever the chunks happen to be cut. */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<Line[]> {
  let count = 0;
  const toLine = (text: string): Line => ({
    number: ++count,
    text: count === 1 ? text.replace(/^\ufeff/, "") : text,
    isTooLong: text.length > MAX_LINE_LENGTH,
  });

  let unfinished = "";
  let heldBack = "";
  for await (const next of chunks) {
    const chunk = heldBack + next;
    // The next chunk may start with the LF that belongs to this CR.
    heldBack = chunk.endsWith("\r") ? "\r" : "";
    let block: Line[] = [];
    let start = 0;
    for (const lineEnd of chunk.matchAll(/\r\n|\n|\r(?!$)/g)) {
      const end = lineEnd.index + lineEnd[0].length;
      block.push(toLine(unfinished + chunk.slice(start, end)));
      unfinished = "";
      start = end;
      if (block.length === BLOCK_SIZE) {
        yield block;
        block = [];
      }
    }
    if (block.length > 0) yield block;
    if (unfinished.length <= MAX_LINE_LENGTH) {
      unfinished += chunk.slice(start, chunk.length - heldBack.length);
    }
  }
  if (unfinished + heldBack !== "") yield [toLine(unfinished + heldBack)];
}

/** Spreadsheets write an empty row as its delimiters. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Cf},;"]*$/u.test(text);
}

/** Also the fence around a block that was copied from Markdown. */
export function isComment(text: string): boolean {
  return /^\s*(#|\/\/|```\w*\s*$)/.test(text);
}
