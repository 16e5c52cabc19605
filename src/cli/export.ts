import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Archive } from "../archive/archive.js";
import type { Puzzle } from "../archive/puzzle.js";
import { badInput } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import type { ExportFormat } from "../transfer/export.js";
import { printable } from "../transfer/row.js";
import { databaseFile, withArchive } from "./archive.js";
import {
  difficultyOption,
  type PuzzleOptions,
  repeatedOption,
  rulesOption,
  themeOption,
  waitCountOption,
} from "./options.js";
import { countPuzzles, startProgress, write } from "./output.js";

const FORMATS: readonly ExportFormat[] = ["csv", "jsonl"];

interface Options extends PuzzleOptions {
  readonly format?: ExportFormat;
  readonly output?: string;
  readonly rules?: Rules;
  readonly waitsOn?: string[];
  readonly search?: string;
}

export const exportCommand = new Command("export")
  .description("write the archive, or the puzzles that match every filter, oldest first")
  .addOption(
    new Option("-f, --format <format>", "csv, unless the output is named .jsonl")
      .choices(FORMATS)
      .argParser(toFormat),
  )
  .option("-o, --output <file>", "write to this file instead of standard output")
  .optionsGroup("Filters:")
  .addOption(rulesOption())
  .addOption(waitCountOption())
  .addOption(difficultyOption())
  .addOption(themeOption())
  .addOption(repeatedOption("-t, --tag <tag>", "a tag that each puzzle has"))
  .addOption(repeatedOption("--waits-on <tiles>", "tiles that each puzzle waits on"))
  .option("--search <text>", "text in the title or the note")
  .action(async (options: Options) => {
    const output = options.output === "-" ? undefined : options.output;
    const format = options.format ?? formatFor(output ?? "");
    await withArchive("upgrade", async (archive) => {
      const batches = await matchesOf(archive, options);
      await (output ? exportToFile(batches, format, output) : exportToStdout(batches, format));
    });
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

async function matchesOf(archive: Archive, options: Options): Promise<AsyncIterable<Puzzle[]>> {
  const { streamPuzzles } = await import("../archive/search/page.js");
  const { rules, waitCount, difficulty, theme: themes, tag: tags, waitsOn, search } = options;
  return streamPuzzles(archive, { rules, waitCount, difficulty, themes, tags, waitsOn, search });
}

async function exportToStdout(
  batches: AsyncIterable<Puzzle[]>,
  format: ExportFormat,
): Promise<void> {
  const { exportPuzzles } = await import("../transfer/export.js");
  const text = exportPuzzles(batches, format);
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

async function exportToFile(
  batches: AsyncIterable<Puzzle[]>,
  format: ExportFormat,
  path: string,
): Promise<void> {
  const { exportPuzzles } = await import("../transfer/export.js");
  const database = await databaseFile();
  if (database && isPartOfDatabase(path, database)) {
    throw badInput(`${path} is the archive itself. Name another file.`);
  }

  const progress = await startProgress(undefined);
  let count = 0;
  async function* counted(): AsyncGenerator<Puzzle[]> {
    for await (const puzzles of batches) {
      count += puzzles.length;
      progress.update(count, countPuzzles(count));
      yield puzzles;
    }
  }
  await replaceFile(path, exportPuzzles(counted(), format)).finally(progress.stop);
  console.error(`Wrote ${countPuzzles(count)} to ${path}`);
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
