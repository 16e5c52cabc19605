import { Command, InvalidArgumentError } from "commander";
import type { Database } from "../db/database.js";
import { badInput } from "../mahjong/errors.js";
import type { Rules } from "../mahjong/rules.js";
import type { PuzzleKind } from "../puzzles/kinds.js";
import { explainShortfall } from "../puzzles/spec.js";
import { withArchive } from "./archive.js";
import {
  difficultyOption,
  kindOption,
  type PuzzleOptions,
  repeatedOption,
  rulesOption,
  themeOption,
  waitCountOption,
} from "./options.js";
import { countPuzzles, startProgress } from "./output.js";

/** The range of GraphQL's Int, so that a seed works in both places. */
const SEED_LIMIT = 2 ** 31;

interface Options extends PuzzleOptions {
  readonly count: number;
  readonly rules: Rules;
  readonly kind?: PuzzleKind;
  readonly collection?: string;
  readonly tileCount?: number;
  readonly wildcards?: number;
  readonly seed?: number;
}

export const generateCommand = new Command("generate")
  .description("make new puzzles to order and save them")
  .requiredOption("-c, --count <number>", "how many to make", (typed) =>
    wholeNumber(typed, 1, Number.MAX_SAFE_INTEGER),
  )
  .addOption(rulesOption("BASIC"))
  .addOption(kindOption("what they ask for (default: WAITS); MOVE is always under CHENGDU"))
  .addOption(waitCountOption())
  .addOption(difficultyOption())
  .addOption(themeOption())
  .option(
    "--tile-count <number>",
    "4, 7 or 10 for parts of hands, and one more for DISCARD",
    (typed) => wholeNumber(typed, 4, 14),
  )
  .option("--wildcards <number>", "how many of the tiles are wildcards", (typed) =>
    wholeNumber(typed, 0, 4),
  )
  .addOption(repeatedOption("-t, --tag <tag>", "add a tag to each puzzle"))
  .option("--collection <title>", "add them to this collection, or to a new one")
  .option("--seed <number>", "gives the same puzzles on the same archive", (typed) =>
    wholeNumber(typed, -SEED_LIMIT, SEED_LIMIT - 1),
  )
  .action(generate);

async function generate(options: Options): Promise<void> {
  const { generatePuzzles, randomSeed } = await import("../archive/puzzles/generate.js");
  const { addToCollection } = await import("../archive/collections/edit.js");
  const { theme: themes, tag: tags, seed = randomSeed(), collection, ...rest } = options;
  const order = { ...rest, themes, tags, seed };

  await withArchive("create", async (db) => {
    if (collection !== undefined) await checkRoom(db, collection, order.count);
    const progress = await startProgress(order.count);
    let made = 0;
    try {
      for await (const puzzles of generatePuzzles(db, order)) {
        made += puzzles.length;
        progress.update(made, countPuzzles(made));
        if (collection === undefined || puzzles.length === 0) continue;
        const ids = puzzles.map(({ id }) => id);
        const leftOut = await addToCollection(db, collection, ids);
        if (leftOut.length > 0) {
          throw badInput(
            `The collection filled up meanwhile. Saved but not added: ${leftOut.join(", ")}.`,
          );
        }
      }
    } finally {
      progress.stop();
    }
    console.log(`Generated ${countPuzzles(made)} with seed ${seed}`);
    if (made < order.count) console.log(`The order is exhausted. ${explainShortfall(order)}`);
  });
}

/** Checked first, so that no puzzle is generated that the collection has no room for. */
async function checkRoom(db: Database, title: string, count: number): Promise<void> {
  const { MAX_COLLECTION_SIZE } = await import("../archive/collections/read.js");
  const { findMembers } = await import("../archive/collections/edit.js");
  const { readCollection } = await import("../transfer/cells.js");
  if (!readCollection(title)) throw badInput("--collection needs a title.");
  const room = MAX_COLLECTION_SIZE - ((await findMembers(db, title))?.puzzleIds.length ?? 0);
  if (count <= room) return;
  throw badInput(
    `A collection holds at most ${MAX_COLLECTION_SIZE} puzzles, and this one has room for ${room}. Lower --count.`,
  );
}

function wholeNumber(typed: string, min: number, max: number): number {
  const value = /^-?(\d+|\d{1,3}([,_]\d{3})+)$/.test(typed)
    ? Number(typed.replace(/[,_]/g, ""))
    : NaN;
  if (value >= min && value <= max) return value;
  const upTo = max === Number.MAX_SAFE_INTEGER ? "up" : `to ${max}`;
  throw new InvalidArgumentError(`Write a whole number from ${min} ${upTo}.`);
}
