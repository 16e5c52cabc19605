// Deleting puzzles, and undoing it.

import { type ForwardRequest, pageSize } from "../archive/paging.js";
import {
  type DeletedPuzzle,
  type Deletion,
  deletePuzzle,
  deletePuzzles,
  openDeleted,
  restorePuzzles,
} from "../archive/puzzles/deleted.js";
import type { Puzzle } from "../puzzles/draft.js";
import { builder } from "./builder.js";
import { CollectionType } from "./collection.js";
import { connectionOf } from "./connection.js";
import { idArgs, PuzzleType } from "./puzzle.js";
import { COST, MAX_BATCH_SIZE } from "./traits.js";

/** The collections that a deletion names are priced as this many. */
const USUAL_COLLECTIONS = 100;
const UNTIL = "Until when `restorePuzzles` can undo it: 30 days from the deletion.";

const DeletePayloadType = builder.objectRef<{ id: string }>("DeletePuzzlePayload").implement({
  description: "The result of a deletion.",
  fields: (t) => ({ deletedId: t.exposeID("id", { description: "The id that the puzzle had." }) }),
});

const LossType = builder.objectRef<Deletion["collections"][number]>("CollectionLoss").implement({
  description: "What a deletion takes from one collection.",
  fields: (t) => ({
    collection: t.expose("collection", { type: CollectionType, description: "The collection." }),
    puzzleCount: t.exposeInt("puzzleCount", { description: "How many of its puzzles go." }),
  }),
});

const DeletionType = builder.objectRef<Deletion>("DeletePuzzlesPayload").implement({
  description: "What a deletion takes from lessons and results.",
  fields: (t) => ({
    deletedIds: t.exposeIDList("deletedIds", {
      description: "Those of the ids that were in the archive, in the order given and each once.",
    }),
    collections: t.expose("collections", {
      type: [LossType],
      description: "The collections that held any of them, oldest first.",
      extensions: { size: USUAL_COLLECTIONS },
    }),
    attemptCount: t.exposeInt("attemptCount", { description: "Players' first attempts at them." }),
    playerCount: t.exposeInt("playerCount", { description: "The players who made those." }),
    restorableUntil: t.expose("restorableUntil", { type: "DateTime", description: UNTIL }),
  }),
});

const RestorePayloadType = builder.objectRef<Puzzle[]>("RestorePuzzlesPayload").implement({
  description: "The result of undoing a deletion.",
  fields: (t) => ({
    puzzles: t.field({
      type: [PuzzleType],
      description: "The puzzles as they are now, in the order given and each once.",
      resolve: (puzzles) => puzzles,
    }),
  }),
});

const DeletedType = builder.objectRef<DeletedPuzzle>("DeletedPuzzle").implement({
  description: "A puzzle that can still be restored.",
  fields: (t) => ({
    puzzle: t.expose("puzzle", {
      type: PuzzleType,
      description: "As it was, but without its collections, its rating and players' attempts.",
    }),
    deletedAt: t.expose("deletedAt", { type: "DateTime", description: "When it was deleted." }),
    restorableUntil: t.expose("restorableUntil", { type: "DateTime", description: UNTIL }),
  }),
});

const DeletedConnectionType = connectionOf(DeletedType, "deleted puzzle");

const idsArgs = builder.args((t) => ({
  ids: t.idList({ required: true, description: "Up to 1,000 puzzles." }),
}));
const countOf = ({ ids }: { ids: unknown[] }): number => Math.min(ids.length, MAX_BATCH_SIZE);
const FOR_EACH_ID = {
  cost: (args: { ids: unknown[] }) => 5 * COST.statement + countOf(args) * COST.rowWritten,
  size: countOf,
};

builder.mutationFields((t) => ({
  deletePuzzle: t.field({
    type: DeletePayloadType,
    description:
      "Remove a puzzle. `restorePuzzles` can undo it for 30 days. An unknown id is `NOT_FOUND`.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: async (_, { id }, { db }) => {
      await deletePuzzle(db, id);
      return { id };
    },
  }),
  deletePuzzles: t.field({
    type: DeletionType,
    description:
      "Remove many puzzles, with their places in collections and their attempts. Unknown ids are left out, so a retry is safe.",
    args: {
      ...idsArgs,
      dryRun: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: "Only tell what would go.",
      }),
    },
    extensions: FOR_EACH_ID,
    resolve: (_, { ids, dryRun }, { db }) => deletePuzzles(db, ids, dryRun),
  }),
  restorePuzzles: t.field({
    type: RestorePayloadType,
    description:
      "Undo deletions, all or none, with the puzzles' places and attempts. A retry is safe. One that was saved anew is `DUPLICATE_PUZZLE`, a full collection is `CONFLICT`, and an unknown id is `NOT_FOUND`.",
    args: idsArgs,
    extensions: FOR_EACH_ID,
    resolve: (_, { ids }, { db }) => restorePuzzles(db, ids),
  }),
}));

builder.queryField("deletedPuzzles", (t) =>
  t.field({
    type: DeletedConnectionType,
    nullable: true,
    description: "The puzzles deleted in the last 30 days, latest first. For the admin.",
    args: {
      first: t.arg.int({ description: "How many: 20 by default, 100 at most." }),
      after: t.arg.string({ description: "Only those after this cursor." }),
    },
    extensions: {
      access: "admin",
      cost: (page: ForwardRequest) => 3 * COST.statement + pageSize(page) * COST.rowRead,
      size: (page: ForwardRequest) => pageSize(page),
    },
    resolve: (_, request, { db }) => openDeleted(db, request),
  }),
);
