import { Command, InvalidArgumentError } from "commander";
import type { Rules } from "../mahjong/rules.js";
import { explainShortfall } from "../puzzles/spec.js";
import { withArchive } from "./archive.js";
import {
  difficultyOption,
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
  .addOption(waitCountOption())
  .addOption(difficultyOption())
  .addOption(themeOption())
  .option("--tile-count <number>", "4, 7 or 10 for parts of hands (default: 13)", (typed) =>
    wholeNumber(typed, 4, 13),
  )
  .option("--wildcards <number>", "how many of the tiles are wildcards", (typed) =>
    wholeNumber(typed, 0, 4),
  )
  .addOption(repeatedOption("-t, --tag <tag>", "add a tag to each puzzle"))
  .option("--seed <number>", "gives the same puzzles on the same archive", (typed) =>
    wholeNumber(typed, -SEED_LIMIT, SEED_LIMIT - 1),
  )
  .action(generate);

async function generate(options: Options): Promise<void> {
  const { generatePuzzles, randomSeed } = await import("../archive/generate.js");
  const { theme: themes, tag: tags, seed = randomSeed(), ...rest } = options;
  const order = { ...rest, themes, tags, seed };

  await withArchive("create", async (archive) => {
    const progress = await startProgress(order.count);
    let made = 0;
    try {
      for await (const puzzles of generatePuzzles(archive, order)) {
        made += puzzles.length;
        progress.update(made, countPuzzles(made));
      }
    } finally {
      progress.stop();
    }
    console.log(`Generated ${countPuzzles(made)} with seed ${seed}`);
    if (made < order.count) console.log(`The order is exhausted. ${explainShortfall(order)}`);
  });
}

function wholeNumber(typed: string, min: number, max: number): number {
  const value = /^-?(\d+|\d{1,3}([,_]\d{3})+)$/.test(typed)
    ? Number(typed.replace(/[,_]/g, ""))
    : NaN;
  if (value >= min && value <= max) return value;
  const upTo = max === Number.MAX_SAFE_INTEGER ? "up" : `to ${max}`;
  throw new InvalidArgumentError(`Write a whole number from ${min} ${upTo}.`);
}
