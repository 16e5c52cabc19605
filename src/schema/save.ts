// Saving puzzles, changing them and deleting them.

import type { Archive } from "../archive/archive.js";
import { deletePuzzle, updatePuzzle } from "../archive/edit.js";
import type { Puzzle } from "../archive/puzzle.js";
import { draftPuzzle, type PuzzleInput } from "../archive/puzzle.js";
import { type Saved, saveDrafts, savePuzzle } from "../archive/save.js";
import { builder } from "./builder.js";
import { asCoded, InputErrorType, type Outcome, outcomeOf } from "./errors.js";
import { idArgs, PuzzleType } from "./puzzle.js";
import { RulesType, WAITING_HAND } from "./tiles.js";
import { COST } from "./traits.js";

export const TEXT_LIMITS = {
  title: "Up to 200 characters.",
  note: "Up to 2,000 characters.",
  tags: "Up to 20 tags of 40 characters. They are trimmed, put in lower case and de-duplicated.",
};

const SavePuzzleInput = builder.inputType("SavePuzzleInput", {
  description: "A puzzle to save. A hand with no waits is a valid one.",
  fields: (t) => ({
    hand: t.string({ required: true, description: WAITING_HAND }),
    rules: t.field({
      type: RulesType,
      required: true,
      defaultValue: "BASIC",
      description: "What counts as a win.",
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
    error: t.field({
      type: InputErrorType,
      nullable: true,
      description: "Why the input was refused.",
      resolve: ({ error }) => error,
    }),
  }),
});

async function saveEach(archive: Archive, inputs: PuzzleInput[]): Promise<Outcome<Saved>[]> {
  const drafts = inputs.map((input) => outcomeOf(() => draftPuzzle(input)));
  const results = await saveDrafts(
    archive,
    drafts.flatMap(({ value }) => value ?? []),
  );
  return drafts.map(({ error }) => {
    if (error) return { error };
    const result = results.shift();
    return result instanceof Error ? { error: asCoded(result) } : { value: result };
  });
}

builder.mutationFields((t) => ({
  savePuzzle: t.field({
    type: PayloadType,
    description:
      "Store a hand with its waits. Saving it again, in any spelling, returns the first.",
    args: { input: t.arg({ type: SavePuzzleInput, required: true, description: "The puzzle." }) },
    extensions: { cost: COST.statement },
    resolve: (_, { input }, { archive }) => savePuzzle(archive, input),
  }),
  savePuzzles: t.field({
    type: [OutcomeType],
    description: "Store many, and answer in order. A bad input fails only its own item.",
    args: {
      inputs: t.arg({
        type: [SavePuzzleInput],
        required: true,
        description: "Up to 1,000 puzzles.",
      }),
    },
    extensions: {
      cost: ({ inputs }: { inputs: unknown[] }) => COST.statement + inputs.length * COST.rowWritten,
      size: ({ inputs }: { inputs: unknown[] }) => inputs.length,
    },
    resolve: (_, { inputs }, { archive }) => saveEach(archive, inputs),
  }),
}));

const UpdatePuzzleInput = builder.inputType("UpdatePuzzleInput", {
  description: "Changes to a puzzle. An absent field is kept, and a null one cleared.",
  fields: (t) => ({
    id: t.id({ required: true, description: "The puzzle's id." }),
    title: t.string({ description: TEXT_LIMITS.title }),
    note: t.string({ description: TEXT_LIMITS.note }),
    tags: t.stringList({ description: `They replace the old ones. ${TEXT_LIMITS.tags}` }),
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
  }),
});

const DeletePayloadType = builder.objectRef<{ id: string }>("DeletePuzzlePayload").implement({
  description: "The result of a deletion.",
  fields: (t) => ({ deletedId: t.exposeID("id", { description: "The id that the puzzle had." }) }),
});

builder.mutationFields((t) => ({
  updatePuzzle: t.field({
    type: UpdatePayloadType,
    description: "Change a puzzle's title, note or tags. An unknown id is `NOT_FOUND`.",
    args: {
      input: t.arg({ type: UpdatePuzzleInput, required: true, description: "The changes." }),
    },
    extensions: { cost: COST.statement },
    resolve: (_, { input }, { archive }) => updatePuzzle(archive, input.id, input),
  }),
  deletePuzzle: t.field({
    type: DeletePayloadType,
    description: "Remove a puzzle for good. An unknown id is `NOT_FOUND`.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: async (_, { id }, { archive }) => {
      await deletePuzzle(archive, id);
      return { id };
    },
  }),
}));
