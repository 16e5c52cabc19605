/** Over twice the longest valid row, even with every character written as a JSON escape. */
export const MAX_LINE_LENGTH = 100_000;

export interface Line {
  /** The first line is 1. */
  readonly number: number;
  readonly text: string;
  /** LF, CRLF or CR. It belongs to the text of a cell that spans lines. */
  end: string;
  /** Such a line may come in pieces, which are cut at spaces and share its number. */
  readonly isTooLong: boolean;
}

/** Gives the lines of each chunk at once, since awaiting each line would cost more than solving it. */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<Line[]> {
  let number = 1;
  let unfinished = "";
  let isCut = false;
  let isInEndlessWord = false;
  let endedInReturn: Line | undefined;
  const toLine = (text: string, end: string): Line => ({
    number,
    text: number === 1 ? text.replace(/^\ufeff/, "") : text,
    end,
    isTooLong: isCut || text.length > MAX_LINE_LENGTH,
  });

  for await (let chunk of chunks) {
    // A line that ends in CR is given without waiting, so its LF may come afterwards.
    if (endedInReturn && chunk.startsWith("\n")) {
      endedInReturn.end = "\r\n";
      chunk = chunk.slice(1);
    }
    if (isInEndlessWord) {
      const wordEnd = chunk.search(/\s/);
      if (wordEnd === -1) continue;
      chunk = chunk.slice(wordEnd);
      isInEndlessWord = false;
    }

    const ends = chunk.includes("\r") ? chunk.match(/\r\n?|\n/g) : null;
    const texts = chunk.split(ends ? /\r\n?|\n/ : "\n");
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? "";
    const lines = texts.map((text, index) => {
      const line = toLine(text, ends?.[index] ?? "\n");
      number++;
      isCut = false;
      return line;
    });
    endedInReturn = chunk.endsWith("\r") ? lines.at(-1) : undefined;

    if (unfinished.length > MAX_LINE_LENGTH) {
      const lastSpace = Math.max(unfinished.lastIndexOf(" "), unfinished.lastIndexOf("\t"));
      isInEndlessWord = unfinished.length - lastSpace > MAX_LINE_LENGTH;
      isCut = true;
      const cut = isInEndlessWord ? unfinished.length : lastSpace;
      lines.push(toLine(unfinished.slice(0, cut), ""));
      unfinished = unfinished.slice(cut);
    }
    yield lines;
  }
  if (unfinished !== "" || isCut) yield [toLine(unfinished, "")];
}

/** Reads on until the opening tells what a file is. `whole` is the text again from its start. */
export async function peek(
  text: AsyncIterable<string>,
  isEnough: (opening: string) => boolean,
): Promise<{ opening: string; whole: AsyncIterable<string> }> {
  const chunks = text[Symbol.asyncIterator]();
  let opening = "";
  while (!isEnough(opening) && opening.length < MAX_LINE_LENGTH) {
    const { value, done } = await chunks.next();
    if (done) break;
    opening += value;
  }
  async function* whole(): AsyncGenerator<string> {
    try {
      yield opening;
      yield* { [Symbol.asyncIterator]: () => chunks };
    } finally {
      await chunks.return?.();
    }
  }
  return { opening, whole: whole() };
}

/** Spreadsheets write an empty row as its delimiters. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Cf},;"]*$/u.test(text);
}

/** Also the fence around a block that was copied from Markdown. */
export function isComment(text: string): boolean {
  return /^\s*(#|\/\/|```\w*\s*$)/.test(text);
}
