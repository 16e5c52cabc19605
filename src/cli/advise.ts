import { Command, InvalidArgumentError, Option } from "commander";
import type { Advice, Move } from "../mahjong/advice/advise.js";
import { SCORING_PRESETS, type ScoringPreset } from "../mahjong/fan-table.js";
import { formatHand } from "../mahjong/library.js";
import { parseSuit } from "../mahjong/parse.js";
import { SUITS, type Suit } from "../mahjong/tile.js";
import { nameOption, seenOption, voidSuitOption } from "./options.js";
import { alignColumns } from "./output.js";

interface AdviseOptions {
  readonly voidSuit: Suit;
  readonly offered?: string;
  readonly seen?: string;
  readonly wall?: number;
  readonly opponents?: (Suit | null)[];
  readonly scoring?: ScoringPreset;
  readonly cap?: number;
  readonly json?: boolean;
}

export const adviseCommand = new Command("advise")
  .description("weigh every legal move by the points that it should win, under CHENGDU")
  .argument("<hand...>", "14 tiles on your turn, or 13 on another's, such as 33457799T556677W")
  .addOption(voidSuitOption().makeOptionMandatory())
  .option("--offered <tile>", "with 13 tiles: the tile that another player has just thrown")
  .addOption(seenOption())
  .option(
    "--wall <tiles>",
    "tiles left to draw (default: the unseen, less 13 an opponent)",
    toCount,
  )
  .addOption(
    new Option(
      "--opponents <suits>",
      "the void suit of each opponent still in, ? if not known (default: ?,?,?)",
    ).argParser(toOpponents),
  )
  .addOption(nameOption("--scoring <preset>", "the table of fan (default: MIL)", SCORING_PRESETS))
  .option("--cap <fan>", "the most fan that are paid", toCount)
  .option("--json", "print the advice as JSON")
  .action(printAdvice);

async function printAdvice(words: string[], options: AdviseOptions): Promise<void> {
  const { advise } = await import("../mahjong/advice/advise.js");
  const { json, scoring: preset, cap, ...table } = options;
  const typed = words.join(" ");
  const advice = advise(typed, { ...table, scoring: { preset, cap } });
  console.log(json ? JSON.stringify({ hand: formatHand(typed), ...advice }) : describe(advice));
}

function describe({ moves, complete }: Advice): string {
  const table = alignColumns([
    ["move", "points", "wins", "shanten", "aims"],
    ...moves.map((move) => [
      spellMove(move),
      move.expectedPoints.toFixed(2),
      `${Math.round(100 * move.winChance)}%`,
      move.shanten,
      move.aims.join(" "),
    ]),
  ]);
  return complete ? table : `${table}\n\nThe search was cut short, so these figures are rough.`;
}

function spellMove({ action, tile, discard }: Move): string {
  const move = tile ? `${action.toLowerCase()} ${tile}` : action.toLowerCase();
  return discard ? `${move}, discard ${discard}` : move;
}

function toCount(typed: string): number {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d{1,4}$/.test(digits)) throw new InvalidArgumentError("Write a whole number.");
  return Number(digits);
}

function toOpponents(typed: string, earlier: (Suit | null)[] = []): (Suit | null)[] {
  const names = typed
    .normalize("NFKC")
    .split(/[,、\s]+/)
    .filter(Boolean);
  const suits = names.map((name) => {
    const suit = name === "?" ? null : parseSuit(name);
    if (suit !== undefined) return suit;
    throw new InvalidArgumentError(`Use ${SUITS.join(", ")} or ?, with commas between them.`);
  });
  return [...earlier, ...suits];
}
