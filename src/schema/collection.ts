import {
  type CollectionChanges,
  createCollection,
  deleteCollection,
  updateCollection,
} from "../archive/collections/edit.js";
import {
  type Collection,
  countEntries,
  findCollection,
  findCollectionsOf,
  findEntries,
  MAX_COLLECTION_SIZE,
  openCollections,
  openPuzzlesOf,
} from "../archive/collections/read.js";
import type { ForwardRequest } from "../archive/paging.js";
import { MAX_PAGE_SIZE, pageSize } from "../archive/paging.js";
import { builder } from "./builder.js";
import { connectionOf } from "./connection.js";
import type { Context } from "./context.js";
import { loader, loadPuzzle } from "./loaders.js";
import { NodeType, registerNode } from "./node.js";
import { LONG_TEXT, PuzzleType, TEXT_LIMITS } from "./puzzle.js";
import { PuzzleConnectionType } from "./search.js";
import { COST, type Selects } from "./traits.js";

const COST_PER_ENTRY = 4;
/** An edit of the list reads and writes all of it. */
export const COST_OF_EDIT = 2 * COST.statement + MAX_COLLECTION_SIZE * COST.rowRead;

const loadEntries = loader(
  ({ db }, seqs) => findEntries(db, seqs),
  (entries) => entries.length * COST_PER_ENTRY,
);
const loadSize = loader(({ db }, seqs) => countEntries(db, "collectionSeq", seqs));
const loadCollectionCount = loader(({ db }, seqs) => countEntries(db, "seq", seqs));
/** One for each value of `first`. */
const collectionLoaders = Array.from({ length: MAX_PAGE_SIZE + 1 }, (_, first) =>
  loader(
    ({ db }, seqs) => findCollectionsOf(db, seqs, first),
    (collections) => collections.length * COST_PER_ENTRY,
  ),
);

const idArgs = builder.args((t) => ({
  id: t.id({ required: true, description: "The collection's id." }),
}));

export const CollectionType = builder.objectRef<Collection>("Collection").implement({
  description: "An ordered list of up to 500 puzzles, such as a lesson.",
  interfaces: [NodeType],
  fields: (t) => ({
    title: t.exposeString("title", { description: "Its title." }),
    note: t.exposeString("note", {
      nullable: true,
      description: "Its note, as given.",
      extensions: LONG_TEXT,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    version: t.exposeInt("version", { description: "Goes up with every edit." }),
    puzzles: t.field({
      type: PuzzleConnectionType,
      description: "In the collection's own order, of every kind.",
      args: {
        first: t.arg.int({ description: "How many: 20 by default, 500 at most." }),
        after: t.arg.string({ description: "Only those after this cursor's puzzle." }),
      },
      extensions: {
        cost: COST.rowRead,
        size: ({ first }: ForwardRequest) => pageSize({ first }, MAX_COLLECTION_SIZE),
      },
      resolve: (collection, request, context) =>
        openPuzzlesOf(collection, request, {
          entries: () => loadEntries(context, collection.seq),
          size: () => loadSize(context, collection.seq),
          puzzle: (seq) => loadPuzzle(context, seq),
        }),
    }),
  }),
});

registerNode("Collection", (id, { db }) => findCollection(db, id));

builder.objectFields(PuzzleType, (t) => ({
  collections: t.field({
    type: [CollectionType],
    description: "The collections that hold it, oldest first.",
    args: {
      first: t.arg.int({ required: true, defaultValue: 50, description: "How many: 100 at most." }),
    },
    extensions: { size: ({ first }: ForwardRequest) => pageSize({ first }) },
    resolve: async ({ seq }, page, context) =>
      (await collectionLoaders[pageSize(page)]?.(context, seq)) ?? [],
  }),
  collectionCount: t.int({
    description: "How many collections hold it.",
    resolve: async ({ seq }, _, context) => (await loadCollectionCount(context, seq)) ?? 0,
  }),
}));

const CollectionConnectionType = connectionOf(CollectionType);

function costOfPage({ first }: ForwardRequest, _: Context, selects: Selects): number {
  const others = Number(selects("totalCount")) + Number(selects("pageInfo", "hasPreviousPage"));
  return (1 + others) * COST.statement + pageSize({ first }) * COST.rowRead;
}

builder.queryFields((t) => ({
  collection: t.field({
    type: CollectionType,
    nullable: true,
    description: "The collection with this id, or null.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: (_, { id }, { db }) => findCollection(db, id),
  }),
  collections: t.field({
    type: CollectionConnectionType,
    description: "The collections, newest first.",
    args: {
      first: t.arg.int({ description: "How many: 20 by default, 100 at most." }),
      after: t.arg.string({ description: "Only those after this cursor." }),
    },
    extensions: { cost: costOfPage, size: ({ first }: ForwardRequest) => pageSize({ first }) },
    resolve: (_, request, { db }) => openCollections(db, request),
  }),
}));

export const SKIP_MISSING = {
  description: "Whether to leave out puzzles that are not in the archive, instead of failing.",
};

const CreateInput = builder.inputType("CreateCollectionInput", {
  description: "A collection to make.",
  fields: (t) => ({
    title: t.string({ required: true, description: TEXT_LIMITS.title }),
    note: t.string({ description: TEXT_LIMITS.note }),
    puzzleIds: t.idList({ description: "Up to 500 puzzles, in order and each once." }),
    skipMissing: t.boolean(SKIP_MISSING),
    key: t.string({
      description:
        "A random text of up to 100 characters that makes a retry safe. A retry with the same key returns the collection that was created, unchanged.",
    }),
  }),
});

const UpdateInput = builder.inputType("UpdateCollectionInput", {
  description: "Changes to a collection. An absent field is kept, and a null one cleared.",
  fields: (t) => ({
    id: t.id({ required: true, description: "The collection's id." }),
    title: t.string({ description: `${TEXT_LIMITS.title} It cannot be cleared.` }),
    note: t.string({ description: TEXT_LIMITS.note }),
    puzzleIds: t.idList({
      description: "They replace the old list. Send `version` too, if others may be editing it.",
    }),
    addPuzzleIds: t.idList({ description: "Those that it lacks are put at its end." }),
    removePuzzleIds: t.idList({ description: "These are taken out, before any are added." }),
    skipMissing: t.boolean(SKIP_MISSING),
    version: t.int({
      description: "The version that you read. If it is not the latest, the error is `CONFLICT`.",
    }),
  }),
});

const PayloadType = builder.objectRef<Collection>("CollectionPayload").implement({
  description: "The result of making or changing a collection.",
  fields: (t) => ({
    collection: t.field({
      type: CollectionType,
      description: "The collection as it is now.",
      resolve: (collection) => collection,
    }),
  }),
});

const DeletePayloadType = builder.objectRef<{ id: string }>("DeleteCollectionPayload").implement({
  description: "The result of a deletion.",
  fields: (t) => ({
    deletedId: t.exposeID("id", { description: "The id that the collection had." }),
  }),
});

function costOfEdit({ input }: { input: CollectionChanges }): number {
  const changesList = input.puzzleIds !== undefined || input.addPuzzleIds || input.removePuzzleIds;
  return changesList ? COST_OF_EDIT : COST.statement;
}

builder.mutationFields((t) => ({
  createCollection: t.field({
    type: PayloadType,
    description: "Make a collection. An unknown puzzle is `NOT_FOUND`.",
    args: { input: t.arg({ type: CreateInput, required: true, description: "The collection." }) },
    extensions: { cost: costOfEdit },
    resolve: (_, { input }, { db }) => createCollection(db, input),
  }),
  updateCollection: t.field({
    type: PayloadType,
    description: "Change a collection's texts or its puzzles. An unknown id is `NOT_FOUND`.",
    args: { input: t.arg({ type: UpdateInput, required: true, description: "The changes." }) },
    extensions: { cost: costOfEdit },
    resolve: (_, { input }, { db }) => updateCollection(db, input.id, input),
  }),
  deleteCollection: t.field({
    type: DeletePayloadType,
    description: "Remove a collection, but not its puzzles. An unknown id is `NOT_FOUND`.",
    args: idArgs,
    extensions: { cost: COST.statement },
    resolve: async (_, { id }, { db }) => {
      await deleteCollection(db, id);
      return { id };
    },
  }),
}));
