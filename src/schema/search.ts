// Finding puzzles: the filter, pages of matches, and a random match.

import { pageSize } from "../archive/paging.js";
import type { PuzzleFilter } from "../archive/search/filter.js";
import type { PuzzleOrder } from "../archive/search/order.js";
import { openPage, type PageRequest } from "../archive/search/page.js";
import { randomPuzzle } from "../archive/search/random.js";
import { builder, describedEnum } from "./builder.js";
import { connectionOf } from "./connection.js";
import type { Context } from "./context.js";
import { PuzzleKindType, PuzzleType, ThemeType } from "./puzzle.js";
import { RulesType } from "./tiles.js";
import { COST, costOfPass, type Selects } from "./traits.js";

export const IntRangeInput = builder.inputType("IntRange", {
  description: "A range of whole numbers, ends included. An absent end is open.",
  fields: (t) => ({
    min: t.int({ description: "The lowest." }),
    max: t.int({ description: "The highest." }),
  }),
});

const PuzzleFilterInput = builder.inputType("PuzzleFilter", {
  description: "Every condition must hold, and every item of a list but `kinds` and `anyTags`.",
  fields: (t) => ({
    rules: t.field({ type: RulesType, description: "Saved under these rules." }),
    waitCount: t.field({ type: IntRangeInput, description: "With this many waits." }),
    difficulty: t.field({ type: IntRangeInput, description: "Of this difficulty." }),
    themes: t.field({ type: [ThemeType], description: "With all of these themes." }),
    tags: t.stringList({ description: "With all of these tags, in any letter case." }),
    anyTags: t.stringList({ description: "With at least one of these tags." }),
    kinds: t.field({
      type: [PuzzleKindType],
      description: "Of any of these kinds. `WAITS` alone if absent, also when there is no filter.",
    }),
    waitsOn: t.stringList({ description: "Waiting on all of these tiles, in any notation." }),
    search: t.string({ description: "Literal text in the title or the note, in any letter case." }),
  }),
});

export const filterArgs = builder.args((t) => ({
  filter: t.field({
    type: PuzzleFilterInput,
    description: "Which puzzles count. If absent, all of the kind `WAITS`.",
  }),
}));

/** The cost of one pass through the archive, or undefined if an index answers the filter. */
export function costOfScan(
  filter: PuzzleFilter | null | undefined,
  context: Context,
): number | undefined {
  if (filter?.search) return costOfPass("search", context);
  const tagCount = (filter?.tags?.length ?? 0) + (filter?.anyTags?.length ?? 0);
  const mayScan = filter?.waitsOn?.length || tagCount > 1;
  return mayScan ? costOfPass("scan", context) : undefined;
}

const PuzzleOrderType = describedEnum<PuzzleOrder>(
  "PuzzleOrder",
  "How to sort puzzles. Equals come newest first.",
  {
    NEWEST: "Latest `createdAt` first.",
    OLDEST: "Earliest `createdAt` first.",
    EASIEST: "Lowest difficulty first.",
    HARDEST: "Highest difficulty first.",
    MOST_WAITS: "Most waits first.",
  },
);

export const PuzzleConnectionType = connectionOf(PuzzleType);

/** The puzzles, their count and the check for a previous page each take a statement, if selected. */
function costOfPage(request: PageRequest, context: Context, selects: Selects): number {
  const scan = costOfScan(request.filter, context);
  const read = scan ?? COST.statement;
  const isListed = selects("nodes") || selects("edges") || selects("pageInfo");
  const checksPreviousPage =
    (request.after && selects("pageInfo", "hasPreviousPage")) ||
    (request.before && selects("pageInfo", "hasNextPage"));
  return (
    (isListed ? read + pageSize(request) * COST.rowRead : 1) +
    (checksPreviousPage ? read : 0) +
    (selects("totalCount") ? (scan ?? costOfPass("count", context)) : 0)
  );
}

/** When matches are rare, one scan counts them and a second finds the chosen one. */
function costOfRandomPick({ filter }: Pick<PageRequest, "filter">, context: Context): number {
  return COST.statement + 2 * (costOfScan(filter, context) ?? 0);
}

builder.queryFields((t) => ({
  puzzles: t.field({
    type: PuzzleConnectionType,
    description: "Search the archive. Pages neither skip nor repeat while others write.",
    args: {
      ...filterArgs,
      orderBy: t.arg({
        type: PuzzleOrderType,
        required: true,
        defaultValue: "NEWEST",
        description: "The order.",
      }),
      first: t.arg.int({ description: "How many, from the start: 20 by default, 100 at most." }),
      after: t.arg.string({ description: "Only those after this cursor." }),
      last: t.arg.int({ description: "How many, from the end: 100 at most. Not with `first`." }),
      before: t.arg.string({ description: "Only those before this cursor." }),
    },
    extensions: { cost: costOfPage, size: (request: PageRequest) => pageSize(request) },
    resolve: (_, request, { db }) => openPage(db, request),
  }),
  randomPuzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description: "Any one of the matches, each as likely as the others. Null if there is none.",
    args: {
      ...filterArgs,
      exclude: t.arg.idList({
        description: "Up to 1,000 puzzles to pass over, such as those just played.",
      }),
    },
    extensions: { cost: costOfRandomPick },
    resolve: (_, { filter, exclude }, { db }) => randomPuzzle(db, filter, exclude ?? []),
  }),
}));
