// Tells a workbook from text by its first bytes, since standard input has no name.

import { type DecodeOptions, decodeText } from "./encoding.js";
import type { Source } from "./row.js";
import type { SheetOptions } from "./sheet.js";

/** A zip file, or one in Office's old format. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;
const SIGNATURE_BYTES = 4;

export interface OpenFile {
  readonly source: Source;
  /** For a workbook: the sheet that is read, and all that it has. */
  readonly sheet?: string;
  readonly sheets?: string[];
}

/** Text is decoded as it is needed. A workbook is read at once. */
export async function openFile(
  bytes: AsyncIterable<Uint8Array>,
  options: DecodeOptions & SheetOptions,
): Promise<OpenFile> {
  const chunks = bytes[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < SIGNATURE_BYTES) {
    const { value, done } = await chunks.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (!WORKBOOK.test(start.toString("hex", 0, SIGNATURE_BYTES)))
    return { source: decodeText(whole(), options) };

  const { MAX_WORKBOOK_BYTES, workbookTooLarge } = await import("./unzip.js");
  const { readSheet } = await import("./sheet.js");
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of whole()) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_BYTES) throw workbookTooLarge();
    parts.push(chunk);
  }
  return readSheet(Buffer.concat(parts), options);
}
