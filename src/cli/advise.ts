import { Command, InvalidArgumentError, Option } from "commander";
import type { AdviceWithDangers, NamedMove } from "../advice/library.js";
import type { SeatInput, TableInput } from "../game/read-table.js";
import { PHASES } from "../game/table.js";
import { SCORING_PRESETS, type ScoringPreset } from "../mahjong/fan-table.js";
import { formatMeld } from "../mahjong/format.js";
import { formatHand } from "../mahjong/library.js";
import { parseInOrder, parseSuit } from "../mahjong/parse.js";
import { nameOf, SUITS, type Suit } from "../mahjong/tile.js";
import { nameOption, seenOption, voidSuitOption } from "./options.js";
import { alignColumns } from "./output.js";

interface AdviseOptions extends Omit<TableInput, "hand" | "others" | "scoring"> {
  readonly opponents?: SeatInput[];
  readonly other?: SeatInput[];
  readonly scoring?: ScoringPreset;
  readonly cap?: number;
  readonly json?: boolean;
}

export const adviseCommand = new Command("advise")
  .description("weigh every legal move by the points that it should win, under CHENGDU")
  .argument("<hand...>", "14 tiles on your turn, or 13 on another's, such as 33457799T556677W")
  .addOption(voidSuitOption())
  .option("--offered <tile>", "with 13 tiles: the tile that another player has just thrown")
  .addOption(seenOption())
  .option("--discards <tiles>", "your own discards", (typed: string, earlier: string[] = []) => [
    ...earlier,
    typed,
  ])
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
  .addOption(
    new Option(
      "--other <player>",
      'the next player: a void suit or ?, then their melds and discards, as in "W [444D] 1W9W3T"; start with "won" for one who has left; repeat it for each',
    )
      .argParser((typed: string, earlier: SeatInput[] = []) => [...earlier, toSeat(typed)])
      .conflicts("opponents"),
  )
  .addOption(
    nameOption("--phase <phase>", "what is to be decided (default: by the other options)", PHASES),
  )
  .option("--drawn <tile>", "the tile of the hand that you have just drawn")
  .option("--first-draw", "it is your first turn")
  .option("--offered-by <number>", "which of the others offered the tile, from 0", toCount)
  .option("--after-kong", "it was offered straight after a kong")
  .option(
    "--passed-fan <fan>",
    "the fan of a win that you have let go since your last draw",
    toCount,
  )
  .option("--kong-points <points>", "what your kongs have taken (default: the usual)", toCount)
  .addOption(nameOption("--scoring <preset>", "the table of fan (default: MIL)", SCORING_PRESETS))
  .option("--cap <fan>", "the most fan that are paid", toCount)
  .option("--json", "print the advice as JSON")
  .action(printAdvice);

async function printAdvice(words: string[], options: AdviseOptions): Promise<void> {
  const { adviseTable } = await import("../advice/library.js");
  const { json, scoring: preset, cap, opponents, other, ...table } = options;
  const hand = words.join(" ");
  const advice = adviseTable({
    ...table,
    hand,
    others: other ?? opponents,
    scoring: { preset, cap },
  });
  console.log(
    json ? JSON.stringify({ hand: formatHand(hand), ...advice }) : describe(advice, !!other),
  );
}

function describe({ moves, complete, dangers }: AdviceWithDangers, showsDanger: boolean): string {
  const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
  const dangerOf = ({ action, tile, discard }: NamedMove): string => {
    const danger = dangers.find(
      (danger) => danger.tile === (action === "DISCARD" ? tile : discard),
    );
    return danger ? percent(danger.chance) : "";
  };
  const table = alignColumns([
    ["move", "points", "wins", "shanten", ...(showsDanger ? ["danger"] : []), "aims"],
    ...moves.map((move) => [
      spellMove(move),
      move.expectedPoints.toFixed(2),
      percent(move.winChance),
      move.shanten,
      ...(showsDanger ? [dangerOf(move)] : []),
      move.aims.join(" "),
    ]),
  ]);
  return complete ? table : `${table}\n\nThe search was cut short, so these figures are rough.`;
}

function spellMove({ action, text, tile, discard }: NamedMove): string {
  const move = tile ? `${action.toLowerCase()} ${tile}` : text;
  return discard ? `${move}, discard ${discard}` : move;
}

function toCount(typed: string): number {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d{1,4}$/.test(digits)) throw new InvalidArgumentError("Write a whole number.");
  return Number(digits);
}

function toVoidSuit(name: string): Suit | null {
  const suit = name === "?" ? null : parseSuit(name);
  if (suit !== undefined) return suit;
  throw new InvalidArgumentError(
    `Give a void suit as ${SUITS.join(", ")}, a letter such as W, or ?.`,
  );
}

function toOpponents(typed: string, earlier: SeatInput[] = []): SeatInput[] {
  const names = typed
    .normalize("NFKC")
    .split(/[,、\s]+/)
    .filter(Boolean);
  return [...earlier, ...names.map((name) => ({ voidSuit: toVoidSuit(name) }))];
}

function toSeat(typed: string): SeatInput {
  const [, won, suit = "", rest = ""] =
    /^\s*(won\b)?[\s:：,，]*([^\s:：,，[(碰杠]*)[\s:：,，]*(.*)/is.exec(typed) ?? [];
  const voidSuit = toVoidSuit(suit.normalize("NFKC") || "?");
  const { melds, tiles } = parseInOrder(rest);
  return {
    voidSuit,
    melds: melds.map((meld) => formatMeld(meld)),
    discards: tiles.map(nameOf),
    hasWon: !!won,
  };
}
