// How a row of cells becomes a checked draft.

import { formatMove } from "../game/move-text.js";
import { legalMoves } from "../game/moves.js";
import { parseTable, type TableInput } from "../game/read-table.js";
import { attempt, isOk, MahjongError } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { concealedTiles, handSize, hasDrawn } from "../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { namesIn } from "../mahjong/tile.js";
import type { Advise } from "../puzzles/discards.js";
import { type Draft, draftPuzzle, type PuzzleInput } from "../puzzles/draft.js";
import type { PuzzleKind } from "../puzzles/kinds.js";
import { warningsFor } from "../puzzles/warnings.js";
import {
  isGiven,
  readDiscardsCell,
  readDraw,
  readHand,
  readHistory,
  readKind,
  readRules,
  readTags,
  readText,
  readVoidSuit,
  readWaits,
  writeWaits,
} from "./cells.js";
import { ImportError } from "./codes.js";
import { withoutNumbering } from "./list.js";
import { answerCellOf, namesMove, readMovesCell } from "./move-cells.js";
import {
  badCell,
  excerpt,
  type Fields,
  quote,
  type Row,
  type RowProblem,
  subjectOf,
  textOf,
  warning,
} from "./row.js";
import {
  describesTable,
  hasEmptyTable,
  notForMove,
  readTableCells,
  tableColumnsIn,
} from "./table-cells.js";

export interface RowDefaults {
  /** These two are for the rows that name none. */
  readonly rules: Rules;
  readonly kind?: PuzzleKind;
  /** Added to each row's own. */
  readonly tags: readonly string[];
  /** Whether a part of a hand may lack its dots. */
  readonly short?: boolean;
  /** Whether an update that changes only the answer marks the attempts again, and does not drop them. */
  readonly keepAttempts?: boolean;
  /** By default the engine runs on this thread. */
  readonly advise?: Advise;
}

export type DraftedRow = Row & { readonly draft: Draft };

/** Checks a row as a save through the API would be checked, and then what only a file brings. */
export function draftRow(fields: Fields, defaults: RowDefaults): Draft {
  const hand = handTextOf(fields, defaults);
  const kind = kindOf(fields, hand, defaults);
  let draft: Draft;
  try {
    const input = inputOf(fields, hand, kind, defaults);
    draft = checkingAnswer(fields, input.table, () => draftPuzzle(input));
  } catch (error) {
    throw kind === "WAITS" && hasDrawnTile(hand) ? tileTooMany(hand) : error;
  }
  checkWaits(fields, draft);
  const submittedHand = submittedHandOf(fields, draft.hand, hand);
  return Object.assign(draft, { submittedHand }, readHistory(fields));
}

/** Gives the refusal of a row's answer its code, with the legal moves if there is a table. */
export function checkingAnswer(
  fields: Fields,
  table: TableInput | null | undefined,
  draft: () => Draft,
): Draft {
  try {
    return draft();
  } catch (error) {
    if (!(error instanceof MahjongError) || error.code !== "BAD_USER_INPUT") throw error;
    // Only a bad discard names neither a field nor a problem.
    const isAboutAnswer = error.field ? error.field === "bestMoves" : !error.details.problem;
    if (!isAboutAnswer) throw error;
    const values = table ? legalMoves(parseTable(table)).map((move) => formatMove(move)) : [];
    const value = excerpt(textOf(answerCellOf(fields)));
    throw new ImportError("ILLEGAL_ANSWER", error.message, { column: "answer", value, values });
  }
}

/** One literal for every kind, since spreading parts into it doubles the time that a row takes. */
function inputOf(
  fields: Fields,
  hand: string,
  kind: PuzzleKind,
  defaults: RowDefaults,
): PuzzleInput {
  const isMove = kind === "MOVE";
  const rules = readRules(fields.rules) ?? (isMove ? "CHENGDU" : defaults.rules);
  if (isMove && rules !== "CHENGDU") throw notForMove("rules must be CHENGDU");
  return {
    kind,
    rules,
    hand: isMove ? null : hand,
    voidSuit: isMove ? null : readVoidSuit(fields.voidSuit),
    table: isMove ? readTableCells(fields, hand) : null,
    bestDiscards: kind === "DISCARD" ? readDiscardsCell(fields.bestDiscards) : null,
    bestMoves: isMove ? readMovesCell(fields) : null,
    title: readText("title", fields.title),
    note: readText("note", fields.note),
    tags: tagsOf(fields, defaults),
  };
}

/** With `short`, the missing dots are added, so that an export can be imported without that option. */
export function handTextOf(fields: Fields, { short }: RowDefaults): string {
  const cell = readHand(fields.hand);
  if (cell === undefined) {
    const isEdit = fields.id !== undefined && fields.hand === undefined;
    const advice = " Only --update with the id of a stored puzzle can do without.";
    throw new ImportError("NO_HAND", `hand is missing.${isEdit ? advice : ""}`);
  }
  const text = withoutNumbering(cell);
  const lacksDots = short && !isHandInPlay(text) && isHandInPlay(`${text} ...`);
  return withDraw(lacksDots ? `${text} ...` : text, readDraw(fields.draw));
}

/** Beside 14 tiles, the column only says which of them was drawn. */
function withDraw(text: string, draw: string | undefined): string {
  if (draw === undefined) return text;
  const hand = parseHandInPlay(text);
  if (hasDrawn(hand)) {
    if (concealedTiles(hand).includes(parseTile(draw))) return text;
    throw badCell("draw", draw, `${quote(draw)} is not among the hand's ${handSize(hand)} tiles.`);
  }
  return hand.partial ? `${text.replace(/[.．…⋯]+\s*$/, "")} +${draw}...` : `${text} +${draw}`;
}

export function tagsOf(fields: Fields, defaults: RowDefaults): readonly string[] {
  return isGiven(fields.tags) ? [...readTags(fields.tags), ...defaults.tags] : defaults.tags;
}

/**
 * A discard at a table, or any other move, needs a move puzzle. With no answer and no drawn tile,
 * 14 tiles are more likely a typing mistake than a discard puzzle.
 */
export function kindOf(
  fields: Fields,
  hand: string,
  defaults: Pick<RowDefaults, "kind" | "rules">,
): PuzzleKind {
  const named = readKind(fields.kind) ?? defaults.kind;
  if (named === "WAITS" || named === "MOVE") return named;
  const isDrawn = (): boolean => hasDrawnTile(hand);
  if (namesMove(fields, isDrawn) || describesTable(fields, isDrawn)) return "MOVE";
  const isMeant = isGiven(fields.bestDiscards) || readDraw(fields.draw) !== undefined;
  if (named || !isMeant || !isDrawn()) return named ?? "WAITS";
  const isChengdu = (readRules(fields.rules) ?? defaults.rules) === "CHENGDU";
  return isChengdu && hasEmptyTable(fields, hand) ? "MOVE" : "DISCARD";
}

function hasDrawnTile(text: string): boolean {
  const hand = attempt(parseHandInPlay, text);
  return isOk(hand) && hasDrawn(hand);
}

function isHandInPlay(text: string): boolean {
  return isOk(attempt(parseHandInPlay, text));
}

function tileTooMany(hand: string): Error {
  const size = handSize(parseHandInPlay(hand));
  const advice = "If it asks for a discard, give it a kind or an answer, or use --kind discard.";
  return new ImportError(
    "TILE_TOO_MANY",
    `Read ${size} tiles, but a hand has ${size - 1}. ${advice}`,
    { count: size },
  );
}

/** Refuses a row whose own waits are not those of its hand. With 13 tiles, they are its answer too. */
export function checkWaits(
  fields: Fields,
  { kind, waitMask, rules }: Pick<Draft, "kind" | "waitMask" | "rules">,
): void {
  if (kind !== "WAITS") return;
  const check = (column: string, value: unknown): void => {
    const claimed = readWaits(column, value);
    if (claimed === waitMask) return;
    const truth = waitMask === 0 ? "is not ready" : `waits on ${writeWaits(waitMask)}`;
    const message = `${subjectOf(column)} says ${writeWaits(claimed)}, but under ${rules} the hand ${truth}.`;
    const facts = { column, value: excerpt(textOf(value)), values: namesIn(waitMask) };
    throw new ImportError("WRONG_WAITS", message, facts);
  };
  if (isGiven(fields.waits)) check("waits", fields.waits);
  if (isGiven(fields.bestDiscards)) check("answer", fields.bestDiscards);
}

/** An answer that differs from the engine's gets a warning, and is saved all the same. */
export async function answerWarnings(
  row: Row,
  draft: Draft,
  advise?: Advise,
): Promise<RowProblem[]> {
  if (!isGiven(answerCellOf(row.fields))) return [];
  return (await warningsFor(draft, advise)).map(({ code, message, moves }) =>
    warning(row, code, message, { values: moves }),
  );
}

/** For a row that is no move puzzle, and so has no table. */
export function unusedTableWarnings(row: DraftedRow): RowProblem[] {
  const { fields, draft } = row;
  const values = tableColumnsIn(fields);
  if (isGiven(fields.bestMoves)) values.push("bestMoves");
  if (values.length === 0) return [];
  const question = draft.kind === "WAITS" ? "waits" : `a discard under ${draft.rules}`;
  const message = `This row asks for ${question}, so its ${values.join(" and ")} is left out.`;
  return [warning(row, "TABLE_LEFT_OUT", message, { values })];
}

/** `typed` is the row's hand cell, and `canonical` the same tiles. */
function submittedHandOf(fields: Fields, canonical: string, typed: string): string {
  const text = readText("submittedHand", fields.submittedHand) ?? typed;
  if (text === typed || isSpellingOf(text, canonical)) return text;
  throw badCell("submittedHand", text, `${quote(text)} is not the row's hand. Clear it.`);
}

/** Version 1 read both T and S as bamboo, also side by side, and its exports keep such texts. */
function isSpellingOf(text: string, canonicalHand: string): boolean {
  const hand = attempt(parseHandInPlay, text.replace(/[TtＴｔ]/g, "s"));
  return isOk(hand) && formatHand(hand) === canonicalHand;
}
