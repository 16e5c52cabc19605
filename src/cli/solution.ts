/** The ways in which `solve` prints one hand. */
import { formatHand } from "../mahjong/format.js";
import type { Hand } from "../mahjong/hand.js";
import { type Explanation, explainWaits } from "../mahjong/library.js";
import { findNotices, type Notice } from "../mahjong/notices.js";
import { parseTiles } from "../mahjong/parse.js";
import type { Group } from "../mahjong/readings.js";
import type { Rules } from "../mahjong/rules.js";
import type { ScoringPreset } from "../mahjong/scoring.js";
import type { TileName } from "../mahjong/tile.js";
import { countUnseen } from "../mahjong/unseen.js";
import { findWaits, waitMask, waitsText } from "../mahjong/waits.js";
import { alignColumns } from "./columns.js";
import type { TableOptions } from "./table-options.js";

export interface SolveOptions extends TableOptions {
  readonly rules: Rules;
  readonly scoring: ScoringPreset;
  readonly encoding?: string;
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly quiet?: boolean;
}

export interface Solution {
  readonly text: string;
  /** Those that the text does not hold already. */
  readonly notices: readonly Notice[];
}

export type Solver = (hand: Hand) => Solution;

export function createSolver(options: SolveOptions): Solver {
  const { rules, voidSuit } = options;
  // Read here, so that a mistake in it is reported once and not for every hand.
  const seen = parseTiles(options.seen ?? "");
  const noticesOf = (hand: Hand) =>
    findNotices(hand, rules, voidSuit, seen.length > 0 ? countUnseen(hand, seen) : undefined);
  const asJson = (hand: Hand, answer: Pick<Explanation, "tiles" | "notices">) => ({
    text: JSON.stringify({ hand: formatHand(hand), rules, count: answer.tiles.length, ...answer }),
    notices: [],
  });

  if (options.explain) {
    return (hand) => {
      const answer = explainWaits(hand, rules, {
        voidSuit,
        seen: options.seen,
        scoring: { preset: options.scoring },
      });
      if (options.json) return asJson(hand, answer);
      return { text: tabulate(hand, rules, answer), notices: answer.notices };
    };
  }
  if (options.json) {
    return (hand) =>
      asJson(hand, { tiles: findWaits(hand, rules, voidSuit), notices: noticesOf(hand) });
  }
  return (hand) => ({ text: waitsText(waitMask(hand, rules, voidSuit)), notices: noticesOf(hand) });
}

function tabulate(hand: Hand, rules: Rules, { details, remaining }: Explanation): string {
  const heading = `${formatHand(hand)} under ${rules}`;
  if (details.length === 0) return `${heading}: no waits\n`;
  const rows = details.flatMap(({ tile, remaining, score, readings }) =>
    readings.map(({ shape, groups }, index) => [
      ...(index === 0 ? [tile, remaining, score?.fan ?? "-"] : ["", "", ""]),
      shape,
      groups.map(spellGroup).join(" "),
    ]),
  );
  const table = alignColumns([["wait", "left", "fan", "shape", "split"], ...rows]);
  const waits = details.length === 1 ? "1 wait" : `${details.length} waits`;
  return `${heading}: ${waits}, ${remaining} left\n${table}\n`;
}

function spellGroup({ tiles, melded, takesWinningTile }: Group<TileName>): string {
  const text = tiles.join("").replace(/[TDW](?!$)/g, "");
  if (melded) return `[${text}]`;
  return takesWinningTile ? `${text}*` : text;
}
