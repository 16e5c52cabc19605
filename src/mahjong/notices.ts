import { afterDiscard, rankDiscards } from "./analysis.js";
import { countSuits, hasDrawn, holdsSuit } from "./hand.js";
import { asScored, countRemaining, type Position } from "./position.js";
import { shantenOf } from "./shanten.js";
import { namesIn, SUITS, suitOf, type TileMask, type TileName } from "./tile.js";
import { fifthCopyWaits, isNearSevenPairs, mayNeedFifthCopy, waitsOf } from "./waits.js";

export type NoticeCode =
  | "THREE_SUITS"
  | "SEVEN_PAIRS_IGNORED"
  | "HOLDS_VOID_SUIT"
  | "FIFTH_COPY"
  | "DEAD_WAIT"
  | "WILDCARDS";

/** Something about a hand that its waits or its discards do not show. */
export interface Notice {
  readonly code: NoticeCode;
  readonly message: string;
  /** The tiles that the message names. */
  readonly tiles: TileName[];
}

/** For a hand of 14, notices about waits refer to the hands left after each discard. */
export function noticesOf(position: Position, discards = rankDiscards(position)): Notice[] {
  const { hand, rules, voidSuit } = position;
  const isDrawn = hasDrawn(hand);
  const notices: Notice[] = [];
  const add = (code: NoticeCode, message: string, tiles: TileMask = 0): void => {
    notices.push({ code, message, tiles: namesIn(tiles) });
  };

  if (countSuits(hand) === SUITS.length) {
    const result = isDrawn ? "it cannot win as it is" : "it has no waits";
    add(
      "THREE_SUITS",
      rules.maxSuits === 3
        ? "The hand holds three suits. BASIC allows that; under TWO_SUITS or CHENGDU it cannot win."
        : `The hand holds three suits, so ${result}: ${rules.name} allows two at most (缺一门).`,
    );
  }

  const isComplete = isDrawn && shantenOf(position) === -1;
  const gather = (tilesOf: (waiting: Position) => TileMask): TileMask => {
    if (!isDrawn) return tilesOf(position);
    return isComplete
      ? 0
      : discards.reduce((tiles, { tile }) => tiles | tilesOf(afterDiscard(position, tile)), 0);
  };
  const when = isDrawn ? "After a discard, " : "";

  if (!rules.allowsSevenPairs && isNearSevenPairs(hand)) {
    const rule = "seven pairs (七对), which wins only under CHENGDU.";
    const ignored = gather((at) => waitsOf(asScored(at)) & ~waitsOf(at));
    if (!isComplete && isDrawn && shantenOf(asScored(position)) === -1)
      add("SEVEN_PAIRS_IGNORED", `The hand is ${rule}`);
    else if (ignored !== 0)
      add("SEVEN_PAIRS_IGNORED", `${when}${list(ignored)} would make ${rule}`, ignored);
  }

  if (voidSuit && holdsSuit(hand, voidSuit)) {
    const isMelded = hand.melds.some(({ tile }) => suitOf(tile) === voidSuit);
    const result = isDrawn ? "must discard it first" : "has no waits";
    add(
      "HOLDS_VOID_SUIT",
      isMelded
        ? `The hand has a meld of its void suit, ${voidSuit}, so it can never win (花猪).`
        : `The hand holds its void suit, ${voidSuit}, so it ${result} (花猪).`,
    );
  }

  const fifthCopies = mayNeedFifthCopy(hand) ? gather(fifthCopyWaits) : 0;
  if (fifthCopies !== 0) {
    const why = hand.wildcards
      ? "only with five alike. Many online tables let a wildcard be a fifth copy, but these rules do not"
      : "it holds all four copies";
    add(
      "FIFTH_COPY",
      `${when}${list(fifthCopies)} would complete the hand, but ${why}.`,
      fifthCopies,
    );
  }

  const [fastest] = isComplete ? [] : discards;
  const waitsLeft = fastest?.shanten === 0 ? fastest.improving : 0;
  const waits = isDrawn ? waitsLeft : waitsOf(position);
  if (waits !== 0 && countRemaining(waits, position) === 0) {
    const ready = isDrawn ? "The fastest discard leaves the hand ready" : "The hand is ready";
    add("DEAD_WAIT", `${ready}, but no copy of ${list(waits)} is left (死叫).`, waits);
  }

  if (hand.wildcards) {
    add(
      "WILDCARDS",
      "A wildcard (红中) stands for any tile but a fifth copy. A ready hand also wins on drawing one.",
    );
  }
  return notices;
}

function list(tiles: TileMask): string {
  return namesIn(tiles).join(" or ");
}
