/**
 * The starter course. Its hands are fixed, so saving it twice makes it once. A title does not give
 * an answer away, and hands that are not ready hide among the others.
 */
import type { Language } from "../../picture/names.js";
import type { PuzzleKind, SavePuzzleInput, Suit } from "../generated/operations.js";
import { MOVE_LESSON } from "./move-lesson.js";

export const COURSE: Record<Language, { title: string; note: string }> = {
  en: {
    title: "Starter course",
    note: "From parts of hands to whole ones, and from waits to discards and moves at the table. Not every hand is ready.",
  },
  "zh-CN": {
    title: "入门课程",
    note: "从局部牌型到整手牌，从看听、何切到实战抉择。注意：不是每手牌都听了。",
  },
};

interface Chapter extends Record<Language, [title: string, note: string]> {
  kind?: PuzzleKind;
  /** The discard puzzles' void suit. */
  voidSuit?: Suit;
  hands: string[];
}

const CHAPTERS: Chapter[] = [
  {
    en: ["Four tiles", "Four tiles must become one set and the pair. Look for either first."],
    "zh-CN": ["四张牌", "四张牌再来一张，要成一副牌加一对将。先找出现成的那一样。"],
    hands: [
      "45T88D...",
      "79W22T...",
      "12D66W...",
      "33T77W...",
      "25T99D...",
      "2345W...",
      "3334D...",
    ],
  },
  {
    en: ["Seven tiles", "Take a set out, and four tiles are left. Then try taking out another."],
    "zh-CN": ["七张牌", "拿掉一副牌，就剩下四张的牌型。再换一副拿掉试试。"],
    hands: ["23456T99W...", "2345678D...", "1245689T...", "3455567T...", "3334567W..."],
  },
  {
    en: ["Whole hands", "Put the finished sets aside. A winning hand has at most two suits."],
    "zh-CN": ["整手牌", "先把已经成副的牌放到一边。别忘了，缺一门才能胡。"],
    hands: [
      "234567W1146888T",
      "123456789T2355D",
      "123789W1223579T",
      "11122T345678D99T",
      "123T456D789W1122T",
    ],
  },
  {
    en: ["Melds", "A meld is a finished set, and its tiles cannot be used again."],
    "zh-CN": ["碰和杠", "碰过、杠过的牌已经成副，不能再拆开用。"],
    hands: [
      "3D[555D][999D][222T][777T]",
      "567W3456999T[222W]",
      "23455D67T[888D][111T]",
      "4445678W(7777T)[333W]",
    ],
  },
  {
    kind: "DISCARD",
    voidSuit: "CHARACTERS",
    en: ["First discards", "The void suit goes first. Then keep the wait that has the most tiles."],
    "zh-CN": ["何切入门", "先打定缺的牌，再看怎么打听得最宽。"],
    hands: [
      "45T188D...",
      "123456T2378999D5W",
      "2345679T2344588D",
      "123456789T23599D",
      "12345567889T234D",
    ],
  },
  {
    en: ["Pairs and triplets", "Seven pairs win too, and four alike count as two of them."],
    "zh-CN": ["对子和刻子", "七对也能胡，四张相同算两对。"],
    hands: ["1133557T224488D", "111444T2228899D", "112233W5566778T", "22223344W56677T"],
  },
  {
    en: ["Four alike", "A tile has four copies. With all four in your hand, no fifth can come."],
    "zh-CN": ["四张相同", "每种牌只有四张。四张都在自己手里，就等不到第五张了。"],
    hands: ["2222345T345678W", "1113333D456789T", "123456T1111789D", "3333445566T789W"],
  },
  {
    en: ["Wildcards", "Try the wildcard in each gap, and in the pair."],
    "zh-CN": ["红中癞子", "把红中放到每个缺口试一试，也试试让它当将。"],
    hands: ["23W5TJ...", "55T8DJ...", "123456789T234DJ", "234567999T135DJ", "123456T13579DJJ"],
  },
  {
    kind: "DISCARD",
    voidSuit: "CHARACTERS",
    en: ["Weighing discards", "Each fan doubles the points, so a slower hand can be worth more."],
    "zh-CN": ["何切进阶", "每多一番，分数翻一倍，所以慢一点的牌可能更值。"],
    hands: ["12233559T447788D", "222444T66678899D", "223445678999T56D", "112233445567T89D"],
  },
  {
    en: ["Long suits", "Take a set from one end, read the rest, and start again from the other."],
    "zh-CN": ["多面听", "从一头拿掉一副，看剩下的听什么，再从另一头来一遍。"],
    hands: [
      "1223344556789T",
      "1124455778999W",
      "2233445566778D",
      "1122334455667W",
      "2223456778899T",
      "1112223334567T",
      "2344445666678W",
      "2223456777T999D",
      "3334455667888D",
      "1112345678999W",
    ],
  },
];

export function puzzlesOfCourse(language: Language): SavePuzzleInput[] {
  const ofHands = CHAPTERS.flatMap(({ kind, voidSuit, hands, [language]: [title, note] }) =>
    hands.map(
      (hand, place): SavePuzzleInput => ({
        hand,
        kind,
        voidSuit,
        rules: "CHENGDU",
        title: `${title} ${place + 1}`,
        note,
        tags: ["starter"],
      }),
    ),
  );
  return [...ofHands, ...puzzlesOfMoveLesson(language)];
}

export function puzzlesOfMoveLesson(language: Language): SavePuzzleInput[] {
  return MOVE_LESSON.map(({ table, answer, [language]: [title, note] }) => ({
    table,
    bestMoves: [answer],
    title,
    note,
    tags: ["starter"],
  }));
}
