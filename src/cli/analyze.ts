import { Command } from "commander";
import type { VoidSuitOption } from "../mahjong/analysis.js";
import {
  type Analysis,
  adviseVoidSuit,
  analyze,
  formatHand,
  type LiveTile,
} from "../mahjong/library.js";
import { parseHandInPlay } from "../mahjong/parse.js";
import type { Rules } from "../mahjong/rules.js";
import { rulesOption, seenOption, type TableOptions, voidSuitOption } from "./options.js";
import { alignColumns } from "./output.js";

interface AnalyzeOptions extends TableOptions {
  readonly rules: Rules;
  readonly json?: boolean;
}

export const analyzeCommand = new Command("analyze")
  .description("show how far a hand is from ready, and what to draw or discard")
  .argument("<hand...>", "one hand of 13 or 14 tiles, such as 11168T55D2346669W")
  .addOption(rulesOption("CHENGDU"))
  .addOption(voidSuitOption())
  .addOption(seenOption())
  .option("--json", "print the analysis as JSON")
  .action(printAnalysis);

function printAnalysis(words: string[], options: AnalyzeOptions): void {
  const { rules, voidSuit, seen } = options;
  const parsed = parseHandInPlay(words.join(" "));
  const hand = formatHand(parsed);
  const analysis = analyze(parsed, rules, { voidSuit, seen });
  const voidSuitAdvice = adviseVoidSuit(parsed, rules, { seen });
  if (options.json) {
    console.log(JSON.stringify({ hand, rules, ...analysis, voidSuitAdvice }));
    return;
  }

  const sections = [`${hand} under ${rules}: ${describeShanten(analysis.shanten)}`];
  if (analysis.shanten !== null && analysis.discards.length > 0)
    sections.push(discardTable(analysis));
  if (analysis.improvingTiles.length > 0) sections.push(drawTable(analysis));
  if (!voidSuit && voidSuitAdvice.length > 0) sections.push(voidSuitTable(voidSuitAdvice));
  console.log(sections.join("\n\n"));
  for (const { message } of analysis.notices) console.error(`note: ${message}`);
}

function describeShanten(shanten: number | null): string {
  if (shanten === null) return "its melds make a win impossible";
  if (shanten > 0) return `shanten ${shanten}`;
  return shanten === 0 ? "shanten 0, ready" : "shanten -1, complete";
}

function discardTable({ discards }: Analysis): string {
  return alignColumns([
    ["discard", "shanten", "left", "improving tiles (the waits, at shanten 0)"],
    ...discards.map(({ tile, shanten, remaining, improvingTiles }) => [
      tile,
      shanten ?? "-",
      remaining,
      improvingTiles.map(spellLiveTile).join(" "),
    ]),
  ]);
}

function drawTable({ shanten, improvingTiles }: Analysis): string {
  return alignColumns([
    [shanten === 0 ? "wait" : "draw", "left"],
    ...improvingTiles.map(({ tile, remaining }) => [tile, remaining]),
  ]);
}

function voidSuitTable(advice: readonly VoidSuitOption[]): string {
  return alignColumns([
    ["void suit", "held", "shanten", "left"],
    ...advice.map(({ suit, tilesHeld, shanten, remaining }) => [
      suit,
      tilesHeld,
      shanten,
      remaining,
    ]),
  ]);
}

function spellLiveTile({ tile, remaining }: LiveTile): string {
  return `${tile}:${remaining}`;
}
