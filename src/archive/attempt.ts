import type { Tile } from "../mahjong/tile.js";
import { markAnswer } from "../puzzles/answer.js";
import type { Archive } from "./archive.js";
import { findPuzzle, notFound } from "./find.js";
import { type Puzzle, toPuzzle } from "./puzzle.js";
import { checkList } from "./texts.js";

/** The most that a column, and a GraphQL Int, can hold. A puzzle that gets there stops counting. */
const MAX_COUNT = 2 ** 31 - 1;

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
  checkList("tiles", tiles);
  const puzzle = await findPuzzle(archive, id);
  if (!puzzle) throw notFound(id);
  const marks = markAnswer(puzzle.waitMask, tiles);
  const data = {
    attemptCount: { increment: 1 },
    solvedCount: { increment: marks.correct ? 1 : 0 },
  };
  const row = await archive.write(async (client) => {
    const where = { id, attemptCount: { lt: MAX_COUNT } };
    const [counted] = await client.puzzle.updateManyAndReturn({ where, data });
    return counted ?? client.puzzle.findUnique({ where: { id } });
  });
  if (!row) throw notFound(id);
  return { ...marks, puzzle: toPuzzle(row) };
}
