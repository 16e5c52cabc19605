import { type GenerateRequest, generatePuzzles, randomSeed } from "../archive/puzzles/generate.js";
import { badField } from "../mahjong/errors.js";
import type { Puzzle } from "../puzzles/draft.js";
import { conflictIn, explainShortfall } from "../puzzles/spec.js";
import { builder } from "./builder.js";
import type { Context } from "./context.js";
import { kindField, PuzzleType, TEXT_LIMITS, ThemeType } from "./puzzle.js";
import { IntRangeInput } from "./search.js";
import { RulesType } from "./tiles.js";
import { COST, MAX_BATCH_SIZE } from "./traits.js";

/**
 * What one request may do. A discard puzzle typically takes three or four searches, and a move puzzle
 * forty. They run on other threads, so the price is below their time.
 */
const LIMITS = {
  WAITS: { count: MAX_BATCH_SIZE, costEach: 0, searches: 0, searchesEach: 0 },
  DISCARD: { count: 200, costEach: 900, searches: 150, searchesEach: 5 },
  MOVE: { count: 50, costEach: 3_600, searches: 1_000, searchesEach: 60 },
};

interface Generated {
  readonly puzzles: Puzzle[];
  readonly seed: number;
  readonly exhausted: boolean;
  readonly reason: string | null;
}

const GeneratePuzzlesInput = builder.inputType("GeneratePuzzlesInput", {
  description: "A request to generate puzzles.",
  fields: (t) => ({
    count: t.int({
      required: true,
      description: "How many: 1 to 1,000, or to 200 discard puzzles, or to 50 move puzzles.",
    }),
    kind: t.field(kindField),
    rules: t.field({
      type: RulesType,
      required: true,
      defaultValue: "BASIC",
      description: "What counts as a win. Move puzzles are always under CHENGDU.",
    }),
    seed: t.int({
      description: "The same seed on the same archive gives the same puzzles. Random if absent.",
    }),
    waitCount: t.field({ type: IntRangeInput, description: "With this many waits." }),
    difficulty: t.field({ type: IntRangeInput, description: "Of this difficulty." }),
    themes: t.field({ type: [ThemeType], description: "With all of these themes." }),
    tileCount: t.int({
      description:
        "13, or 4, 7 or 10 for parts of hands, which suit a beginner. One more for discard puzzles. Not for move puzzles.",
    }),
    wildcards: t.int({
      description: "How many of each hand's tiles are wildcards: 0 to 4. Not for move puzzles.",
    }),
    tags: t.stringList({ description: `Given to each puzzle. ${TEXT_LIMITS.tags}` }),
  }),
});

const PayloadType = builder.objectRef<Generated>("GeneratePuzzlesPayload").implement({
  description: "The result of generating puzzles.",
  fields: (t) => ({
    puzzles: t.expose("puzzles", {
      type: [PuzzleType],
      description: "The new puzzles, already saved.",
    }),
    seed: t.exposeInt("seed", { description: "The seed that was used." }),
    exhausted: t.exposeBoolean("exhausted", {
      description:
        "Whether fewer than `count` puzzles were found within the work that one request may do.",
    }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "Why fewer were found. Null unless `exhausted` is true.",
    }),
  }),
});

function limitsOf({ kind }: GenerateRequest): (typeof LIMITS)["WAITS"] {
  return LIMITS[kind ?? "WAITS"];
}

function sizeOf({ input }: { input: GenerateRequest }): number {
  return Math.max(0, Math.min(input.count, limitsOf(input).count));
}

async function generate(context: Context, request: GenerateRequest): Promise<Generated> {
  const { count: most, searches, searchesEach } = limitsOf(request);
  if (request.count < 1 || request.count > most) {
    const range = `from 1 to ${most.toLocaleString("en")}`;
    throw badField("count", `must be ${range}. The generate command has no such limit.`);
  }
  const puzzles: Puzzle[] = [];
  const maxSearches = searches + searchesEach * request.count;
  const limited = { ...request, maxSearches };
  for await (const batch of generatePuzzles(context.db, limited, context.engine.advise))
    puzzles.push(...batch);
  const exhausted = puzzles.length < request.count;
  return {
    puzzles,
    seed: request.seed,
    exhausted,
    reason: exhausted ? shortfallReason(limited) : null,
  };
}

function shortfallReason(request: GenerateRequest): string {
  if (!request.maxSearches || conflictIn(request)) return explainShortfall(request);
  return `${explainShortfall(request)} This request could weigh at most ${request.maxSearches} hands, so another request, or the generate command, may find more.`;
}

builder.mutationField("generatePuzzles", (t) =>
  t.field({
    type: PayloadType,
    description:
      "Make and save varied puzzles. No two are one hand with suits swapped or ranks mirrored. Move puzzles are mined from played rounds.",
    args: {
      input: t.arg({
        type: GeneratePuzzlesInput,
        required: true,
        description: "What to generate.",
      }),
    },
    extensions: {
      cost: (args: { input: GenerateRequest }) =>
        COST.generate + sizeOf(args) * limitsOf(args.input).costEach,
      size: sizeOf,
    },
    resolve: (_, { input }, context) =>
      generate(context, { ...input, seed: input.seed ?? randomSeed() }),
  }),
);
