// Puzzles and results as CSV files, for a teacher who has no terminal.

import { type Collection, findCollectionByTitle } from "../archive/collections/read.js";
import { streamCollection, streamPuzzles } from "../archive/files/stream.js";
import { answersIn, countPupilsIn } from "../archive/players/given.js";
import { type PuzzleFilter, toCriteria } from "../archive/search/filter.js";
import { countMatches } from "../archive/search/matches.js";
import { CodedError } from "../mahjong/errors.js";
import type { Puzzle } from "../puzzles/draft.js";
import { exportPuzzles } from "../transfer/export.js";
import { exportResults, type Language } from "../transfer/results.js";
import { builder, describedEnum } from "./builder.js";
import { CollectionType } from "./collection.js";
import type { Context } from "./context.js";
import { costOfScan, filterArgs } from "./search.js";
import { COST, costOfPass } from "./traits.js";

const MAX_PUZZLES = 3_000;
/** A response may have 8 MB. */
const MAX_BYTES = 7_000_000;
/** Pupils times puzzles. */
const MAX_RESULTS = 100_000;

const COST_PER_PUZZLE = 60;
const COST_PER_RESULT = 4;

function tooLarge(limit: number, unit: string, command = "export"): CodedError {
  const message = `A download may have at most ${limit.toLocaleString("en")} ${unit}. For more, run "chengdu-mahjong ${command}" on the server.`;
  return new CodedError("LIMIT_EXCEEDED", message, { reason: "DOWNLOAD", limit });
}

async function toFile(pieces: AsyncIterable<string>): Promise<string> {
  let file = "";
  let bytes = 0;
  for await (const piece of pieces) {
    bytes += Buffer.byteLength(JSON.stringify(piece));
    if (bytes > MAX_BYTES) throw tooLarge(MAX_BYTES, "bytes");
    file += piece;
  }
  return file;
}

async function puzzlesIn(collection: Collection, { db, spend }: Context): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for await (const batch of streamCollection(db, collection, {})) puzzles.push(...batch);
  spend(puzzles.length * COST_PER_PUZZLE);
  return puzzles;
}

builder.queryField("puzzlesCsv", (t) =>
  t.string({
    nullable: true,
    description:
      "The matches, oldest first, as CSV that Excel opens and `import` reads. Past 3,000 puzzles or 7 MB, it is `LIMIT_EXCEEDED`. For the admin.",
    args: filterArgs,
    extensions: {
      access: "admin",
      cost: ({ filter }: { filter?: PuzzleFilter | null }, context) =>
        2 * (costOfScan(filter, context) ?? costOfPass("count", context)),
    },
    async resolve(_, { filter }, { db, spend }) {
      const criteria = toCriteria(filter);
      const count = await countMatches(db, criteria);
      if (count > MAX_PUZZLES) throw tooLarge(MAX_PUZZLES, "puzzles");
      spend(count * COST_PER_PUZZLE);
      return toFile(
        exportPuzzles(streamPuzzles(db, { ...filter, kinds: criteria.kinds }), "download"),
      );
    },
  }),
);

const LanguageType = describedEnum<Language>("Language", "The language of a file for people.", {
  ENGLISH: "English, with tiles such as `7T`.",
  CHINESE: "Simplified Chinese, with tiles such as `七条`.",
});

builder.objectFields(CollectionType, (t) => ({
  puzzlesCsv: t.string({
    nullable: true,
    description: "Its puzzles in order, as CSV that Excel opens and `import` reads. For the admin.",
    extensions: { access: "admin", cost: 2 * COST.statement },
    async resolve(collection, _, context) {
      // An import fills the oldest collection with a title, so a later one goes without its own.
      const oldest = await findCollectionByTitle(context.db, collection.title);
      const title = oldest?.id === collection.id ? collection.title : undefined;
      return toFile(exportPuzzles([await puzzlesIn(collection, context)], "download", title));
    },
  }),
  resultsCsv: t.string({
    nullable: true,
    description:
      "A row for each player who has tried any of it, with their totals, and for each puzzle their first answer and 1 if it was right or 0. Past 100,000 players times puzzles, it is `LIMIT_EXCEEDED`. For the admin.",
    args: {
      language: t.arg({
        type: LanguageType,
        required: true,
        defaultValue: "ENGLISH",
        description: "Of the headings and the answers.",
      }),
    },
    extensions: { access: "admin", cost: 3 * COST.statement },
    async resolve(collection, { language }, context) {
      const { db, spend } = context;
      const puzzles = await puzzlesIn(collection, context);
      const results = puzzles.length * (await countPupilsIn(db, collection.seq));
      if (results > MAX_RESULTS)
        throw tooLarge(MAX_RESULTS, "players times puzzles", "export --everything");
      spend(results * COST_PER_RESULT);
      return exportResults(puzzles, await answersIn(db, collection.seq), language);
    },
  }),
}));
