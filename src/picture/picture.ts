import { badInput, MahjongError } from "../mahjong/errors.js";
import { parseHand, parseHandInPlay } from "../mahjong/parse.js";
import { RULES } from "../mahjong/rules.js";
import { SUITS, tilesIn } from "../mahjong/tile.js";
import { waitMask } from "../mahjong/waits.js";
import { languageOf } from "./names.js";
import { drawHand } from "./svg.js";

/** A picture's settings as text, the way they come in an address. Empty is the same as absent. */
export interface PictureOrder {
  hand?: string;
  waits?: string;
  rules?: string;
  void?: string;
  lang?: string;
}

/** An SVG document, or a sentence that says what to mend. */
export type Picture = { svg: string } | { fault: string };

export function pictureOf(order: PictureOrder): Picture {
  try {
    return { svg: draw(order) };
  } catch (error) {
    if (error instanceof MahjongError) return { fault: error.message };
    throw error;
  }
}

function draw(order: PictureOrder): string {
  if (!order.hand) throw badInput("Give a hand, as in ?hand=1112345678999W.");
  const rules = choose("rules", order.rules, RULES) ?? "BASIC";
  const voidSuit = choose("void", order.void, SUITS);
  const language = languageOf(order.lang || "en");
  if (!language) throw badInput("lang must be en or zh.");

  if (choose("waits", order.waits, ["true", "false"]) !== "true") {
    return drawHand(parseHandInPlay(order.hand), language);
  }
  const hand = parseHand(order.hand);
  return drawHand(hand, language, tilesIn(waitMask(hand, rules, voidSuit)));
}

function choose<Choice extends string>(
  setting: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (!text) return undefined;
  const chosen = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (!chosen) throw badInput(`${setting} must be one of ${choices.join(", ")}.`);
  return chosen;
}
