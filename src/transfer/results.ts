// A class's results at a collection, as a spreadsheet for the teacher to read.
import type { PupilAnswers } from "../archive/players/given.js";
import { restateMove } from "../game/move-text.js";
import { formatTile } from "../mahjong/format.js";
import { tilesIn } from "../mahjong/tile.js";
import type { Answer } from "../puzzles/answer.js";
import type { Puzzle } from "../puzzles/draft.js";
import { keepAsText } from "./escape.js";
import { BYTE_ORDER_MARK, toCsv } from "./export.js";

const CHINESE_VERBS: Record<string, string> = {
  discard: "打",
  triplet: "碰",
  kong: "杠",
  win: "胡",
  pass: "过",
  void: "定缺",
  exchange: "换",
};

const WORDS = {
  ENGLISH: {
    totals: ["Pupil", "Tried", "Solved"],
    headings: (number: number, title: string) => [`No. ${number} ${title}`, `No. ${number} right`],
    notation: "TDW",
    notReady: "not ready",
    move: (text: string) => text,
  },
  CHINESE: {
    totals: ["学员", "做过", "答对"],
    headings: (number: number, title: string) => [
      `第 ${number} 题 ${title}`,
      `第 ${number} 题得分`,
    ],
    notation: "CHINESE",
    notReady: "没听牌",
    move: (text: string) =>
      restateMove(text, "CHINESE").replace(/^(\w+) ?/, (_, verb) => CHINESE_VERBS[verb] ?? verb),
  },
} as const;

export type Language = keyof typeof WORDS;

/** A row for each pupil. Each puzzle has two columns: the first answer, and 1 if it was right or 0. */
export function exportResults(
  puzzles: readonly Puzzle[],
  pupils: readonly PupilAnswers[],
  language: Language,
): string {
  const { totals, headings, notation, notReady, move: nameMove } = WORDS[language];
  function describe({ tileMask, move }: Answer): string {
    if (move) return nameMove(move);
    const tiles = tilesIn(tileMask).map((tile) => formatTile(tile, notation));
    return tiles.join(" ") || notReady;
  }

  const titles = puzzles.flatMap(({ title }, place) => headings(place + 1, title ?? ""));
  const rows = pupils.map(({ name, answers }) => {
    const own = puzzles.map(({ seq }) => answers.get(seq));
    return [
      keepAsText(name),
      String(own.filter(Boolean).length),
      String(own.filter((answer) => answer?.correct).length),
      ...own.flatMap((answer) =>
        answer ? [describe(answer), answer.correct ? "1" : "0"] : ["", ""],
      ),
    ];
  });
  return BYTE_ORDER_MARK + toCsv([[...totals, ...titles.map((text) => text.trim())], ...rows]);
}
