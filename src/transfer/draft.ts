// How a row of cells becomes a checked draft.

import { attempt, badField, CodedError, isOk } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { concealedTiles, handSize, hasDrawn } from "../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { type PuzzleKind, warningsFor } from "../puzzles/discards.js";
import { type Draft, draftPuzzle, positionOfPuzzle } from "../puzzles/draft.js";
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
import { withoutNumbering } from "./list.js";
import { type Fields, quote, type Row, type RowProblem, warning } from "./row.js";

export interface RowDefaults {
  /** These two are for the rows that name none. */
  readonly rules: Rules;
  readonly kind?: PuzzleKind;
  /** Added to each row's own. */
  readonly tags: readonly string[];
  /** Whether a part of a hand may lack its dots. */
  readonly short?: boolean;
}

export type DraftedRow = Row & { readonly draft: Draft };

/** Checks a row as a save through the API would be checked, and then what only a file brings. */
export function draftRow(fields: Fields, defaults: RowDefaults): Draft {
  const hand = handTextOf(fields, defaults);
  const kind = readKind(fields.kind) ?? defaults.kind ?? impliedKind(fields, hand);
  let draft: Draft;
  try {
    draft = draftPuzzle({
      hand,
      kind,
      rules: readRules(fields.rules) ?? defaults.rules,
      voidSuit: readVoidSuit(fields.voidSuit),
      bestDiscards: kind === "DISCARD" ? readDiscardsCell(fields.bestDiscards) : null,
      title: readText("title", fields.title),
      note: readText("note", fields.note),
      tags: tagsOf(fields, defaults),
    });
  } catch (error) {
    throw kind === "WAITS" && hasDrawnTile(hand) ? tileTooMany(hand) : error;
  }
  checkWaits(fields, draft);
  const submittedHand = submittedHandOf(fields, draft.hand, hand);
  return Object.assign(draft, { submittedHand }, readHistory(fields));
}

/** With `short`, the missing dots are added, so that an export can be imported without that option. */
export function handTextOf(fields: Fields, { short }: RowDefaults): string {
  const cell = readHand(fields.hand);
  if (cell === undefined) {
    const isEdit = fields.id !== undefined && fields.hand === undefined;
    const advice = " Only --update with the id of a stored puzzle can do without.";
    throw badField("hand", `is missing.${isEdit ? advice : ""}`);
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
    throw badField("draw", `${quote(draw)} is not among the hand's ${handSize(hand)} tiles.`);
  }
  return hand.partial ? `${text.replace(/[.．…⋯]+\s*$/, "")} +${draw}...` : `${text} +${draw}`;
}

export function tagsOf(fields: Fields, defaults: RowDefaults): readonly string[] {
  return isGiven(fields.tags) ? [...readTags(fields.tags), ...defaults.tags] : defaults.tags;
}

/** With no answer and no drawn tile, 14 tiles are more likely a typing mistake than a discard puzzle. */
export function impliedKind(fields: Fields, hand: string): PuzzleKind {
  const isMeant = isGiven(fields.bestDiscards) || readDraw(fields.draw) !== undefined;
  return isMeant && hasDrawnTile(hand) ? "DISCARD" : "WAITS";
}

function isHandInPlay(text: string): boolean {
  return isOk(attempt(parseHandInPlay, text));
}

function hasDrawnTile(text: string): boolean {
  const hand = attempt(parseHandInPlay, text);
  return isOk(hand) && hasDrawn(hand);
}

function tileTooMany(hand: string): Error {
  const size = handSize(parseHandInPlay(hand));
  const advice = "If it asks for a discard, give it a kind or an answer, or use --kind discard.";
  return new CodedError(
    "BAD_USER_INPUT",
    `Read ${size} tiles, but a hand has ${size - 1}. ${advice}`,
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
    throw badField(column, `says ${writeWaits(claimed)}, but under ${rules} the hand ${truth}.`);
  };
  if (isGiven(fields.waits)) check("waits", fields.waits);
  if (isGiven(fields.bestDiscards)) check("The answer", fields.bestDiscards);
}

/** A best discard that differs from the engine's gets a warning, and is saved all the same. */
export async function answerWarnings(row: Row, draft: Draft): Promise<RowProblem[]> {
  if (!isGiven(row.fields.bestDiscards)) return [];
  const warnings = await warningsFor(positionOfPuzzle(draft), draft.bestDiscards);
  return warnings.map(({ message }) => warning(row, message));
}

/** `typed` is the row's hand cell, and `canonical` the same tiles. */
function submittedHandOf(fields: Fields, canonical: string, typed: string): string {
  const text = readText("submittedHand", fields.submittedHand) ?? typed;
  if (text === typed || isSpellingOf(text, canonical)) return text;
  throw badField("submittedHand", `${quote(text)} is not the row's hand. Clear it.`);
}

/** Version 1 read both T and S as bamboo, also side by side, and its exports keep such texts. */
function isSpellingOf(text: string, canonicalHand: string): boolean {
  const hand = attempt(parseHandInPlay, text.replace(/[TtＴｔ]/g, "s"));
  return isOk(hand) && formatHand(hand) === canonicalHand;
}
