import { countSuits, holdsSuit } from "./hand.js";
import { asScored, countRemaining, type Position } from "./position.js";
import { namesIn, SUITS, type TileMask } from "./tile.js";
import { fifthCopyWaits, waitsOf } from "./waits.js";

export type NoticeCode =
  "THREE_SUITS" | "SEVEN_PAIRS_IGNORED" | "HOLDS_VOID_SUIT" | "FIFTH_COPY" | "DEAD_WAIT";

/** Something about a hand that its list of waits does not show. */
export interface Notice {
  readonly code: NoticeCode;
  readonly message: string;
}

export function noticesOf(position: Position): Notice[] {
  const { hand, rules, voidSuit } = position;
  const notices: Notice[] = [];
  const waits = waitsOf(position);

  if (countSuits(hand) === SUITS.length) {
    const message =
      rules.maxSuits === 3
        ? "The hand holds three suits. BASIC allows that; under TWO_SUITS or CHENGDU it cannot win."
        : `The hand holds three suits, so it has no waits: ${rules.name} allows two at most (缺一门).`;
    notices.push({ code: "THREE_SUITS", message });
  }

  const ignored = rules.allowsSevenPairs ? 0 : waitsOf(asScored(position)) & ~waits;
  if (ignored !== 0) {
    const message = `${list(ignored)} would make seven pairs (七对), which wins only under CHENGDU.`;
    notices.push({ code: "SEVEN_PAIRS_IGNORED", message });
  }

  if (voidSuit && holdsSuit(hand, voidSuit)) {
    const message = `The hand holds its void suit, ${voidSuit}, so it has no waits (花猪).`;
    notices.push({ code: "HOLDS_VOID_SUIT", message });
  }

  const fifthCopies = fifthCopyWaits(position);
  if (fifthCopies !== 0) {
    const message = `${list(fifthCopies)} would complete the hand, but it holds all four copies.`;
    notices.push({ code: "FIFTH_COPY", message });
  }

  if (waits !== 0 && countRemaining(waits, position) === 0) {
    const message = `The hand is ready, but no copy of ${list(waits)} is left (死叫).`;
    notices.push({ code: "DEAD_WAIT", message });
  }
  return notices;
}

function list(tiles: TileMask): string {
  return namesIn(tiles).join(" or ");
}
