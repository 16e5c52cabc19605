import type { Draft } from "../../archive/draft.js";
import { badInput } from "../../archive/errors.js";
import { MahjongError } from "../../mahjong/errors.js";
import { formatTiles } from "../../mahjong/format.js";
import { parseTiles } from "../../mahjong/parse.js";
import { maskOf, type TileMask, tilesIn } from "../../mahjong/tile.js";
import { foldName } from "../columns.js";
import { quote } from "../quote.js";

const NONE =
  /^(0|—+|–|n\/a|no(ne|thing|waits?|ten|tready)?|(无|無|没有?|沒有?|未|不)(听牌?|聽牌?|下?叫)?)\.?$/;
/** What people put around and between waits, beyond what may stand in a hand. */
const FILLER = /^\s*[听聽胡叫]牌?|[[\]/／;；+&和或]|\b(or|and)\b/gi;

/** Never empty, since an empty cell claims nothing. */
export function writeWaits(waits: TileMask): string {
  return formatTiles(tilesIn(waits)) || "none";
}

/** Refuses a row whose own waits are not those of its hand. */
export function checkWaits(value: unknown, { waitMask, rules }: Draft): void {
  const claimed = [value].flat().reduce((mask: TileMask, item) => mask | readWaits(item), 0);
  if (claimed === waitMask) return;
  const truth = waitMask === 0 ? "is not ready" : `waits on ${writeWaits(waitMask)}`;
  throw badInput("waits", `says ${writeWaits(claimed)}, but under ${rules} the hand ${truth}.`);
}

function readWaits(value: unknown): TileMask {
  if (typeof value !== "string" && typeof value !== "number") {
    throw badInput("waits", `must be tiles or none, not ${quote(value)}.`);
  }
  const text = String(value);
  try {
    return maskOf(parseTiles(text.replace(FILLER, (filler) => " ".repeat(filler.length))));
  } catch (error) {
    if (!(error instanceof MahjongError)) throw error;
    if (NONE.test(foldName(text))) return 0;
    throw badInput("waits", `${quote(text)} must be tiles or none. ${error.message}`);
  }
}
