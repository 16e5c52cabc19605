import { formatTile } from "../mahjong/format.js";
import { concealedTiles, type Hand, type Meld, type MeldKind } from "../mahjong/hand.js";
import { rankOf, suitOf, type Tile } from "../mahjong/tile.js";

export type Language = "en" | "zh-CN";

const MELD_NAMES: Record<Language, Record<MeldKind, string>> = {
  en: { TRIPLET: "triplet of ", EXPOSED_KONG: "kong of ", CONCEALED_KONG: "concealed kong of " },
  "zh-CN": { TRIPLET: "碰", EXPOSED_KONG: "明杠", CONCEALED_KONG: "暗杠" },
};

/** The language we speak, if any, for a tag such as `en-GB` or `zh`. */
export function languageOf(tag: string): Language | undefined {
  if (/^zh\b/i.test(tag)) return "zh-CN";
  return /^en\b/i.test(tag) ? "en" : undefined;
}

/** A tile as it is read aloud: "7 bamboo" or "七条". */
export function tileName(tile: Tile, language: Language): string {
  if (language === "zh-CN") return formatTile(tile, "CHINESE");
  return `${rankOf(tile)} ${suitOf(tile).toLowerCase()}`;
}

export function meldName(meld: Meld, language: Language): string {
  return MELD_NAMES[language][meld.kind] + tileName(meld.tile, language);
}

/** A hand, and its waits if given, for someone who cannot see the picture. */
export function describeHand(hand: Hand, language: Language, waits?: readonly Tile[]): string {
  const comma = language === "en" ? ", " : "、";
  const name = (tile: Tile): string => tileName(tile, language);
  const melds = hand.melds.map((meld) => meldName(meld, language));
  const held = [...concealedTiles(hand).map(name), ...melds].join(comma);
  if (!waits) return held;
  const awaited = waits.map(name).join(comma);
  if (language === "en") return `${held}. ${awaited ? `Waits on ${awaited}` : "Not ready"}.`;
  return `${held}。${awaited ? `听${awaited}` : "没听牌"}。`;
}
