import { countSuits, type Hand, holdsSuit } from "./hand.js";
import { allowsSevenPairs, allowsThreeSuits, type Rules } from "./rules.js";
import { namesIn, SUITS, type Suit, type TileMask } from "./tile.js";
import { countRemaining, countUnseen, type Unseen } from "./unseen.js";
import { fifthCopyMask, waitMask } from "./waits.js";

export type NoticeCode =
  "THREE_SUITS" | "SEVEN_PAIRS_IGNORED" | "HOLDS_VOID_SUIT" | "FIFTH_COPY" | "DEAD_WAIT";

/** Something about a hand that its list of waits does not show. */
export interface Notice {
  readonly code: NoticeCode;
  readonly message: string;
}

/** For a hand of 13. Without `unseen`, only the hand's own tiles count as seen. */
export function findNotices(
  hand: Hand,
  rules: Rules,
  voidSuit?: Suit | null,
  unseen?: Unseen,
): Notice[] {
  const notices: Notice[] = [];
  const waits = waitMask(hand, rules, voidSuit);

  if (countSuits(hand) === SUITS.length) {
    const message = allowsThreeSuits(rules)
      ? "The hand holds three suits. BASIC allows that; under TWO_SUITS or CHENGDU it cannot win."
      : `The hand holds three suits, so it has no waits: ${rules} allows two at most (缺一门).`;
    notices.push({ code: "THREE_SUITS", message });
  }

  const ignored = allowsSevenPairs(rules) ? 0 : waitMask(hand, "CHENGDU", voidSuit) & ~waits;
  if (ignored !== 0) {
    const message = `${list(ignored)} would make seven pairs (七对), which wins only under CHENGDU.`;
    notices.push({ code: "SEVEN_PAIRS_IGNORED", message });
  }

  if (voidSuit && holdsSuit(hand, voidSuit)) {
    const message = `The hand holds its void suit, ${voidSuit}, so it has no waits (花猪).`;
    notices.push({ code: "HOLDS_VOID_SUIT", message });
  }

  const fifthCopies = fifthCopyMask(hand, rules, voidSuit);
  if (fifthCopies !== 0) {
    const message = `${list(fifthCopies)} would complete the hand, but it holds all four copies.`;
    notices.push({ code: "FIFTH_COPY", message });
  }

  if (waits !== 0 && countRemaining(waits, unseen ?? countUnseen(hand)) === 0) {
    const message = `The hand is ready, but no copy of ${list(waits)} is left (死叫).`;
    notices.push({ code: "DEAD_WAIT", message });
  }
  return notices;
}

function list(tiles: TileMask): string {
  return namesIn(tiles).join(" or ");
}
