// What the thread of `request.ts` runs: it unpacks or decodes a file, and splits it into rows.

import { Readable } from "node:stream";
import { parentPort } from "node:worker_threads";
import { CodedError } from "../mahjong/errors.js";
import { type Facts, type ImportCode, ImportError } from "./codes.js";
import { draftRow, type RowDefaults } from "./draft.js";
import { peekAtFile } from "./everything.js";
import { type OpenFile, openFile } from "./file.js";
import { readRows } from "./formats.js";
import { MAX_CHARACTERS, MAX_ROWS, MAX_SEARCHES, tooLarge } from "./request-limits.js";
import { type Entry, type Fields, NO_LINE, textOf, warning } from "./row.js";

export interface FileInput {
  readonly content: string | Uint8Array;
  readonly encoding?: string;
  readonly sheet?: string;
}

export type Job = FileInput & { readonly defaults: RowDefaults };

export interface FileRows extends OpenFile {
  readonly source: Entry[];
}

export type Reply = FileRows | { readonly refusal: [ImportCode, string, Facts] };

async function readFile({ content, defaults, ...options }: Job): Promise<FileRows> {
  const entries: Entry[] = [];
  const warn = (message: string) => entries.push(warning(NO_LINE, "ENCODING_GUESSED", message));
  const chunks = Readable.from([content]);
  const file: OpenFile =
    typeof content === "string" ? { source: chunks } : await openFile(chunks, { ...options, warn });
  const source = Array.isArray(file.source) ? file.source : await refusingArchive(file.source);

  let [rows, searches, characters] = [0, 0, 0];
  for await (const block of readRows(source)) {
    for (const entry of block) {
      if ("fields" in entry || entry.kind === "rejection") rows++;
      if ("fields" in entry && needsSearch(entry.fields, defaults)) searches++;
      characters +=
        "fields" in entry ? textOf(Object.values(entry.fields)).length : entry.message.length;
      if (rows > MAX_ROWS || searches > MAX_SEARCHES || characters > MAX_CHARACTERS)
        throw tooLarge();
      entries.push(entry);
    }
  }
  return { ...file, source: entries };
}

function needsSearch(fields: Fields, defaults: RowDefaults): boolean {
  try {
    const { kind, rules } = draftRow(fields, defaults);
    return kind !== "WAITS" && rules === "CHENGDU";
  } catch (error) {
    if (error instanceof CodedError) return false;
    throw error;
  }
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
