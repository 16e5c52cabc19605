import { createReadStream, statSync } from "node:fs";
import { Command } from "commander";
import { NoArchive } from "../archive/errors.js";
import { badInput } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import { decodeText } from "../transfer/encoding.js";
import type { Destination } from "../transfer/import.js";
import type { Problem } from "../transfer/row.js";
import { withArchive } from "./archive.js";
import { encodingOption, repeatedOption, rulesOption, shortOption } from "./options.js";
import { formatCount, startProgress } from "./output.js";

interface Options {
  readonly rules: Rules;
  readonly tag?: string[];
  readonly columns?: string[];
  readonly encoding?: string;
  readonly short?: boolean;
  readonly dryRun?: boolean;
}

export const importCommand = new Command("import")
  .description("save the puzzles of a list of hands, or of a CSV, TSV, JSON or JSON Lines file")
  .argument("<file>", "the file, or - for standard input")
  .addOption(rulesOption("BASIC"))
  .addOption(repeatedOption("-t, --tag <tag>", "add a tag to each new puzzle"))
  .option("--columns <names>", "for a table with no header, such as hand,title,tags", (names) =>
    names.split(/[,，]/).map((name) => name.trim()),
  )
  .addOption(shortOption())
  .addOption(encodingOption())
  .option("-n, --dry-run", "check the file and report, but save nothing")
  .action(async (file: string, options: Options) => {
    const size = file === "-" ? undefined : sizeOf(file);
    await withDestination(options, (destination) => importFile(destination, file, size, options));
  });

/** Asked first, so that a mistyped name creates no database. */
function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw badInput(`There is no file ${file}.`);
  if (stats.isDirectory()) {
    const isWorkbook = /\.numbers\/?$/i.test(file);
    throw badInput(`${file} is ${isWorkbook ? "a workbook. Save it as CSV" : "a folder"}.`);
  }
  return stats.size;
}

async function withDestination(
  { dryRun }: Options,
  use: (destination: Destination) => Promise<void>,
): Promise<void> {
  const { dryRunOn, saveInto } = await import("../transfer/import.js");
  if (!dryRun) return withArchive("create", (archive) => use(saveInto(archive)));
  return withArchive("read", (archive) => use(dryRunOn(archive))).catch((error: unknown) => {
    if (error instanceof NoArchive) return use(dryRunOn());
    throw error;
  });
}

async function importFile(
  destination: Destination,
  file: string,
  size: number | undefined,
  { rules, tag: tags, columns, short, encoding, dryRun }: Options,
): Promise<void> {
  const { importPuzzles } = await import("../transfer/import.js");
  const stream = file === "-" ? undefined : createReadStream(file);
  const counts = { created: 0, "already there": 0, rejected: 0 };
  const summary = (): string =>
    Object.entries(counts)
      .map(([name, count]) => `${formatCount(count)} ${name}`)
      .join(", ");

  // A bar would draw over what someone is typing.
  const isTyped = !stream && process.stdin.isTTY;
  const progress = await startProgress(size, { hidden: isTyped });
  const warn = (message: string) => progress.log(`warning: ${message}\n`);
  const text = decodeText(stream ?? process.stdin, { encoding, warn });
  let isFinished = false;
  try {
    for await (const report of importPuzzles(destination, text, { rules, tags, columns, short })) {
      counts.created += report.created;
      counts["already there"] += report.alreadyThere;
      counts.rejected += report.problems.filter(({ kind }) => kind === "rejection").length;
      if (counts.rejected > 0) process.exitCode = 1;
      progress.log(report.problems.map(describe).join(""));
      progress.update(stream?.bytesRead ?? 0, summary());
    }
    isFinished = true;
  } finally {
    progress.stop();
    const ending = dryRun ? " (dry run: nothing was saved)" : "";
    const hasRows = Object.values(counts).some((count) => count > 0);
    if (isFinished && !hasRows) console.error("warning: The input holds no puzzles.");
    if (isFinished) console.log(`${summary()}${ending}`);
    else if (hasRows) console.log(`Stopped at ${summary()}${ending}`);
  }
}

function describe({ line, item, kind, message }: Problem): string {
  const place = line > 0 ? `line ${line}${item ? `, row ${item}` : ""}: ` : "";
  return `${place}${kind === "warning" ? "warning: " : ""}${message}\n`;
}
