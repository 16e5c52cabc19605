import { isBlank, type Line, readLines } from "../lines.js";
import type { Problem, Row } from "../row.js";
import { detectFormat } from "./detection.js";

/** Room for a title above the header, and for bad rows above the first good one. */
const SAMPLE_SIZE = 100;

/** A file's rows and its problems, in order and in blocks, whatever its format. */
export async function* readRows(
  text: AsyncIterable<string>,
  headings?: readonly string[],
): AsyncGenerator<Iterable<Row | Problem>> {
  const blocks = readLines(text);
  try {
    const start = await readStart(blocks);
    const { read, headerLine } = detectFormat(start.slice(0, SAMPLE_SIZE), headings);
    yield read(
      start.filter((line) => line.number > headerLine),
      false,
    );
    for await (const lines of blocks) yield read(lines, false);
    yield read([], true);
  } finally {
    await blocks.return(undefined);
  }
}

/** At least a sample, from the first line that is not blank. */
async function readStart(blocks: AsyncIterator<Line[]>): Promise<Line[]> {
  const start: Line[] = [];
  while (start.length < SAMPLE_SIZE) {
    const { value: lines, done } = await blocks.next();
    if (done) break;
    for (const line of lines) {
      if (start.length > 0 || line.isTooLong || !isBlank(line.text)) start.push(line);
    }
  }
  return start;
}
