import { formatTile } from "../mahjong/format.js";
import type { Hand, Meld, MeldKind } from "../mahjong/hand.js";
import { rankOf, suitOf, type Tile, WILDCARD } from "../mahjong/tile.js";
import { standingTiles } from "./layout.js";

export type Language = "en" | "zh-CN";

const MELD_NAMES: Record<Language, Record<MeldKind, string>> = {
  en: { TRIPLET: "triplet of ", EXPOSED_KONG: "kong of ", CONCEALED_KONG: "concealed kong of " },
  "zh-CN": { TRIPLET: "碰", EXPOSED_KONG: "明杠", CONCEALED_KONG: "暗杠" },
};

/** The supported language, if any, for a tag such as `en-GB` or `zh`. */
export function languageOf(tag: string): Language | undefined {
  if (/^zh\b/i.test(tag)) return "zh-CN";
  return /^en\b/i.test(tag) ? "en" : undefined;
}

/** A tile as it is read aloud: "7 bamboo" or "七条". */
export function tileName(tile: Tile, language: Language): string {
  if (language === "zh-CN") return formatTile(tile, "CHINESE");
  return tile === WILDCARD ? "wildcard" : `${rankOf(tile)} ${suitOf(tile).toLowerCase()}`;
}

export function meldName(meld: Meld, language: Language): string {
  return MELD_NAMES[language][meld.kind] + tileName(meld.tile, language);
}

/** What a picture shows. The drawn tile is one of the hand's. */
export interface Scene {
  hand: Hand;
  drawn?: Tile;
  waits?: readonly Tile[];
}

/** For someone who cannot see the picture. */
export function describe({ hand, drawn, waits }: Scene, language: Language): string {
  const comma = language === "en" ? ", " : "、";
  const name = (tile: Tile): string => tileName(tile, language);
  const melds = hand.melds.map((meld) => meldName(meld, language));
  const apart = drawn === undefined ? [] : [(language === "en" ? "drawn " : "摸") + name(drawn)];
  const rest = hand.partial ? [language === "en" ? "other sets not shown" : "其余略"] : [];
  const held = [...standingTiles(hand, drawn).map(name), ...apart, ...melds, ...rest].join(comma);
  if (!waits) return held;
  const awaited = waits.map(name).join(comma);
  if (language === "en") return `${held}. ${awaited ? `Waits on ${awaited}` : "Not ready"}.`;
  return `${held}。${awaited ? `听${awaited}` : "没听牌"}。`;
}
