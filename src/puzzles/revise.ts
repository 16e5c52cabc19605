/** What a puzzle becomes when its author changes it. */
import { parseTable, type TableInput } from "../game/read-table.js";
import { badField } from "../mahjong/errors.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { nameOf, type Suit } from "../mahjong/tile.js";
import { defaultVoidSuit } from "./discards.js";
import { type Draft, draftPuzzle, keyOfPuzzle, type Puzzle, type PuzzleInput } from "./draft.js";
import type { PuzzleKind } from "./kinds.js";
import { tableToJson } from "./moves.js";
import { checkNote, checkTitle, normaliseTags } from "./texts.js";

/** An absent field is kept, and a null one cleared. The hand, table, rules and kind cannot be cleared. */
export interface PuzzleChanges {
  readonly title?: string | null;
  readonly note?: string | null;
  readonly tags?: readonly string[] | null;
  readonly hand?: string | null;
  readonly table?: TableInput | null;
  readonly rules?: Rules | null;
  readonly kind?: PuzzleKind | null;
  readonly voidSuit?: Suit | null;
  readonly bestDiscards?: readonly string[] | null;
  readonly bestMoves?: readonly string[] | null;
}

export type Texts = Partial<Pick<Puzzle, "title" | "note" | "tags">>;

/** Whether the changes reach beyond the title, the note and the tags. */
export function isCorrection(changes: PuzzleChanges): boolean {
  const { hand, table, rules, kind, voidSuit, bestDiscards, bestMoves } = changes;
  return [hand, table, rules, kind, voidSuit, bestDiscards, bestMoves].some(
    (value) => value !== undefined,
  );
}

/** The puzzle as it would be. An answer belongs to its position, so a new one gets ours, unless given. */
export function revise(puzzle: Puzzle | Draft, changes: PuzzleChanges): Draft {
  for (const field of ["hand", "table", "rules", "kind"] as const) {
    if (changes[field] === null)
      throw badField(field, "cannot be cleared. Leave it out to keep it.");
  }
  const hasTable = changes.table || (changes.kind ?? puzzle.kind) === "MOVE";
  const draft = draftPuzzle(
    hasTable ? revisedTable(puzzle, changes) : revisedHand(puzzle, changes),
  );
  const { title, note, tags } = { ...puzzle, ...checkTexts(changes) };
  const submittedHand = changes.table
    ? draft.submittedHand
    : (changes.hand ?? puzzle.submittedHand);
  return { ...draft, submittedHand, title, note, tags };
}

function revisedHand(puzzle: Puzzle | Draft, changes: PuzzleChanges): PuzzleInput {
  const input = {
    hand: changes.hand ?? puzzle.hand,
    rules: changes.rules ?? puzzle.rules,
    kind: changes.kind ?? puzzle.kind,
    voidSuit: changes.voidSuit === undefined ? keptVoidSuit(puzzle, changes) : changes.voidSuit,
  };
  const keepsAnswer =
    changes.bestDiscards === undefined && keyOfPuzzle(input) === keyOfPuzzle(puzzle);
  const bestDiscards = keepsAnswer ? puzzle.bestDiscards?.map(nameOf) : changes.bestDiscards;
  return { ...input, bestDiscards, bestMoves: changes.bestMoves };
}

/** Without a new table, a new hand or void suit goes into the old one. */
function revisedTable(puzzle: Puzzle | Draft, changes: PuzzleChanges): PuzzleInput {
  const { hand = puzzle.hand, voidSuit = puzzle.voidSuit, rules, bestDiscards } = changes;
  if (rules && rules !== "CHENGDU") throw badField("rules", "must be CHENGDU for a move puzzle.");
  const table: TableInput = changes.table ?? {
    ...JSON.parse(puzzle.table ?? "{}"),
    hand,
    voidSuit,
  };
  const keepsAnswer =
    changes.bestMoves === undefined && tableToJson(parseTable(table)) === puzzle.table;
  return {
    // The draft refuses these two beside a table.
    ...(changes.table && { hand: changes.hand, voidSuit: changes.voidSuit }),
    table,
    rules: "CHENGDU",
    bestDiscards,
    bestMoves: keepsAnswer ? puzzle.bestMoves : changes.bestMoves,
  };
}

/** If the void suit was the old hand's default, it becomes the new hand's default. */
function keptVoidSuit(puzzle: Puzzle | Draft, changes: PuzzleChanges): Suit | null {
  const { kind, hand, rules, voidSuit } = puzzle;
  const wasDefault =
    kind === "DISCARD" && voidSuit === defaultVoidSuit(parseHandInPlay(hand), rules);
  if (!wasDefault) return voidSuit;
  const newRules = changes.rules ?? rules;
  if (newRules !== "CHENGDU") return null;
  return defaultVoidSuit(parseHandInPlay(changes.hand || hand), newRules) ?? voidSuit;
}

export function checkTexts({ title, note, tags }: PuzzleChanges): Texts {
  return {
    ...(title !== undefined && { title: checkTitle(title) }),
    ...(note !== undefined && { note: checkNote(note) }),
    ...(tags !== undefined && { tags: normaliseTags(tags) }),
  };
}
