/** The sentences for faults at one place in a hand's text. Each takes a string index. */
import { type InvalidHandReason, invalidHand, type MahjongError } from "./errors.js";
import { nameOf, type Tile } from "./tile.js";

const HONOUR = /[zZｚＺ东東南西北中发發白红紅\u{1f000}-\u{1f006}\u{1f022}-\u{1f02b}]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

export function unknownCharacter(text: string, index: number): MahjongError {
  const character = characterAt(text, index);
  if (/[bBｂＢ]/.test(character)) {
    const advice = "is bamboo in some programs and dots in others. Write T for 条 and D for 筒.";
    return fault("AMBIGUOUS_SUIT", text, index, advice);
  }
  return fault("UNKNOWN_TILE", text, index, explainUnknown(character));
}

function explainUnknown(character: string): string {
  if (/[0０零〇]/.test(character)) return "is no rank. Ranks are 1 to 9; write a red five as 5.";
  if (/[①-⑨]/.test(character)) return "is a circled digit. Write a rank and a suit, such as 1D.";
  if (HONOUR.test(character)) return "is an honour or a flower. The game has only T, D and W.";
  return "is not part of a tile. Write ranks 1 to 9 and suits T, D or W, such as 123T.";
}

export function tBesideS(text: string, index: number): MahjongError {
  const advice = "mixes T with S, so T may mean 筒 here. Write T for 条 and D for 筒, or s and p.";
  return fault("AMBIGUOUS_SUIT", text, index, advice);
}

export function rankWithoutSuit(text: string, index: number): MahjongError {
  return fault("MISSING_SUIT", text, index, "has no suit. Add T, D or W after the ranks.");
}

export function suitWithoutRank(text: string, index: number): MahjongError {
  const advice = "has no rank. Write every suit after its ranks (123T) or every one before (T123).";
  return fault("MISSING_SUIT", text, index, advice);
}

export function fifthCopy(text: string, index: number, tile: Tile): MahjongError {
  const advice = `makes a fifth ${nameOf(tile)}. The game has four copies of each tile.`;
  return fault("FIFTH_COPY", text, index, advice);
}

export function badMeld(text: string, index: number, problem: string): MahjongError {
  const forms = "Write a triplet as [555W], a kong as [5555W], a concealed kong as (5555W).";
  return fault("BAD_MELD", text, index, `${problem}. ${forms}`);
}

function fault(
  reason: InvalidHandReason,
  text: string,
  index: number,
  predicate: string,
): MahjongError {
  const position = Array.from(text.slice(0, index)).length + 1;
  const offender = quote(characterAt(text, index));
  return invalidHand(reason, `${offender} at position ${position} ${predicate}`, position);
}

function characterAt(text: string, index: number): string {
  return String.fromCodePoint(text.codePointAt(index) ?? 0);
}

/** Control characters are named, so that a message is safe to print on a terminal. */
function quote(character: string): string {
  if (VISIBLE.test(character)) return `"${character}"`;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
