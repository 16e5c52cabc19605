import { Command } from "commander";
import { attempt, isOk, type MahjongError } from "../mahjong/errors.js";
import { SCORING_PRESETS, type ScoringPreset } from "../mahjong/fan-table.js";
import type { Hand } from "../mahjong/hand.js";
import { type Explanation, explainWaits, formatHand } from "../mahjong/library.js";
import { type Notice, noticesOf } from "../mahjong/notices.js";
import { parseHand, parseHandInPlay, parseSeenTiles, parseShortHand } from "../mahjong/parse.js";
import { positionOf } from "../mahjong/position.js";
import type { Group } from "../mahjong/readings.js";
import type { Rules } from "../mahjong/rules.js";
import { namesIn, type TileName } from "../mahjong/tile.js";
import { waitsOf, waitsText } from "../mahjong/waits.js";
import { decodeText } from "../transfer/encoding.js";
import { type Line, readLines } from "../transfer/lines.js";
import { MAX_PREAMBLE_LINES, preambleWarning, withoutNumbering } from "../transfer/list.js";
import { withShortHint } from "../transfer/row.js";
import {
  encodingOption,
  nameOption,
  rulesOption,
  seenOption,
  shortOption,
  type TableOptions,
  voidSuitOption,
} from "./options.js";
import { alignColumns, write } from "./output.js";

interface SolveOptions extends TableOptions {
  readonly rules: Rules;
  readonly scoring: ScoringPreset;
  readonly encoding?: string;
  readonly short?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly quiet?: boolean;
}

export const solveCommand = new Command("solve")
  .description("print the tiles that each hand waits on")
  .argument("[hand...]", "13 tiles, such as 11168T55D234666W (default: one a line from stdin)")
  .addOption(rulesOption("BASIC"))
  .addOption(voidSuitOption())
  .addOption(seenOption())
  .option("--explain", "show each wait's splits, shapes, copies left and fan")
  .addOption(
    nameOption("--scoring <preset>", "the fan table for --explain", SCORING_PRESETS).default("MIL"),
  )
  .addOption(shortOption())
  .addOption(encodingOption())
  .option("--json", "print one JSON object for each hand")
  .option("-q, --quiet", "leave out notices")
  .action(solve);

async function solve(words: string[], options: SolveOptions): Promise<void> {
  const report = new ResultPrinter(createSolver(options), options.quiet ?? false);
  if (words.length > 0) {
    const line = words.join(" ");
    const hands = handsIn(line, options, words);
    // An empty argument is a mistake, unlike an empty line.
    report.add(hands.length > 0 ? hands : [attempt(parseHand, line)]);
    await report.flush();
    return;
  }

  const { stdin } = process;
  const { encoding } = options;
  if (stdin.isTTY) console.error("Type a hand on each line. Ctrl+C ends.");
  const blocks = readLines(decodeText(stdin, { encoding, replacesDamage: true, warn }));
  for await (const lines of stdin.isTTY ? blocks : withoutPreamble(blocks)) {
    for (const { text, number } of lines)
      if (text !== "") report.add(handsIn(text, options), number);
    if (!(await report.flush())) return;
  }
  if (report.isEmpty && !stdin.isTTY) warn("The input holds no hands.");
}

function warn(message: string, lineNumber?: number): void {
  console.error(`${placeOf(lineNumber, undefined)}warning: ${message}`);
}

/** Skips a count and a title, once something else follows them. On their own they are bad hands. */
async function* withoutPreamble(blocks: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  let held: Line[] | undefined = [];
  for await (const lines of blocks) {
    if (!held) {
      yield lines;
      continue;
    }
    held = held.concat(lines.filter(({ text }) => !/^[\s,]*$/.test(text)));
    const first = held
      .slice(0, MAX_PREAMBLE_LINES + 1)
      .findIndex(({ text }) => !preambleWarning(text));
    if (first === -1 && held.length <= MAX_PREAMBLE_LINES) continue;
    for (const { text, number } of held.splice(0, first)) warn(preambleWarning(text) ?? "", number);
    yield held;
    held = undefined;
  }
  if (held) yield held;
}

/** Gathers answers and remarks, since one write for many hands is far cheaper than one for each. */
class ResultPrinter {
  isEmpty = true;
  private answers = "";
  private remarks = "";

  constructor(
    private readonly solver: Solver,
    private readonly isQuiet: boolean,
  ) {}

  add(hands: readonly (Hand | MahjongError)[], lineNumber?: number): void {
    hands.forEach((hand, index) => {
      this.isEmpty = false;
      const handNumber = hands.length > 1 ? index + 1 : undefined;
      const solution = isOk(hand) ? attempt(this.solver, hand) : hand;
      if (isOk(solution)) {
        this.answers += `${solution.text}\n`;
        if (this.isQuiet) return;
        for (const { message } of solution.notices) {
          this.remarks += `${placeOf(lineNumber, handNumber)}note: ${message}\n`;
        }
      } else {
        this.remarks += `${placeOf(lineNumber, handNumber)}error: ${withShortHint(solution)}\n`;
        process.exitCode = 1;
      }
    });
  }

  /** False once nobody reads the answers. */
  async flush(): Promise<boolean> {
    const isOpen = await write(process.stdout, this.answers);
    await write(process.stderr, this.remarks);
    this.answers = "";
    this.remarks = "";
    return isOpen;
  }
}

function placeOf(lineNumber: number | undefined, handNumber: number | undefined): string {
  return `${lineNumber ? `line ${lineNumber}: ` : ""}${handNumber ? `hand ${handNumber}: ` : ""}`;
}

/**
 * A line is one hand, which may have spaces in it, or several whole hands between spaces, as the
 * exercise's program reads them. A line of nothing but separators holds none.
 */
function handsIn(
  text: string,
  { short }: SolveOptions,
  words?: readonly string[],
): (Hand | MahjongError)[] {
  const line = withoutNumbering(text);
  const whole = attempt(short ? parseShortHand : parseHand, line);
  if (isOk(whole)) return [whole];
  const loose = attempt(parseSeenTiles, line);
  if (line.trim() === "" || (isOk(loose) && loose.length === 0 && !/\p{L}/u.test(line))) return [];
  // A hand and the tile just drawn are one mistake, not a hand and a mistake.
  if (isOk(attempt(parseHandInPlay, line))) return [whole];
  const several = (words ?? line.trim().split(/\s+/)).map((word) => attempt(parseHand, word));
  // A word that is a part of a hand may well be the end of one hand, as in "234T 2345W...".
  const isWhole = (hand: Hand | MahjongError): boolean => isOk(hand) && !hand.partial;
  return several.some(isWhole) || several.every(isOk) ? several : [whole];
}

interface Solution {
  readonly text: string;
  /** Those that the text does not hold already. */
  readonly notices: readonly Notice[];
}

type Solver = (hand: Hand) => Solution;

function createSolver(options: SolveOptions): Solver {
  const { rules, voidSuit } = options;
  // Read here, so that a mistake in it is reported once and not for every hand.
  const seen = options.seen ? parseSeenTiles(options.seen) : undefined;
  const asJson = (hand: Hand, answer: Pick<Explanation, "tiles" | "notices">) => ({
    text: JSON.stringify({ hand: formatHand(hand), rules, count: answer.tiles.length, ...answer }),
    notices: [],
  });

  if (options.explain) {
    return (hand) => {
      const answer = explainWaits(hand, rules, {
        voidSuit,
        seen: options.seen,
        scoring: { preset: options.scoring },
      });
      if (options.json) return asJson(hand, answer);
      return { text: tabulate(hand, rules, answer), notices: answer.notices };
    };
  }
  return (hand) => {
    const position = positionOf(hand, rules, voidSuit, seen);
    const waits = waitsOf(position);
    const notices = noticesOf(position);
    return options.json
      ? asJson(hand, { tiles: namesIn(waits), notices })
      : { text: waitsText(waits), notices };
  };
}

function tabulate(hand: Hand, rules: Rules, { details, remaining }: Explanation): string {
  const heading = `${formatHand(hand)} under ${rules}`;
  if (details.length === 0) return `${heading}: no waits\n`;
  const rows = details.flatMap(({ tile, remaining, score, readings }) =>
    readings.map(({ shape, groups }, index) => [
      ...(index === 0 ? [tile, remaining, score?.fan ?? "-"] : ["", "", ""]),
      shape,
      groups.map(spellGroup).join(" "),
    ]),
  );
  const table = alignColumns([["wait", "left", "fan", "shape", "split"], ...rows]);
  const waits = details.length === 1 ? "1 wait" : `${details.length} waits`;
  return `${heading}: ${waits}, ${remaining} left\n${table}\n`;
}

function spellGroup({ tiles, melded, takesWinningTile, wildcards = [] }: Group<TileName>): string {
  const join = (names: readonly TileName[]): string => names.join("").replace(/[TDW](?!$)/g, "");
  const text = join(tiles) + (wildcards.length > 0 ? `(J=${join(wildcards)})` : "");
  if (melded) return `[${text}]`;
  return takesWinningTile ? `${text}*` : text;
}
