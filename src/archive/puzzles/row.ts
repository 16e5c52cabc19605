// Between a puzzle and its row.
import type { Puzzle as PuzzleRow } from "../../db/generated/sqlite/client.js";
import type { Rules } from "../../mahjong/rules.js";
import type { Suit } from "../../mahjong/tile.js";
import { shelfIdOf, themeMaskOf, themesIn } from "../../puzzles/codec.js";
import type { Draft, Puzzle } from "../../puzzles/draft.js";
import type { PuzzleKind } from "../../puzzles/kinds.js";
import { searchTextOf } from "../../puzzles/texts.js";

export type { PuzzleRow };

export function toPuzzle(row: PuzzleRow): Puzzle {
  return {
    seq: row.seq,
    id: row.id,
    hand: row.hand,
    submittedHand: row.submittedHand,
    rules: row.rules as Rules,
    // A dry run may read an older release's tables, which lack these five columns.
    kind: (row.kind ?? "WAITS") as PuzzleKind,
    voidSuit: (row.voidSuit ?? null) as Suit | null,
    bestDiscards: row.bestDiscards ? JSON.parse(row.bestDiscards) : null,
    table: row.table ?? null,
    bestMoves: row.bestMoves ? JSON.parse(row.bestMoves) : null,
    waitMask: row.waitMask,
    waitCount: row.waitCount,
    difficulty: row.difficulty,
    themes: themesIn(row.themeMask),
    title: row.title,
    note: row.note,
    tags: JSON.parse(row.tags),
    createdAt: row.createdAt,
    attemptCount: row.attemptCount,
    solvedCount: row.solvedCount,
  };
}

export type QuestionColumns = Pick<
  PuzzleRow,
  | "key"
  | "hand"
  | "rules"
  | "submittedHand"
  | "kind"
  | "voidSuit"
  | "bestDiscards"
  | "table"
  | "bestMoves"
  | "waitMask"
  | "waitCount"
  | "difficulty"
  | "themeMask"
  | "shelfId"
>;

/** The question, its answer and what is worked out from them. A correction rewrites them all. */
export function questionColumns(draft: Draft): QuestionColumns {
  const { key, hand, rules, submittedHand, kind, voidSuit, waitMask, waitCount, difficulty } =
    draft;
  const themeMask = themeMaskOf(draft.themes);
  return {
    key,
    hand,
    rules,
    submittedHand,
    kind,
    voidSuit,
    bestDiscards: draft.bestDiscards && JSON.stringify(draft.bestDiscards),
    table: draft.table,
    bestMoves: draft.bestMoves && JSON.stringify(draft.bestMoves),
    waitMask,
    waitCount,
    difficulty,
    themeMask,
    shelfId: shelfIdOf({ kind, rules, waitCount, difficulty, themeMask }),
  };
}

export function toRow(draft: Draft, id: string, createdAt: Date): Omit<PuzzleRow, "seq"> {
  const { title, note } = draft;
  return Object.assign(questionColumns(draft), {
    id,
    title,
    note,
    searchText: searchTextOf(title, note),
    tags: JSON.stringify(draft.tags),
    createdAt,
    attemptCount: draft.attemptCount ?? 0,
    solvedCount: draft.solvedCount ?? 0,
  });
}
