import { CollectionReader, findCollectionByTitle } from "../../src/archive/collections/read.js";

export async function puzzlesIn(archive, title) {
  const collection = await findCollectionByTitle(archive, title);
  return new CollectionReader(archive).puzzles(collection, { first: 500 }).nodes();
}
