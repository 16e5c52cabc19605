// Saving puzzles and changing them.

import { updateCollection } from "../archive/collections/edit.js";
import { findCollection } from "../archive/collections/read.js";
import { notFound } from "../archive/ids.js";
import { type Retagged, tagPuzzles, updatePuzzle } from "../archive/puzzles/edit.js";
import { type Saved, saveDrafts, savePuzzle } from "../archive/puzzles/save.js";
import type { Puzzle } from "../puzzles/draft.js";
import { draftPuzzle, type PuzzleInput } from "../puzzles/draft.js";
import { isCorrection, type PuzzleChanges } from "../puzzles/revise.js";
import { builder } from "./builder.js";
import { COST_OF_EDIT, SKIP_MISSING } from "./collection.js";
import type { Context } from "./context.js";
import { asCoded, InputErrorType, type Outcome, outcomeOf } from "./errors.js";
import { kindField, PUZZLE_HAND, PuzzleType, TEXT_LIMITS } from "./puzzle.js";
import { TableInput } from "./table.js";
import { RulesType, SuitType } from "./tiles.js";
import { COST, type Selects } from "./traits.js";
import { warningsField } from "./warnings.js";

/** A batch is priced at the average search time, while a single save is priced at a slow one. */
const MEAN_ADVICE_COST = COST.advice / 6;

/** One search finds our answer, and one the warnings. */
function searchesFor(input: PuzzleInput, selects: Selects): number {
  if (!input.table && (input.kind !== "DISCARD" || input.rules !== "CHENGDU")) return 0;
  return (
    Number(!(input.table ? input.bestMoves : input.bestDiscards)) + Number(selects("warnings"))
  );
}

/** Checking and classifying a table tries each of its legal moves, and an exchange has up to 165. */
function costOfTable({ table }: PuzzleInput): number {
  if (!table) return 0;
  return table.phase === "EXCHANGE" ? 2_000 : 300;
}

const SavePuzzleInput = builder.inputType("SavePuzzleInput", {
  description: "A puzzle to save. A hand with no waits is a valid one.",
  fields: (t) => ({
    hand: t.string({ description: `${PUZZLE_HAND} It is needed unless there is a \`table\`.` }),
    table: t.field({
      type: TableInput,
      description:
        "Instead of a hand. It makes the puzzle one of the kind `MOVE`, under `CHENGDU`.",
    }),
    kind: t.field(kindField),
    rules: t.field({
      type: RulesType,
      required: true,
      defaultValue: "BASIC",
      description: "What counts as a win.",
    }),
    voidSuit: t.field({
      type: SuitType,
      description:
        "The suit declared void (定缺). A discard puzzle under `CHENGDU` needs one, by default the one suit that its hand lacks.",
    }),
    bestDiscards: t.stringList({
      description: "The answer to a discard puzzle. If absent, the engine's answer is used.",
    }),
    bestMoves: t.stringList({
      description:
        "The answer to a move puzzle: legal moves such as `triplet` or `打5万`. If absent, the engine's best is used, with every move that is too close to call.",
    }),
    title: t.string({ description: TEXT_LIMITS.title }),
    note: t.string({ description: TEXT_LIMITS.note }),
    tags: t.stringList({ description: TEXT_LIMITS.tags }),
  }),
});

const PayloadType = builder.objectRef<Saved>("SavePuzzlePayload").implement({
  description: "The stored puzzle.",
  fields: (t) => ({
    puzzle: t.expose("puzzle", {
      type: PuzzleType,
      description: "The new puzzle, or the one that was there.",
    }),
    created: t.exposeBoolean("created", {
      description: "False if it was there. Then nothing changed.",
    }),
    warnings: t.field(warningsField<Saved>(({ puzzle }) => puzzle)),
  }),
});

const OutcomeType = builder.objectRef<Outcome<Saved>>("SavePuzzleOutcome").implement({
  description: "What became of one input of a batch.",
  fields: (t) => ({
    puzzle: t.field({
      type: PuzzleType,
      nullable: true,
      description: "The new puzzle, or the one that was there. Null if the input was refused.",
      resolve: ({ value }) => value?.puzzle,
    }),
    created: t.boolean({
      description: "Whether this input made the puzzle.",
      resolve: ({ value }) => value?.created ?? false,
    }),
    warnings: t.field(warningsField<Outcome<Saved>>(({ value }) => value?.puzzle)),
    error: t.field({
      type: InputErrorType,
      nullable: true,
      description: "Why the input was refused.",
      resolve: ({ error }) => error,
    }),
  }),
});

async function saveEach(context: Context, inputs: PuzzleInput[]): Promise<Outcome<Saved>[]> {
  const drafts = inputs.map((input) => outcomeOf(() => draftPuzzle(input)));
  const results = await saveDrafts(
    context.db,
    drafts.flatMap(({ value }) => value ?? []),
    context.engine.advise,
  );
  return drafts.map(({ error }) => {
    if (error) return { error };
    const result = results.shift();
    return result instanceof Error ? { error: asCoded(result) } : { value: result };
  });
}

async function saveIntoCollection(
  context: Context,
  inputs: PuzzleInput[],
  id: string,
): Promise<Outcome<Saved>[]> {
  if (!(await findCollection(context.db, id))) throw notFound(id, "collection");
  const outcomes = await saveEach(context, inputs);
  const addPuzzleIds = outcomes.flatMap(({ value }) => value?.puzzle.id ?? []);
  await updateCollection(context.db, id, { addPuzzleIds, skipMissing: true });
  return outcomes;
}

interface BatchArgs {
  inputs: PuzzleInput[];
  collectionId?: string | null;
}

builder.mutationFields((t) => ({
  savePuzzle: t.field({
    type: PayloadType,
    description:
      "Store a hand with its answer. Saving a duplicate, in any notation, returns the existing puzzle.",
    args: { input: t.arg({ type: SavePuzzleInput, required: true, description: "The puzzle." }) },
    extensions: {
      cost: ({ input }: { input: PuzzleInput }, _, selects) =>
        COST.statement + searchesFor(input, selects) * COST.advice,
    },
    resolve: (_, { input }, context) => savePuzzle(context.db, input, context.engine.advise),
  }),
  savePuzzles: t.field({
    type: [OutcomeType],
    description:
      "Store many puzzles, and return the results in the same order. A bad input fails only its own item.",
    args: {
      inputs: t.arg({
        type: [SavePuzzleInput],
        required: true,
        description: "Up to 1,000 puzzles.",
      }),
      collectionId: t.arg.id({
        description:
          "A collection to add them to, new or not. If they do not all fit, they are saved but none is added, and that is an error.",
      }),
    },
    extensions: {
      cost: ({ inputs, collectionId }: BatchArgs, _, selects) =>
        inputs.reduce<number>(
          (sum, input) =>
            sum +
            COST.rowWritten +
            costOfTable(input) +
            searchesFor(input, selects) * MEAN_ADVICE_COST,
          COST.statement + (collectionId == null ? 0 : COST.statement + COST_OF_EDIT),
        ),
      size: ({ inputs }: { inputs: unknown[] }) => inputs.length,
    },
    resolve: (_, { inputs, collectionId }, context) =>
      collectionId == null
        ? saveEach(context, inputs)
        : saveIntoCollection(context, inputs, collectionId),
  }),
}));

const UpdatePuzzleInput = builder.inputType("UpdatePuzzleInput", {
  description: "Changes to a puzzle. An absent field is kept, and a null one cleared.",
  fields: (t) => ({
    id: t.id({ required: true, description: "The puzzle's id." }),
    hand: t.string({ description: "A corrected hand, for the same kind of puzzle." }),
    rules: t.field({ type: RulesType, description: "What counts as a win." }),
    voidSuit: t.field({ type: SuitType, description: "Null gives the default of `savePuzzle`." }),
    bestDiscards: t.stringList({
      description:
        "Null resets it to the engine's answer. So does changing the hand, rules or void suit without giving this field.",
    }),
    table: t.field({
      type: TableInput,
      description: "A corrected table. A puzzle that had none becomes one of the kind `MOVE`.",
    }),
    bestMoves: t.stringList({
      description:
        "Null resets it to the engine's answer. So does changing the table without giving this field.",
    }),
    keepAttempts: t.boolean({
      description:
        "If only the answer changes, mark the players' attempts again instead of dropping them. Ratings stay as they are.",
    }),
    title: t.string({ description: TEXT_LIMITS.title }),
    note: t.string({ description: TEXT_LIMITS.note }),
    tags: t.stringList({ description: `They replace the old ones. ${TEXT_LIMITS.tags}` }),
    addTags: t.stringList({ description: "Those that it lacks follow its own." }),
    removeTags: t.stringList({ description: "These are taken off, before any are added." }),
  }),
});

const UpdatePayloadType = builder.objectRef<Puzzle>("UpdatePuzzlePayload").implement({
  description: "The result of a change.",
  fields: (t) => ({
    puzzle: t.field({
      type: PuzzleType,
      description: "The puzzle as it is now.",
      resolve: (puzzle) => puzzle,
    }),
    warnings: t.field(warningsField<Puzzle>((puzzle) => puzzle)),
  }),
});

const TagPuzzlesInput = builder.inputType("TagPuzzlesInput", {
  description: "Tags to give to puzzles and to take from them.",
  fields: (t) => ({
    ids: t.idList({ required: true, description: "Up to 1,000 puzzles." }),
    add: t.stringList({ description: `They follow each puzzle's own. ${TEXT_LIMITS.tags}` }),
    remove: t.stringList({ description: "In any letter case." }),
    skipMissing: t.boolean(SKIP_MISSING),
  }),
});

const TagPayloadType = builder.objectRef<Retagged>("TagPuzzlesPayload").implement({
  description: "The result of retagging.",
  fields: (t) => ({
    puzzles: t.field({
      type: [PuzzleType],
      description: "The puzzles as they are now, in the order given and each once.",
      resolve: ({ puzzles }) => puzzles,
    }),
    changedCount: t.exposeInt("changedCount", {
      description: "How many of them had other tags before.",
    }),
  }),
});

builder.mutationFields((t) => ({
  updatePuzzle: t.field({
    type: UpdatePayloadType,
    description:
      "Change a puzzle. A new position drops its attempts, and so does a new answer without `keepAttempts`. An unknown id is `NOT_FOUND`, and a change that would duplicate another puzzle is `DUPLICATE_PUZZLE`.",
    args: {
      input: t.arg({ type: UpdatePuzzleInput, required: true, description: "The changes." }),
    },
    extensions: {
      cost: ({ input }: { input: PuzzleChanges }, _, selects) =>
        COST.statement + (Number(isCorrection(input)) + Number(selects("warnings"))) * COST.advice,
    },
    resolve: (_, { input }, context) =>
      updatePuzzle(context.db, input.id, input, context.engine.advise),
  }),
  tagPuzzles: t.field({
    type: TagPayloadType,
    description:
      "Retag many puzzles, or none of them if one is unknown or would get too many tags.",
    args: { input: t.arg({ type: TagPuzzlesInput, required: true, description: "The changes." }) },
    extensions: {
      cost: ({ input }: { input: { ids: string[] } }) =>
        COST.statement + input.ids.length * COST.rowWritten,
      size: ({ input }: { input: { ids: string[] } }) => input.ids.length,
    },
    resolve: (_, { input }, { db }) => tagPuzzles(db, input.ids, input),
  }),
}));
