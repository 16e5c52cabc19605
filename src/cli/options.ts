// The options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { parseSuit } from "../mahjong/parse.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import { SUITS, type Suit } from "../mahjong/tile.js";
import { PUZZLE_KINDS } from "../puzzles/kinds.js";
import type { IntRange } from "../puzzles/spec.js";
import { THEMES, type Theme } from "../puzzles/themes.js";
import { encodingNamed } from "../transfer/encoding.js";

/** `--rules`, in any letter case. Without a `fallback` it is undefined unless given. */
export function rulesOption(fallback?: Rules): Option {
  return nameOption("-r, --rules <rules>", "what counts as a win", RULES).default(fallback);
}

export function kindOption(description: string): Option {
  return nameOption("-k, --kind <kind>", description, PUZZLE_KINDS);
}

export function nameOption(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names).argParser((typed) => oneOf(names, typed));
}

/** In any letter case, and with `-` for `_`. */
function oneOf<Name extends string>(names: readonly Name[], typed: string): Name {
  const name = names.find((name) => name === typed.trim().toUpperCase().replaceAll("-", "_"));
  if (!name) throw new InvalidArgumentError(`Use one of ${names.join(", ")}.`);
  return name;
}

export function encodingOption(): Option {
  const description = "the input's encoding, such as gbk, big5 or latin1 (default: detected)";
  return new Option("--encoding <name>", description).argParser((typed) => {
    const encoding = encodingNamed(typed);
    if (encoding) return encoding;
    throw new InvalidArgumentError("Use a name such as utf-8, utf-16, gbk, big5 or latin1.");
  });
}

/** What `solve` and `analyze` may know about the game around a hand. */
export interface TableOptions {
  readonly voidSuit?: Suit;
  readonly seen?: string;
}

export function voidSuitOption(): Option {
  const names = `${SUITS.join(", ")}, or a letter or Chinese name such as D or 筒`;
  return new Option("--void-suit <suit>", `the suit declared void (定缺): ${names}`).argParser(
    (typed) => {
      const suit = parseSuit(typed);
      if (!suit) throw new InvalidArgumentError(`Use one of ${names}.`);
      return suit;
    },
  );
}

export function shortOption(): Option {
  return new Option(
    "--short",
    "take 1, 4, 7 or 10 tiles as a part of a hand, also without the dots",
  );
}

export function seenOption(): Option {
  return new Option(
    "--seen <tiles>",
    "tiles on the table, which are no longer left to win on",
  ).argParser((typed: string, earlier = "") => `${earlier} ${typed}`.trim());
}

export interface PuzzleOptions {
  readonly waitCount?: IntRange;
  readonly difficulty?: IntRange;
  readonly theme?: Theme[];
  readonly tag?: string[];
}

export function waitCountOption(): Option {
  return new Option("--wait-count <range>", "number of waits: 3, 2-4, 5- or -2").argParser(toRange);
}

export function difficultyOption(): Option {
  return new Option("--difficulty <range>", "from 1 to 5: 3, 2-4, 4- or -2").argParser(toRange);
}

export function themeOption(): Option {
  return new Option("--theme <theme>", "a theme that each puzzle has; may be repeated")
    .choices(THEMES)
    .argParser((typed: string, earlier: Theme[] = []) => [
      ...earlier,
      ...typed.split(",").map((name) => oneOf(THEMES, name)),
    ]);
}

export function repeatedOption(flags: string, description: string): Option {
  return new Option(flags, `${description}; repeat it, or use commas`).argParser(
    (typed: string, earlier: string[] = []) => [...earlier, ...typed.split(/[,，]/)],
  );
}

function toRange(typed: string): IntRange {
  const [, min, dash, max] = /^(\d{1,4})?(?:(-|\.\.)(\d{1,4})?)?$/.exec(typed.trim()) ?? [];
  if (!min && !max) throw new InvalidArgumentError("Write a number or a range: 3, 2-4, 4- or -2.");
  const toNumber = (digits: string | undefined): number | null => (digits ? Number(digits) : null);
  const range = { min: toNumber(min), max: toNumber(dash ? max : min) };
  if ((range.min ?? 0) > (range.max ?? Infinity)) {
    throw new InvalidArgumentError("Write the smaller number first.");
  }
  return range;
}
