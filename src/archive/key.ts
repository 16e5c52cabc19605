// What makes two puzzles the same one, as a single number. Hands arrive in no order, so an import
// writes all over their unique index, and on the text that index is three times the size.
import { type Hand, MELD_KINDS } from "../mahjong/hand.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import { TILE_KINDS } from "../mahjong/tile.js";

const MELD_CHOICES = BigInt(TILE_KINDS * MELD_KINDS.length);
const MELD_COUNTS = 5n;
const RULE_SETS = 8n;

/** Different for any two hands or rule sets, and under 2^59. It is stored: it must not change. */
export function keyOf({ counts, melds }: Hand, rules: Rules): bigint {
  // In binary, each tile in turn: a 1 for each concealed copy, then a 0. That is 40 bits at most.
  const concealed = counts.reduce((bits, copies) => ((bits + 1) * (1 << copies) - 1) * 2, 0);
  const tiles = melds.reduce(
    (key, { tile, kind }) =>
      key * MELD_CHOICES + BigInt(tile * MELD_KINDS.length + MELD_KINDS.indexOf(kind)),
    BigInt(concealed),
  );
  return (tiles * MELD_COUNTS + BigInt(melds.length)) * RULE_SETS + BigInt(RULES.indexOf(rules));
}
