import { Option } from "commander";
import { SUITS, type Suit } from "../mahjong/tile.js";
import { nameOption } from "./rules-option.js";

/** What `solve` and `analyze` may know about the game around a hand. */
export interface TableOptions {
  readonly voidSuit?: Suit;
  readonly seen?: string;
}

export function voidSuitOption(): Option {
  return nameOption("--void-suit <suit>", "the suit declared void (定缺)", SUITS);
}

export function seenOption(): Option {
  return new Option(
    "--seen <tiles>",
    "tiles on the table, which are no longer left to win on",
  ).argParser((typed: string, earlier = "") => `${earlier} ${typed}`.trim());
}
