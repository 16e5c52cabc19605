import type { Archive } from "./archive.js";
import { notFound } from "./find.js";
import { isWellFormedId, type Puzzle, toPuzzle } from "./puzzle.js";
import { indexTags } from "./save.js";
import { checkNote, checkTitle, normaliseTags, searchTextOf } from "./texts.js";

/** An absent field is kept, and a null one cleared. */
export interface PuzzleChanges {
  readonly title?: string | null;
  readonly note?: string | null;
  readonly tags?: readonly string[] | null;
}

export async function updatePuzzle(
  archive: Archive,
  id: string,
  { title, note, tags }: PuzzleChanges,
): Promise<Puzzle> {
  if (!isWellFormedId(id)) throw notFound(id);
  const data = {
    // Always among the changes, so that the row is locked before it is read.
    id,
    ...(title !== undefined && { title: checkTitle(title) }),
    ...(note !== undefined && { note: checkNote(note) }),
    ...(tags !== undefined && { tags: JSON.stringify(normaliseTags(tags)) }),
  };
  return archive.write(async (client) => {
    const [row] = await client.puzzle.updateManyAndReturn({ where: { id }, data });
    if (!row) throw notFound(id);
    const searchText = searchTextOf(row.title, row.note);
    await client.puzzle.updateMany({ where: { id }, data: { searchText } });
    if (tags !== undefined) {
      await client.puzzleTag.deleteMany({ where: { seq: row.seq } });
      await indexTags(client, archive.dialect, [row]);
    }
    return toPuzzle(row);
  });
}

export async function deletePuzzle(archive: Archive, id: string): Promise<void> {
  if (!isWellFormedId(id)) throw notFound(id);
  const { count } = await archive.write((client) => client.puzzle.deleteMany({ where: { id } }));
  if (count === 0) throw notFound(id);
}
