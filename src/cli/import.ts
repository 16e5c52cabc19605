import { createReadStream, statSync } from "node:fs";
import { Command } from "commander";
import type { Database } from "../db/database.js";
import { badInput } from "../mahjong/errors.js";
import type { CollectionPlan, ImportOptions, Plan } from "../transfer/plan.js";
import { describePlace, type Place, printable, type RowProblem } from "../transfer/row.js";
import { withArchive } from "./archive.js";
import { encodingOption, kindOption, repeatedOption, rulesOption, shortOption } from "./options.js";
import { countPuzzles, countRecords, formatCount, startProgress, write } from "./output.js";

interface Options extends Omit<ImportOptions, "tags"> {
  readonly tag?: string[];
  readonly encoding?: string;
  readonly sheet?: string;
}

export const importCommand = new Command("import")
  .description(
    "save the puzzles of a list of hands, or of an xlsx, CSV, TSV, JSON or JSON Lines file",
  )
  .argument("<file>", "the file, or - for standard input")
  .addOption(rulesOption("BASIC"))
  .addOption(kindOption("for the rows that name none; DISCARD takes 14 tiles, and MOVE a table"))
  .addOption(repeatedOption("-t, --tag <tag>", "add a tag to each new puzzle"))
  .option("--collection <title>", "the collection for the rows that name none")
  .option("--columns <names>", "for a table with no header, such as hand,title,tags", (names) =>
    names.split(/[,，]/).map((name) => name.trim()),
  )
  .option("--sheet <name>", "a workbook's sheet (default: the first that holds puzzles)")
  .addOption(shortOption())
  .addOption(encodingOption())
  .option("-u, --update", "apply the rows to the stored puzzles, by id or else by hand")
  .option("--keep-attempts", "if an update changes only the answer, mark the attempts again")
  .option("-n, --dry-run", "check the file and report, but save nothing")
  .action(async (file: string, options: Options) => {
    const size = file === "-" ? undefined : sizeOf(file);
    const { NoArchive } = await import("../db/errors.js");
    const run = (db?: Database) => importFile(db, file, size, options);
    await withArchive(options.dryRun ? "read" : "create", run).catch((error: unknown) => {
      if (options.dryRun && error instanceof NoArchive) return run();
      throw error;
    });
  });

/** Called before the archive is opened, so that a mistyped name creates no database. */
function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw badInput(`There is no file ${file}.`);
  if (stats.isDirectory()) {
    const isWorkbook = /\.numbers\/?$/i.test(file);
    throw badInput(
      `${file} is ${isWorkbook ? "a Numbers workbook. Save it as CSV or xlsx" : "a folder"}.`,
    );
  }
  return stats.size;
}

async function importFile(
  db: Database | undefined,
  file: string,
  size: number | undefined,
  { tag: tags, encoding, sheet, ...options }: Options,
): Promise<void> {
  const { importPuzzles } = await import("../transfer/import.js");
  const { openFile } = await import("../transfer/file.js");
  const totals = new Totals(options.update);

  // A bar would draw over what someone is typing.
  const isTyped = file === "-" && process.stdin.isTTY;
  const progress = await startProgress(size, { hidden: isTyped });
  const warn = (message: string) => progress.log(`warning: ${message}\n`);
  // Nothing may be awaited between opening and reading, or a failure to open would go unhandled.
  const stream = file === "-" ? undefined : createReadStream(file);
  const print = async (text: string) => {
    // On a terminal, only the bar's own way of printing keeps clear of it.
    if (progress.isShown && process.stdout.isTTY) progress.log(text);
    else await write(process.stdout, text);
  };
  let isFinished = false;
  try {
    const { columns } = options;
    const opened = await openFile(stream ?? process.stdin, { encoding, warn, sheet, columns });
    if (opened.sheet) await print(`Reading the sheet "${printable(opened.sheet)}"\n`);
    for await (const plan of importPuzzles(db, opened.source, { ...options, tags })) {
      totals.add(plan);
      if (plan.problems.some(({ kind }) => kind !== "warning")) process.exitCode = 1;
      progress.log(plan.problems.map(describeProblem).join(""));
      await print(describeChanges(plan));
      progress.update(stream?.bytesRead ?? 0, totals.summary);
    }
    isFinished = true;
  } finally {
    progress.stop();
    // The import reads ahead, and an open pipe would keep a failed one waiting.
    (stream ?? process.stdin).destroy();
    const ending = options.dryRun ? " (dry run: nothing was saved)" : "";
    if (isFinished && totals.isEmpty) console.error("warning: The input holds no puzzles.");
    if (isFinished) console.log(`${totals.summary}${ending}`);
    else if (!totals.isEmpty) console.log(`Stopped at ${totals.summary}${ending}`);
  }
}

class Totals {
  readonly #rows = { created: 0, updated: 0, "already there": 0, rejected: 0 };
  readonly #records = new Map<string, number>();

  constructor(private readonly showsUpdates = false) {}

  add({ created, updates, alreadyThere, problems, records }: Plan): void {
    this.#rows.created += created.length;
    this.#rows.updated += updates.length;
    this.#rows["already there"] += alreadyThere;
    this.#rows.rejected += problems.filter(({ kind }) => kind === "rejection").length;
    if (records)
      this.#records.set(records.type, (this.#records.get(records.type) ?? 0) + records.rows.length);
  }

  get isEmpty(): boolean {
    return this.#records.size === 0 && Object.values(this.#rows).every((count) => count === 0);
  }

  get summary(): string {
    const rows = Object.entries(this.#rows)
      .filter(([name]) => name !== "updated" || this.showsUpdates)
      .map(([name, count]) => `${formatCount(count)} ${name}`)
      .join(", ");
    return this.#records.size > 0 ? `${rows}; also ${countRecords(this.#records)}` : rows;
  }
}

function describeProblem(problem: RowProblem): string {
  const label = problem.kind === "warning" ? "warning: " : "";
  return `${prefixOf(problem)}${label}${problem.message}\n`;
}

function prefixOf(place: Place): string {
  const name = describePlace(place);
  return name && `${name}: `;
}

function describeChanges({ updates, collection }: Plan): string {
  if (collection) return describeCollection(collection);
  return updates.map((update) => `${prefixOf(update)}${update.message}\n`).join("");
}

function describeCollection({ title, old, added, isReordered, puzzleIds }: CollectionPlan): string {
  const changes = old ? `${formatCount(added)} added${isReordered ? ", reordered" : ""}` : "new";
  return `Collection "${printable(title)}": ${changes}, with ${countPuzzles(puzzleIds.length)}\n`;
}
