// What the thread of `request.ts` runs: it unpacks or decodes a file, and splits it into rows.

import { Readable } from "node:stream";
import { parentPort } from "node:worker_threads";
import { type Facts, type ImportCode, ImportError } from "./codes.js";
import { peekAtFile } from "./everything.js";
import { type OpenFile, openFile } from "./file.js";
import { readRows } from "./formats.js";
import { MAX_CHARACTERS, MAX_ROWS, tooLarge } from "./request-limits.js";
import { type Entry, NO_LINE, textOf, warning } from "./row.js";

export interface Job {
  readonly content: string | Uint8Array;
  readonly encoding?: string;
  readonly sheet?: string;
}

export interface FileRows extends OpenFile {
  readonly source: Entry[];
}

export type Reply = FileRows | { readonly refusal: [ImportCode, string, Facts] };

async function readFile({ content, ...options }: Job): Promise<FileRows> {
  const entries: Entry[] = [];
  const warn = (message: string) => entries.push(warning(NO_LINE, "ENCODING_GUESSED", message));
  const chunks = Readable.from([content]);
  const file: OpenFile =
    typeof content === "string" ? { source: chunks } : await openFile(chunks, { ...options, warn });
  const source = Array.isArray(file.source) ? file.source : await refusingArchive(file.source);

  let [rows, characters] = [0, 0];
  for await (const block of readRows(source)) {
    for (const entry of block) {
      if ("fields" in entry || entry.kind === "rejection") rows++;
      characters +=
        "fields" in entry ? textOf(Object.values(entry.fields)).length : entry.message.length;
      if (rows > MAX_ROWS || characters > MAX_CHARACTERS) throw tooLarge();
      entries.push(entry);
    }
  }
  return { ...file, source: entries };
}

/** A restore brings players and their tokens, and must end before anyone answers a puzzle. */
async function refusingArchive(text: AsyncIterable<string>): Promise<AsyncIterable<string>> {
  const { isEverything, whole } = await peekAtFile(text);
  if (!isEverything) return whole;
  const message =
    'The file holds a whole archive. Restore it with the command "chengdu-mahjong import".';
  throw new ImportError("WHOLE_ARCHIVE", message);
}

parentPort?.on("message", async (job: Job) => {
  try {
    parentPort?.postMessage(JSON.stringify(await readFile(job)));
  } catch (thrown) {
    // JSON that is nested too deeply cannot be passed on.
    const error = thrown instanceof RangeError ? tooLarge() : thrown;
    if (!(error instanceof ImportError)) throw error;
    parentPort?.postMessage(
      JSON.stringify({ refusal: [error.reason, error.message, error.facts] } satisfies Reply),
    );
  }
});
