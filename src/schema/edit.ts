import { deletePuzzle, updatePuzzle } from "../archive/edit.js";
import type { Puzzle } from "../archive/puzzle.js";
import { builder } from "./builder.js";
import { idArgs, PuzzleType } from "./puzzle.js";
import { TEXT_LIMITS } from "./save.js";
import { COST } from "./traits.js";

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
