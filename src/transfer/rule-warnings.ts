// Warnings about a row that is valid, but may have been meant under other rules.

import type { PlannedArchive } from "../archive/files/planned.js";
import { type Notice, noticesOf } from "../mahjong/notices.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import { RULES } from "../mahjong/rules.js";
import { SUITS } from "../mahjong/tile.js";
import { keyOf } from "../puzzles/codec.js";
import { type Draft, type Puzzle, positionOfPuzzle } from "../puzzles/draft.js";
import { isGiven } from "./cells.js";
import type { ImportCode } from "./codes.js";
import type { DraftedRow } from "./draft.js";
import { type Row, type RowProblem, warning } from "./row.js";

/** The notice's code, if it tells of a win that the rules forbid. To hold a third suit is normal before a discard. */
function codeAboutRules({ code }: Notice, { kind, rules }: Draft): ImportCode | false {
  if (code === "THREE_SUITS") return kind === "WAITS" && rules !== "BASIC" && code;
  if (code === "HOLDS_VOID_SUIT" || code === "FIFTH_COPY") return kind === "WAITS" && code;
  return code === "SEVEN_PAIRS_IGNORED" && code;
}

/** One warning for each kind of notice in a file, at the first row that has it. */
export class NoticeSummary {
  readonly #notices = new Map<ImportCode, { first: RowProblem; others: number }>();

  add(row: Row, draft: Draft): void {
    // A row that names both its rules and its answer, as in an export, holds no surprise.
    const { rules, waits, bestDiscards } = row.fields;
    if (draft.table) return;
    if (isGiven(rules) && (isGiven(waits) || isGiven(bestDiscards))) return;
    for (const notice of noticesOf(positionOfPuzzle(draft))) {
      const code = codeAboutRules(notice, draft);
      if (!code) continue;
      const known = this.#notices.get(code);
      if (known) known.others++;
      else
        this.#notices.set(code, {
          first: warning(row, code, notice.message, { values: notice.tiles }),
          others: 0,
        });
    }
  }

  warnings(): RowProblem[] {
    return [...this.#notices.values()].map(({ first, others }) => {
      const rows =
        others === 1 ? "1 later row is" : `${others.toLocaleString("en")} later rows are`;
      return others === 0
        ? first
        : { ...first, count: others, message: `${first.message} ${rows} like it.` };
    });
  }
}

/** The keys of the same tiles under other rules, or with another void suit. */
function otherKeysOf(draft: Draft): bigint[] {
  if (draft.table) return [];
  const hand = parseHandInPlay(draft.hand);
  return RULES.flatMap((rules) => [null, ...SUITS].map((suit) => keyOf(hand, rules, suit))).filter(
    (key) => key !== draft.key,
  );
}

/** For the new rows whose tiles are stored under other rules, and which may be meant as updates. */
export async function otherRulesWarnings(
  archive: PlannedArchive,
  rows: readonly DraftedRow[],
): Promise<RowProblem[]> {
  const stored = await archive.storedByKey(rows.flatMap(({ draft }) => otherKeysOf(draft)));
  return rows.flatMap((row) => {
    const [other] = otherKeysOf(row.draft).flatMap((key) => stored.get(key) ?? []);
    if (!other) return [];
    const clash = `The stored puzzle ${other.id} has this hand under ${rulesOf(other)}, so this row makes a second one under ${rulesOf(row.draft)}.`;
    return warning(
      row,
      "OTHER_RULES",
      `${clash} To update the first, give its id, or its rules and void suit.`,
    );
  });
}

function rulesOf({ rules, voidSuit }: Puzzle | Draft): string {
  return voidSuit ? `${rules} with ${voidSuit} void` : rules;
}
