import type { PuzzleFilter } from "../archive/search/filter.js";
import { builder, type Context } from "./builder.js";
import { ThemeType } from "./puzzle.js";
import { RulesType } from "./tiles.js";
import { costOfPass } from "./traits.js";

export const IntRangeInput = builder.inputType("IntRange", {
  description: "A range of whole numbers, ends included. An absent end is open.",
  fields: (t) => ({
    min: t.int({ description: "The lowest." }),
    max: t.int({ description: "The highest." }),
  }),
});

const PuzzleFilterInput = builder.inputType("PuzzleFilter", {
  description: "Every condition must hold, and every item of a list.",
  fields: (t) => ({
    rules: t.field({ type: RulesType, description: "Saved under these rules." }),
    waitCount: t.field({ type: IntRangeInput, description: "With this many waits." }),
    difficulty: t.field({ type: IntRangeInput, description: "Of this difficulty." }),
    themes: t.field({ type: [ThemeType], description: "With all of these themes." }),
    tags: t.stringList({ description: "With all of these tags, in any letter case." }),
    waitsOn: t.stringList({ description: "Waiting on all of these tiles, in any notation." }),
    search: t.string({ description: "Literal text in the title or the note, in any letter case." }),
  }),
});

export const filterArgs = builder.args((t) => ({
  filter: t.field({ type: PuzzleFilterInput, description: "Which puzzles count. All, if absent." }),
}));

/** The cost of one pass through the archive, or undefined if an index answers the filter. */
export function costOfScan(
  filter: PuzzleFilter | null | undefined,
  context: Context,
): number | undefined {
  if (filter?.search) return costOfPass("search", context);
  const mayScan = filter?.waitsOn?.length || (filter?.tags?.length ?? 0) > 1;
  return mayScan ? costOfPass("scan", context) : undefined;
}
