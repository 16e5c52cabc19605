import { badField } from "../../mahjong/errors.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { decodeCursor, MAX_SEQ, toCursor } from "../paging.js";

export type PuzzleOrder = "NEWEST" | "OLDEST" | "EASIEST" | "HARDEST" | "MOST_WAITS";

/** Puzzles sort by rank, if there is one, then by date, then by order of arrival. */
export interface Sort {
  readonly rank?: { readonly column: "difficulty" | "waitCount"; readonly ascending: boolean };
  readonly oldestFirst: boolean;
}

export const SORTS: Readonly<Record<PuzzleOrder, Sort>> = {
  NEWEST: { oldestFirst: false },
  OLDEST: { oldestFirst: true },
  EASIEST: { rank: { column: "difficulty", ascending: true }, oldestFirst: false },
  HARDEST: { rank: { column: "difficulty", ascending: false }, oldestFirst: false },
  MOST_WAITS: { rank: { column: "waitCount", ascending: false }, oldestFirst: false },
};

export function reversed({ rank, oldestFirst }: Sort): Sort {
  return { rank: rank && { ...rank, ascending: !rank.ascending }, oldestFirst: !oldestFirst };
}

/** What a puzzle is sorted by, and a cursor holds. A cursor stays valid if its puzzle is deleted or corrected. */
export interface SortKey {
  readonly rank: number;
  readonly createdAt: Date;
  readonly seq: number;
}

export function sortKeyOf(puzzle: Puzzle, { rank }: Sort): SortKey {
  return { rank: rank ? puzzle[rank.column] : 0, createdAt: puzzle.createdAt, seq: puzzle.seq };
}

export function comesBefore(a: SortKey, b: SortKey, { rank, oldestFirst }: Sort): boolean {
  if (rank && a.rank !== b.rank) return a.rank < b.rank === rank.ascending;
  const age = a.createdAt.getTime() - b.createdAt.getTime() || a.seq - b.seq;
  return oldestFirst ? age < 0 : age > 0;
}

export function cursorOf(puzzle: Puzzle, order: PuzzleOrder): string {
  const { rank, createdAt, seq } = sortKeyOf(puzzle, SORTS[order]);
  return toCursor(order, rank, createdAt.getTime(), seq);
}

const LATEST_DATE = Date.UTC(10_000, 0) - 1;

export function readCursor(field: string, cursor: string, order: PuzzleOrder): SortKey {
  const text = decodeCursor(cursor);
  const [, itsOrder, rank, time, seq] =
    /^([A-Z_]{1,20}):(\d\d?):(-?\d{1,13}|\d{14,15}):(\d{1,10})$/.exec(text) ?? [];
  if (!itsOrder || Number(time) > LATEST_DATE || Number(seq) > MAX_SEQ) {
    throw badField(field, "is not a cursor. Take one from pageInfo or from an edge.");
  }
  if (itsOrder !== order) {
    throw badField(
      field,
      `is a cursor of the order ${itsOrder}, and cannot be used with ${order}.`,
    );
  }
  return { rank: Number(rank), createdAt: new Date(Number(time)), seq: Number(seq) };
}
