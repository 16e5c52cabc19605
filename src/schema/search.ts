// Finding puzzles: the filter, pages of matches, and a random match.
import type { Puzzle } from "../archive/puzzle.js";
import type { PuzzleFilter } from "../archive/search/filter.js";
import { cursorOf, type PuzzleOrder } from "../archive/search/order.js";
import {
  DEFAULT_PAGE_SIZE,
  MAX_PAGE_SIZE,
  openPage,
  type Page,
  type PageRequest,
} from "../archive/search/page.js";
import { randomPuzzle } from "../archive/search/random.js";
import { builder, type Context, describedEnum } from "./builder.js";
import { PuzzleType, ThemeType } from "./puzzle.js";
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

const filterArgs = builder.args((t) => ({
  filter: t.field({ type: PuzzleFilterInput, description: "Which puzzles count. All, if absent." }),
}));

/** The cost of one pass through the archive, or undefined if an index answers the filter. */
function costOfScan(filter: PuzzleFilter | null | undefined, context: Context): number | undefined {
  if (filter?.search) return costOfPass("search", context);
  const mayScan = filter?.waitsOn?.length || (filter?.tags?.length ?? 0) > 1;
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

async function cursorAt(page: Page, index: number): Promise<string | null> {
  const puzzle = (await page.puzzles()).at(index);
  return puzzle ? cursorOf(puzzle, page.order) : null;
}

const PageInfoType = builder.objectRef<Page>("PageInfo").implement({
  description: "Where a page lies among all the matches.",
  fields: (t) => ({
    hasNextPage: t.boolean({
      description: "Whether matches follow this page.",
      resolve: (page) => page.hasNextPage(),
    }),
    hasPreviousPage: t.boolean({
      description: "Whether matches precede it.",
      resolve: (page) => page.hasPreviousPage(),
    }),
    startCursor: t.string({
      nullable: true,
      description: "Pass it as `before` for the previous page. Null on an empty page.",
      resolve: (page) => cursorAt(page, 0),
    }),
    endCursor: t.string({
      nullable: true,
      description: "Pass it as `after` for the next page. Null on an empty page.",
      resolve: (page) => cursorAt(page, -1),
    }),
  }),
});

const EdgeType = builder.objectRef<{ node: Puzzle; order: PuzzleOrder }>("PuzzleEdge").implement({
  description: "A puzzle and its place in the order.",
  fields: (t) => ({
    cursor: t.string({
      description: "Opaque. It holds for this order, also after the puzzle is deleted.",
      resolve: ({ node, order }) => cursorOf(node, order),
    }),
    node: t.expose("node", { type: PuzzleType, description: "The puzzle." }),
  }),
});

const ConnectionType = builder.objectRef<Page>("PuzzleConnection").implement({
  description: "One page of puzzles.",
  fields: (t) => ({
    edges: t.field({
      type: [EdgeType],
      description: "The puzzles with their cursors.",
      resolve: async (page) => (await page.puzzles()).map((node) => ({ node, order: page.order })),
    }),
    nodes: t.field({
      type: [PuzzleType],
      description: "The puzzles.",
      resolve: (page) => page.puzzles(),
    }),
    pageInfo: t.field({
      type: PageInfoType,
      description: "How to get the pages around it.",
      resolve: (page) => page,
    }),
    totalCount: t.int({
      description: "The matches on all pages. Counted only when selected.",
      resolve: (page) => page.totalCount(),
    }),
  }),
});

/** A size out of range is left to the resolver, which names the argument. */
function sizeOf({ first, last }: PageRequest): number {
  return Math.max(0, Math.min(first ?? last ?? DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE));
}

/** The puzzles, their count and the look behind the cursor each take a statement, if selected. */
function costOfPage(request: PageRequest, context: Context, selects: Selects): number {
  const scan = costOfScan(request.filter, context);
  const read = scan ?? COST.statement;
  const isListed = selects("nodes") || selects("edges") || selects("pageInfo");
  const looksBehind =
    (request.after && selects("pageInfo", "hasPreviousPage")) ||
    (request.before && selects("pageInfo", "hasNextPage"));
  return (
    (isListed ? read + sizeOf(request) * COST.rowRead : 1) +
    (looksBehind ? read : 0) +
    (selects("totalCount") ? (scan ?? costOfPass("count", context)) : 0)
  );
}

/** When matches are rare, one scan counts them and a second finds the chosen one. */
function costOfRandomPick({ filter }: Pick<PageRequest, "filter">, context: Context): number {
  return COST.statement + 2 * (costOfScan(filter, context) ?? 0);
}

builder.queryFields((t) => ({
  puzzles: t.field({
    type: ConnectionType,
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
    extensions: { cost: costOfPage, size: sizeOf },
    resolve: (_, request, { archive }) => openPage(archive, request),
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
    resolve: (_, { filter, exclude }, { archive }) => randomPuzzle(archive, filter, exclude ?? []),
  }),
}));
