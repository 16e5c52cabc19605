import { Command } from "commander";
import type { MahjongError } from "../mahjong/errors.js";
import type { Hand } from "../mahjong/hand.js";
import { parseHand } from "../mahjong/parse.js";
import { SCORING_PRESETS } from "../mahjong/scoring.js";
import { decodeText } from "../transfer/encoding.js";
import { attempt, handsIn, isRead, readLines } from "./hand-lines.js";
import { write } from "./progress.js";
import { encodingOption, nameOption, rulesOption } from "./rules-option.js";
import { createSolver, type SolveOptions, type Solver } from "./solution.js";
import { seenOption, voidSuitOption } from "./table-options.js";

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
  .addOption(encodingOption())
  .option("--json", "print one JSON object for each hand")
  .option("-q, --quiet", "leave out notices")
  .action(solve);

async function solve(words: string[], options: SolveOptions): Promise<void> {
  const report = new Report(createSolver(options), options.quiet ?? false);
  if (words.length > 0) {
    const line = words.join(" ");
    const hands = handsIn(line, words);
    // An empty argument is a mistake, unlike an empty line.
    report.add(hands.length > 0 ? hands : [attempt(parseHand, line)]);
    await report.flush();
    return;
  }

  if (process.stdin.isTTY) console.error("Type a hand on each line. Ctrl+C ends.");
  const warn = (message: string) => console.error(`warning: ${message}`);
  const text = decodeText(process.stdin, {
    encoding: options.encoding,
    replacesDamage: true,
    warn,
  });
  for await (const { firstNumber, lines } of readLines(text)) {
    lines.forEach((line, offset) => {
      if (line !== "") report.add(handsIn(line), firstNumber + offset);
    });
    if (!(await report.flush())) return;
  }
}

/** Gathers answers and remarks, since one write for many hands is far cheaper than one for each. */
class Report {
  private readonly solver: Solver;
  private readonly isQuiet: boolean;
  private answers = "";
  private remarks = "";

  constructor(solver: Solver, isQuiet: boolean) {
    this.solver = solver;
    this.isQuiet = isQuiet;
  }

  add(hands: readonly (Hand | MahjongError)[], lineNumber?: number): void {
    hands.forEach((hand, index) => {
      const handNumber = hands.length > 1 ? index + 1 : undefined;
      const solution = isRead(hand) ? attempt(this.solver, hand) : hand;
      if (isRead(solution)) {
        this.answers += `${solution.text}\n`;
        if (this.isQuiet) return;
        for (const { message } of solution.notices) {
          this.remarks += `${placeOf(lineNumber, handNumber)}note: ${message}\n`;
        }
      } else {
        this.remarks += `${placeOf(lineNumber, handNumber)}error: ${solution.message}\n`;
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
