/** The starter course's lesson of move puzzles. They were mined, and a note is shown with the verdict. */
import type { Language } from "../../picture/names.js";
import type { TableInput } from "../generated/operations.js";

interface MovePuzzle extends Record<Language, [title: string, note: string]> {
  table: TableInput;
  answer: string;
}

export const MOVE_LESSON: MovePuzzle[] = [
  {
    en: [
      "Which suit goes?",
      "Bamboo is the shortest suit, but it is a finished triplet, which may become a kong. The four dots hardly connect, so give them up.",
    ],
    "zh-CN": [
      "定缺哪一门？",
      "条子虽然最少，却是现成的刻子，还有机会开杠。四张筒子很散，所以定缺筒。",
    ],
    answer: "void D",
    table: { hand: "9T9T9T1D2D4D7D1W5W7W7W8W9W", wall: 55 },
  },
  {
    en: [
      "A pair of 3 dots",
      "You are ready on 6 and 9 characters, with eight tiles left. The triplet would use up your only pair, and leave a single wait with three.",
    ],
    "zh-CN": ["一对三筒", "现在听六九万，还有八张。碰了就没有将，只能单钓，只剩三张。"],
    answer: "pass",
    table: {
      hand: "3D3D5D6D7D7W8W[9D9D9D][1W1W1W]",
      voidSuit: "BAMBOO",
      discards: ["1T 2T 6T 7T 2W"],
      others: [
        { voidSuit: "BAMBOO", melds: ["[8D8D8D]"], discards: ["3T 4T 7T 8T 6D"] },
        { voidSuit: "CHARACTERS", discards: ["2W 3W 5W 8W 3W"] },
        { voidSuit: "BAMBOO", melds: ["[4D4D4D]"], discards: ["1T 3T 2D 7T"] },
      ],
      wall: 36,
      offered: "3D",
      offeredBy: 2,
    },
  },
  {
    en: [
      "Three melds down",
      "The triplet narrows your wait, but it makes all triplets with a single tile in hand, and draws of dots can make a flush. The larger win is worth it.",
    ],
    "zh-CN": [
      "已经碰了三副",
      "碰了听得窄一些，但成了大对子加金钩钓，再摸到筒子还能转清一色。番数大得多，值得碰。",
    ],
    answer: "triplet",
    table: {
      hand: "7T8T3D3D[1D1D1D][2D2D2D][7D7D7D]",
      voidSuit: "CHARACTERS",
      discards: ["1W 3W 5W 7T 9D 4D"],
      others: [
        { voidSuit: "DOTS", discards: ["4D 9D 6D 8D 2D"] },
        { voidSuit: "DOTS", discards: ["4D 6D"] },
        { voidSuit: "DOTS", discards: ["4D 6D 6D"] },
      ],
      wall: 39,
      offered: "3D",
      offeredBy: 1,
    },
  },
  {
    en: [
      "The fourth 9 characters",
      "That tile belongs to the run 7-8-9, so the kong would break a set. Throw the void tile, and you are ready on 3 characters. The four alike still earn a fan.",
    ],
    "zh-CN": [
      "第四张九万",
      "这张九万在七八九万的顺子里，杠了就拆掉一副牌。打掉定缺的三条就听三万，四张九万照样算一根。",
    ],
    answer: "discard 3T",
    table: {
      hand: "3T4D5D6D3W7W8W9W[7D7D7D7D][9W9W9W]",
      voidSuit: "BAMBOO",
      discards: ["2T 3T 5T 7T 7T 8T 1D 6W 7W 2W 8D 7W"],
      others: [
        { voidSuit: "DOTS", discards: ["1D 4D 9D 2T 9T 8D 8T 8D 4T 2W"] },
        {
          voidSuit: "BAMBOO",
          melds: ["[2D2D2D]"],
          discards: ["4T 8T 9T 1D 8W 8T 6W"],
          hasWon: true,
        },
        { voidSuit: "DOTS", melds: ["[6T6T6T6T]"], discards: ["3D 6D 6D 1D 8D 3D 9T 7T 5D 3T 2D"] },
      ],
      wall: 13,
      drawn: "3T",
      kongPoints: 0,
    },
  },
  {
    en: [
      "Three in hand, and a fourth",
      "A triplet takes only two of your 9 characters, and the third stays in the run 7-8-9. Throw 3 characters, and you are ready. After a kong you are not, and the wall is short.",
    ],
    "zh-CN": [
      "手里三张，又来一张",
      "碰只用两张九万，剩下一张还能组成七八九万，再打三万就听牌了。杠了反而没听，而牌墙已经不多。",
    ],
    answer: "triplet",
    table: {
      hand: "1D2D3D4D4D6D7D3W7W8W9W9W9W",
      voidSuit: "BAMBOO",
      discards: ["3T 3T 4T 4T 7T 7T 9T 9T 9T 2T"],
      others: [
        {
          voidSuit: "CHARACTERS",
          melds: ["[6T6T6T] [8D8D8D]"],
          discards: ["4W 4W 5W 8W 3D 5T 2W 2W 8T 5W"],
        },
        {
          voidSuit: "DOTS",
          melds: ["[1T1T1T] [6W6W6W]"],
          discards: ["1D 2D 4D 1D 2D 5D 8D 6T 3D 8W 2D"],
        },
        { voidSuit: "BAMBOO", melds: ["[7D7D7D]"], discards: ["4T 5T 7T 9D 2W 8W 5W 3T 5T 2T"] },
      ],
      wall: 14,
      offered: "9W",
      offeredBy: 0,
    },
  },
  {
    en: [
      "Ready now, or later?",
      "Throwing 4 characters makes you ready, with four tiles left to win on. But only the pair of dots keeps you from a flush, which pays four times as much, and there is time.",
    ],
    "zh-CN": [
      "现在听，还是再等等？",
      "打四万马上听牌，但只剩四张可胡。拆掉这对二筒就能做清一色，分数是四倍，牌墙也还够长。",
    ],
    answer: "discard 2D",
    table: {
      hand: "2D2D2W3W4W4W5W6W7W9W9W[8W8W8W]",
      voidSuit: "BAMBOO",
      discards: ["4T 6T 9T 4D 8D 9D 7D"],
      others: [
        { voidSuit: "BAMBOO", melds: ["[1D1D1D]"], discards: ["2T 3T 2T 6T 7T 2T 7T 4T"] },
        { voidSuit: "CHARACTERS", discards: ["3W 1T 1W 2W"] },
        { voidSuit: "DOTS", melds: ["[1W1W1W] [6W6W6W]"], discards: ["7D 8D 4D 6T 8D 6T"] },
      ],
      wall: 30,
      drawn: "4W",
    },
  },
  {
    en: [
      "A win is offered",
      "This win pays one point. Six tiles are left to win on, and the wall is long. All three players pay for a self-draw, 7 characters makes all triplets, and your triplets may become kongs.",
    ],
    "zh-CN": [
      "有人点炮",
      "现在胡只有一分。还有六张可胡，牌墙也还长：自摸三家都给分，来七万是大对子，几副刻子还可能开杠。",
    ],
    answer: "pass",
    table: {
      hand: "7D7D7D6W6W6W7W[4D4D4D][5D5D5D]",
      voidSuit: "BAMBOO",
      discards: ["1T 5T 8T 9T 9D 8T 2W"],
      others: [
        { voidSuit: "CHARACTERS", discards: ["5W 3W 7W 8W 8W 9W"] },
        { voidSuit: "CHARACTERS", discards: ["2W 4W 1D 9T 6T"] },
        { voidSuit: "DOTS", melds: ["(1W1W1W1W) [4W4W4W]"], discards: ["3D 6D 5D 5T 8D"] },
      ],
      wall: 31,
      offered: "8W",
      offeredBy: 0,
    },
  },
  {
    en: [
      "Two ways to be ready",
      "Throwing 3 or 6 characters leaves the same wait. The player with four melds waits to pair one tile. It cannot be 6 characters, since they have thrown three and you hold the last.",
    ],
    "zh-CN": [
      "两种听法",
      "打三万或六万，听的牌一样。对家已有四副，正在单钓。他打过三张六万，最后一张在你手里，所以不可能钓六万。",
    ],
    answer: "discard 6W",
    table: {
      hand: "5D6D2W3W3W4W4W5W6W7W7W[8D8D8D]",
      voidSuit: "BAMBOO",
      discards: ["6T 7T 8T 7T 9T 9D 1D 9W 4W 3T 7T 2W 3D 4T 9D"],
      others: [
        { voidSuit: "DOTS", discards: ["4D 4D 5D 3D 7D 1T 7D 5T 1D 7T 4W 9D 8T"] },
        {
          voidSuit: "DOTS",
          melds: ["[1T1T1T] [2T2T2T] [1W1W1W1W] [8W8W8W]"],
          discards: ["1D 3D 5D 6D 6D 6T 6T 9T 3T 2D 4T 2D 6W 6W 6W"],
        },
        { voidSuit: "CHARACTERS", discards: ["8W 7W 8T 6T"], hasWon: true },
      ],
      wall: 7,
      drawn: "3W",
    },
  },
];
