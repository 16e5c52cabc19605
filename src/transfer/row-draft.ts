import { type Draft, draftPuzzle } from "../archive/draft.js";
import { badInput } from "../archive/errors.js";
import { MahjongError } from "../mahjong/errors.js";
import { formatHand } from "../mahjong/format.js";
import { parseHand } from "../mahjong/parse.js";
import { RULES, type Rules } from "../mahjong/rules.js";
import { readHistory } from "./cells/history.js";
import { readTags } from "./cells/tags.js";
import { isGiven, readText } from "./cells/text.js";
import { checkWaits } from "./cells/waits.js";
import { foldName } from "./columns.js";
import { quote } from "./quote.js";
import type { Fields } from "./row.js";

const RULES_BY_NAME = new Map<string, Rules>([
  ...RULES.map((rules) => [foldName(rules), rules] as const),
  ["基本", "BASIC"],
  ["缺一门", "TWO_SUITS"],
  ["缺一門", "TWO_SUITS"],
  ["成都", "CHENGDU"],
  ["血战到底", "CHENGDU"],
  ["血戰到底", "CHENGDU"],
]);

export interface RowDefaults {
  /** For the rows that name none. */
  readonly rules: Rules;
  /** Added to each row's own. */
  readonly tags: readonly string[];
}

/** Checks a row as a save through the API would be checked, and then what only a file brings. */
export function draftRow(fields: Fields, defaults: RowDefaults): Draft {
  const hand = readText("hand", fields.hand);
  if (hand === undefined) throw badInput("hand", "is missing.");
  const draft = draftPuzzle({
    hand,
    rules: readRules(fields.rules) ?? defaults.rules,
    title: readText("title", fields.title),
    note: readText("note", fields.note),
    tags: isGiven(fields.tags) ? [...readTags(fields.tags), ...defaults.tags] : defaults.tags,
  });
  if (isGiven(fields.waits)) checkWaits(fields.waits, draft);

  const submittedHand = readText("submittedHand", fields.submittedHand) ?? hand;
  if (submittedHand !== hand && !spells(submittedHand, draft.hand)) {
    throw badInput("submittedHand", `${quote(submittedHand)} is not the row's hand. Clear it.`);
  }
  return Object.assign(draft, { submittedHand }, readHistory(fields));
}

function readRules(value: unknown): Rules | undefined {
  const name = readText("rules", value);
  if (name === undefined) return undefined;
  const rules = RULES.find((rules) => rules === name) ?? RULES_BY_NAME.get(foldName(name));
  if (!rules) throw badInput("rules", `must be one of ${RULES.join(", ")}, not ${quote(name)}.`);
  return rules;
}

/** Version 1 read both T and S as bamboo, also side by side, and its exports keep such texts. */
function spells(text: string, canonicalHand: string): boolean {
  try {
    return formatHand(parseHand(text.replace(/[TtＴｔ]/g, "s"))) === canonicalHand;
  } catch (error) {
    if (error instanceof MahjongError) return false;
    throw error;
  }
}
