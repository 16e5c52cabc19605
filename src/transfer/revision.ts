// What a row would change about a stored puzzle. A column that is absent changes nothing, and an
// empty cell gives the default. The date and the counters are never taken from the row, so an old
// export cannot roll them back.

import { formatHand } from "../mahjong/format.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { nameOf } from "../mahjong/tile.js";
import { hasSameAnswer } from "../puzzles/answer.js";
import { type Draft, type Puzzle, withOurAnswer } from "../puzzles/draft.js";
import { type PuzzleChanges, revise } from "../puzzles/revise.js";
import { checkNote, checkTitle, normaliseTags } from "../puzzles/texts.js";
import {
  isGiven,
  readDiscardsCell,
  readRules,
  readText,
  readVoidSuit,
  readWaits,
  writeTags,
} from "./cells.js";
import {
  checkingAnswer,
  checkWaits,
  handTextOf,
  kindOf,
  type RowDefaults,
  tagsOf,
} from "./draft.js";
import { answerCellOf, readMovesCell } from "./move-cells.js";
import { type Fields, quote } from "./row.js";
import { readTableCells, tableFieldOf } from "./table-cells.js";

export interface Revision {
  readonly changes: PuzzleChanges;
  readonly revised: Draft;
  readonly differences: readonly Difference[];
  /** Whether its hand, table, kind, rules or void suit changes. */
  readonly hasNewKey: boolean;
  /** Whether it gets a new key or a new answer. */
  readonly affectsAttempts: boolean;
  /** Otherwise they are marked again. */
  readonly dropsAttempts: boolean;
}

interface Difference {
  readonly column: string;
  readonly before: string;
  readonly after: string;
}

/** Whether a row says anything that a puzzle with its hand could differ in. */
export function mayDiffer(fields: Fields): boolean {
  return Object.values(withoutPosition(fields)).some((cell) => cell !== undefined);
}

/** For a puzzle that was found by the row's key, so that only these cells can differ. */
export function withoutPosition({ title, note, tags, bestDiscards, bestMoves }: Fields): Fields {
  return { title, note, tags, bestDiscards, bestMoves };
}

/** Undefined if the row changes nothing. Throws for a row that must be rejected. */
export async function revisionOf(
  stored: Puzzle | Draft,
  fields: Fields,
  defaults: RowDefaults,
): Promise<Revision | undefined> {
  const changes = {
    ...textChanges(stored, fields, defaults),
    ...questionChanges(stored, fields, defaults),
  };
  if (Object.keys(changes).length === 0) return undefined;
  const draft = checkingAnswer(fields, changes.table, () => revise(stored, changes));
  const revised = await withOurAnswer(draft, defaults.advise);
  const [before, after] = [textsByColumn(stored), textsByColumn(revised)];
  const differences = Object.keys(before)
    .map((column) => ({ column, before: before[column] ?? "", after: after[column] ?? "" }))
    .filter(({ before, after }) => before !== after);
  if (differences.length === 0) return undefined;

  const hasNewKey = differences.some(({ column }) => POSITION.includes(column));
  if (hasNewKey) checkWaits(withoutStale(fields, stored), revised);
  const affectsAttempts = hasNewKey || !hasSameAnswer(stored, revised);
  const dropsAttempts = hasNewKey || (affectsAttempts && !defaults.keepAttempts);
  return { changes, revised, differences, hasNewKey, affectsAttempts, dropsAttempts };
}

const POSITION = ["hand", "table", "kind", "rules", "voidSuit"];

/** Only those that differ, so that an edit does not write over what someone saves meanwhile. */
function textChanges(stored: Puzzle | Draft, fields: Fields, defaults: RowDefaults): PuzzleChanges {
  const title = checkTitle(readText("title", fields.title));
  const note = checkNote(readText("note", fields.note));
  const tags = normaliseTags(tagsOf(fields, defaults));
  return {
    ...(fields.title !== undefined && title !== stored.title && { title }),
    ...(fields.note !== undefined && note !== stored.note && { note }),
    ...(fields.tags !== undefined && writeTags(tags) !== writeTags(stored.tags) && { tags }),
  };
}

function questionChanges(
  stored: Puzzle | Draft,
  fields: Fields,
  defaults: RowDefaults,
): PuzzleChanges {
  const typed = handTextOf({ hand: stored.hand, ...fields }, defaults);
  const isNewHand = typed !== stored.hand && formatHand(parseHandInPlay(typed)) !== stored.hand;
  const kind = kindOf(fields, typed, {
    rules: stored.rules,
    kind: stored.kind === "WAITS" ? undefined : stored.kind,
  });
  if (kind === "MOVE") {
    return {
      table: readTableCells(
        { voidSuit: stored.voidSuit, ...fields },
        isNewHand ? typed : stored.submittedHand,
        stored.table,
      ),
      rules: readRules(fields.rules),
      bestMoves: answerCellOf(fields) === undefined ? undefined : readMovesCell(fields),
    };
  }
  const rules = readRules(fields.rules) ?? stored.rules;
  const voidSuit = fields.voidSuit === undefined ? undefined : readVoidSuit(fields.voidSuit);
  const hasAnswer = kind === "DISCARD" && fields.bestDiscards !== undefined;
  const bestDiscards = hasAnswer ? readDiscardsCell(fields.bestDiscards) : undefined;

  const isSame =
    !isNewHand &&
    kind === stored.kind &&
    rules === stored.rules &&
    (voidSuit === undefined || voidSuit === stored.voidSuit) &&
    (!hasAnswer || bestDiscards?.join(" ") === answerOf(stored));
  return isSame ? {} : { hand: isNewHand ? typed : undefined, kind, rules, voidSuit, bestDiscards };
}

/** Whoever corrects a hand in an export may leave its old waits in the row. They are ignored. */
function withoutStale({ waits, bestDiscards }: Fields, stored: Puzzle | Draft): Fields {
  const isStale = isGiven(waits) && readWaits("waits", waits) === stored.waitMask;
  return { waits: isStale ? undefined : waits, bestDiscards };
}

function answerOf({ bestDiscards, bestMoves }: Puzzle | Draft): string {
  return bestMoves?.join("; ") ?? bestDiscards?.map(nameOf).join(" ") ?? "";
}

function textsByColumn(puzzle: Puzzle | Draft): Record<string, string | null> {
  const { hand, kind, rules, voidSuit, title, note, tags } = puzzle;
  return {
    hand,
    kind,
    rules,
    voidSuit,
    table: puzzle.table && JSON.stringify(tableFieldOf(puzzle.table)),
    answer: answerOf(puzzle),
    title,
    note,
    tags: writeTags(tags),
  };
}

/** Whether a cell holds only the start of what is stored, as it does where a file is cut short. */
export function shortensCell({ differences }: Revision): boolean {
  return differences.some(({ before, after }) => before.startsWith(after));
}

/** How much of what two texts start with is shown before their first difference. */
const CONTEXT = 15;

export function describeRevision({
  differences,
  affectsAttempts,
  dropsAttempts,
}: Revision): string {
  const parts = differences.map(({ column, before, after }) => {
    const texts = [[...before], [...after]] as const;
    const first = texts[0].findIndex((character, at) => character !== texts[1][at]);
    const shared = first === -1 ? texts[0].length : first;
    const from = shared > 2 * CONTEXT ? shared - CONTEXT : 0;
    const show = (text: readonly string[]): string =>
      text.length === 0 ? "none" : quote(`${from > 0 ? "…" : ""}${text.slice(from).join("")}`);
    return `${column} ${texts.map(show).join(" → ")}`;
  });
  const attempts = `. Its attempts are ${dropsAttempts ? "forgotten" : "marked again"}`;
  return parts.join(", ") + (affectsAttempts ? attempts : "");
}
