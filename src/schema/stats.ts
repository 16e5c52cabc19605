import {
  type Count,
  openStats,
  type ShelfStats,
  type Stats,
  TOP_TAG_COUNT,
} from "../archive/search/stats.js";
import { builder } from "./builder.js";
import { PuzzleKindType } from "./puzzle.js";
import { costOfPass } from "./traits.js";

const CountType = builder.objectRef<Count>("Tally").implement({
  description: "How many puzzles share a value. A value that none has is left out.",
  fields: (t) => ({
    key: t.exposeString("key", { description: "The value, as text." }),
    count: t.exposeInt("count", { description: "How many have it." }),
  }),
});

const StatsType = builder.objectRef<Stats>("ArchiveStats").implement({
  description: "What the archive holds.",
  fields: (t) => {
    const counts = (key: Exclude<keyof ShelfStats, "total">, description: string) =>
      t.field({
        type: [CountType],
        description,
        resolve: async (stats) => (await stats.shelves())[key],
      });
    return {
      total: t.int({
        description: "The number of puzzles.",
        resolve: async (stats) => (await stats.shelves()).total,
      }),
      byWaitCount: counts("byWaitCount", "Fewest waits first."),
      byDifficulty: counts("byDifficulty", "Easiest first."),
      byTheme: counts(
        "byTheme",
        "In the order of `Theme`. A puzzle counts once for each of its themes.",
      ),
      topTags: t.field({
        type: [CountType],
        description: `The ${TOP_TAG_COUNT} most used tags, most used first.`,
        resolve: (stats) => stats.tags(),
      }),
    };
  },
});

builder.queryField("archiveStats", (t) =>
  t.field({
    type: StatsType,
    description: "Counts over the whole archive.",
    args: {
      kinds: t.arg({
        type: [PuzzleKindType],
        description: "The kinds to count. `WAITS` alone if absent.",
      }),
    },
    extensions: { cost: (_, context) => costOfPass("stats", context), size: TOP_TAG_COUNT },
    resolve: (_, { kinds }, { db }) => openStats(db, kinds),
  }),
);
