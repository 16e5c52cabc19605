import type { Tile } from "../mahjong/tile.js";
import { markAnswer } from "../puzzles/answer.js";
import type { Archive } from "./archive.js";
import { findPuzzle, notFound } from "./find.js";
import { type Puzzle, toPuzzle } from "./puzzle.js";

export interface Attempt {
  readonly correct: boolean;
  readonly missed: readonly Tile[];
  readonly wrong: readonly Tile[];
  readonly puzzle: Puzzle;
}

/** An answer that cannot be read is refused, and is not counted. */
export async function submitAnswer(
  archive: Archive,
  id: string,
  tiles: string[],
): Promise<Attempt> {
  const puzzle = await findPuzzle(archive, id);
  if (!puzzle) throw notFound(id);
  const marks = markAnswer(puzzle.waitMask, tiles);
  const data = {
    attemptCount: { increment: 1 },
    solvedCount: { increment: marks.correct ? 1 : 0 },
  };
  const [row] = await archive.write((client) =>
    client.puzzle.updateManyAndReturn({ where: { id }, data }),
  );
  if (!row) throw notFound(id);
  return { ...marks, puzzle: toPuzzle(row) };
}
