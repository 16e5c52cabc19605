import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Collection } from "../archive/collections/read.js";
import type { Database } from "../db/database.js";
import { badInput } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import type { Puzzle } from "../puzzles/draft.js";
import type { PuzzleKind } from "../puzzles/kinds.js";
import type { ExportFormat } from "../transfer/export.js";
import { printable, quote } from "../transfer/row.js";
import { databaseFile, withArchive, withArchiveSnapshot } from "./archive.js";
import {
  difficultyOption,
  kindOption,
  type PuzzleOptions,
  repeatedOption,
  rulesOption,
  themeOption,
  waitCountOption,
} from "./options.js";
import { countRecords, startProgress, write } from "./output.js";

const FORMATS: readonly ExportFormat[] = ["csv", "jsonl"];

interface Options extends PuzzleOptions {
  readonly format?: ExportFormat;
  readonly output?: string;
  readonly everything?: boolean;
  readonly collection?: string;
  readonly kind?: PuzzleKind;
  readonly rules?: Rules;
  readonly waitsOn?: string[];
  readonly search?: string;
}

/** The text of a file. It tells `count` how many records of a type it has just written. */
type Export = (count: (type: string, records: number) => void) => AsyncIterable<string>;

export const exportCommand = new Command("export")
  .description("write all puzzles, or those that match every filter, oldest first")
  .addOption(
    new Option("-f, --format <format>", "csv, unless the output is named .jsonl")
      .choices(FORMATS)
      .argParser(toFormat),
  )
  .option("-o, --output <file>", "write to this file instead of standard output")
  .option("--everything", "the whole archive as JSON Lines, with collections and players")
  .optionsGroup("Filters:")
  .option("--collection <title>", "a collection's puzzles, in its order; by title or id")
  .addOption(kindOption("only puzzles of this kind"))
  .addOption(rulesOption())
  .addOption(waitCountOption())
  .addOption(difficultyOption())
  .addOption(themeOption())
  .addOption(repeatedOption("-t, --tag <tag>", "a tag that each puzzle has"))
  .addOption(repeatedOption("--waits-on <tiles>", "tiles that each puzzle waits on"))
  .option("--search <text>", "text in the title or the note")
  .action(async ({ output: path, format, everything, ...filters }: Options) => {
    const output = path === "-" ? undefined : path;
    const send = (file: Export) => (output ? exportToFile(file, output) : exportToStdout(file));
    if (!everything) {
      const chosen = format ?? formatFor(output ?? "");
      return withArchive("upgrade", async (db) => send(await matchesOf(db, filters, chosen)));
    }
    if (Object.keys(filters).length > 0) throw badInput("--everything takes no filter.");
    if (format ? format === "csv" : /\.(csv|xlsx?|ods|tsv|json)$/i.test(output ?? "")) {
      throw badInput("--everything writes JSON Lines. Name the file .jsonl.");
    }
    const { exportEverything } = await import("../transfer/everything.js");
    await withArchiveSnapshot((snapshot) => send((count) => exportEverything(snapshot, count)));
  });

function toFormat(typed: string): ExportFormat {
  const format = FORMATS.find((format) => format === typed.toLowerCase());
  if (!format) throw new InvalidArgumentError(`Use one of ${FORMATS.join(", ")}.`);
  return format;
}

function formatFor(output: string): ExportFormat {
  if (/\.(xlsx?|ods|tsv|json)$/i.test(output)) {
    throw badInput("An export is CSV or JSON Lines. Name the file .csv or .jsonl.");
  }
  return /\.(jsonl|ndjson)$/i.test(output) ? "jsonl" : "csv";
}

async function matchesOf(db: Database, options: Options, format: ExportFormat): Promise<Export> {
  const { streamCollection, streamPuzzles } = await import("../archive/files/stream.js");
  const { exportPuzzles } = await import("../transfer/export.js");
  const { theme: themes, tag: tags, kind, collection: name, ...rest } = options;
  const filter = { ...rest, themes, tags, kinds: kind && [kind] };
  const collection = name === undefined ? undefined : await collectionNamed(db, name);
  const title = collection && (await titleToImport(db, collection));
  const batches = collection ? streamCollection(db, collection, filter) : streamPuzzles(db, filter);
  return (count) => {
    async function* counted(): AsyncGenerator<Puzzle[]> {
      for await (const puzzles of batches) {
        count("puzzle", puzzles.length);
        yield puzzles;
      }
    }
    return exportPuzzles(counted(), format, title);
  };
}

/** An import fills the oldest collection with a title, so a later one with that title is exported without it. */
async function titleToImport(db: Database, { id, title }: Collection): Promise<string | undefined> {
  const { findCollectionByTitle } = await import("../archive/collections/read.js");
  if ((await findCollectionByTitle(db, title))?.id === id) return title;
  console.error(
    `warning: An older collection is called ${quote(title)} too, so the collection column is left empty. Rename one.`,
  );
  return undefined;
}

async function collectionNamed(db: Database, name: string): Promise<Collection> {
  const { findCollection, findCollectionByTitle } = await import("../archive/collections/read.js");
  const collection = (await findCollection(db, name)) ?? (await findCollectionByTitle(db, name));
  if (!collection) throw badInput(`No collection has the title or the id ${quote(name)}.`);
  return collection;
}

async function exportToStdout(file: Export): Promise<void> {
  const text = file(() => {});
  for await (const piece of process.stdout.isTTY ? forTerminal(text) : text) {
    if (!(await write(process.stdout, piece))) return;
  }
}

async function* forTerminal(text: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of text) {
    yield piece
      .replace(/^\ufeff/, "")
      .split(/\r?\n/)
      .map(printable)
      .join("\n");
  }
}

async function exportToFile(file: Export, path: string): Promise<void> {
  const database = await databaseFile();
  if (database && isPartOfDatabase(path, database)) {
    throw badInput(`${path} is the archive itself. Name another file.`);
  }

  const progress = await startProgress(undefined);
  const counts = new Map([["puzzle", 0]]);
  const text = file((type, records) => {
    if (records > 0) counts.set(type, (counts.get(type) ?? 0) + records);
    progress.update(0, countRecords(counts));
  });
  await replaceFile(path, text).finally(progress.stop);
  console.error(`Wrote ${countRecords(counts)} to ${path}`);
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes beside `path` and then renames, so that `path` is always the old file or the whole new one. */
export async function replaceFile(path: string, text: AsyncIterable<string>): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw badInput(`${path} is a folder. Name a file in it.`);
  // A pipe or a device cannot be replaced.
  if (old && !old.isFile()) return writeFile(path, text);

  const target = realPathOf(path);
  const partial = `${target}.${crypto.randomUUID().slice(0, 8)}.partial`;
  const giveUp = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, giveUp);
  try {
    await writeFile(partial, text, { flag: "wx", mode: old?.mode, flush: true });
    await rename(partial, target);
  } finally {
    rmSync(partial, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, giveUp);
  }
}

/** Also true of the logs that SQLite keeps beside the file, and of any other name for it. */
export function isPartOfDatabase(path: string, database: string): boolean {
  const [file, stored] = [path, database].map((name) => statSync(name, { throwIfNoEntry: false }));
  if (file && stored && file.dev === stored.dev && file.ino === stored.ino) return true;
  if (!stored || (file && !file.isFile())) return false;
  const logs = ["-wal", "-shm", "-journal"].map((suffix) => realpathSync(database) + suffix);
  return logs.includes(realPathOf(path));
}

function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const folder = dirname(path);
  if (!existsSync(folder)) throw badInput(`There is no folder ${folder}. Create it first.`);
  return join(realpathSync(folder), basename(path));
}
