import { findCollectionByTitle, findPuzzleIds } from "../../src/archive/collections/read.js";
import { findPuzzles } from "../../src/archive/puzzles/find.js";

export async function puzzlesIn(archive, title) {
  const ids = await findPuzzleIds(archive, await findCollectionByTitle(archive, title));
  const puzzles = await findPuzzles(archive, "id", ids);
  return ids.map((id) => puzzles.get(id));
}
