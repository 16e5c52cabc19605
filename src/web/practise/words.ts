import { counted } from "../language/english.js";
import { useWords } from "../language/language.js";

export type PractiseWords = typeof english;

const english = {
  daily: "Daily puzzle",
  puzzle: "Puzzle",
  question: "Pick every tile that completes this hand",
  partial: "This is a part of a hand. Its other sets are complete.",
  wildcards: "The red 中 is a wildcard: it stands for any tile but a fifth copy.",
  wholeSuit: (suit: string): string => `All ${suit.toLowerCase()}`,
  submit: "Submit",
  next: "Next puzzle",
  skip: "Skip to the next puzzle",
  nextFrom: "Choose the next puzzle",
  noMatch: "No other puzzle matches. Try a wider choice.",
  gone: "There is no such puzzle",
  goneWhy: "It may have been deleted, or the link may be incomplete.",
  link: "Link to this puzzle",
  inSolver: "Open in Solve",
  streak: "Streak",
  best: "Best",
  correct: "Correct!",
  incorrect: "Not quite",
  marks: { right: "Right", missed: "Missed", wrong: "Wrong" },
  noWaits: "No tile completes this hand.",
  whyWrong: {
    fifthCopy: "The hand already holds all four.",
    threeSuits: "With it the hand holds three suits.",
    noSplit: "With it the tiles do not split into a winning hand under these rules.",
  },
  record: (solved: number, attempts: number): string =>
    `Solved in ${solved} of ${counted(attempts, "attempt")}.`,
};

const chinese: PractiseWords = {
  daily: "每日一题",
  puzzle: "题目",
  question: "选出这手牌能胡的所有牌",
  partial: "这是局部牌型，其余的牌都已成副。",
  wildcards: "红中是癞子，可以当任何一张牌，但不能当第五张。",
  wholeSuit: (suit) => `${suit}子全选`,
  submit: "提交",
  next: "下一题",
  skip: "换一题",
  nextFrom: "下一题的范围",
  noMatch: "没有其他符合条件的题目，请放宽范围。",
  gone: "没有这道题",
  goneWhy: "题目可能已被删除，或者链接不完整。",
  link: "本题链接",
  inSolver: "在算牌中打开",
  streak: "连对",
  best: "最佳",
  correct: "答对了！",
  incorrect: "没答对",
  marks: { right: "选对", missed: "漏选", wrong: "错选" },
  noWaits: "这手牌来哪张都胡不了。",
  whyWrong: {
    fifthCopy: "四张都已在自己手里。",
    threeSuits: "加上它是三门花色，没有缺一门。",
    noSplit: "加上它也拆不成当前规则下的胡牌牌型。",
  },
  record: (solved, attempts) => `本题共作答 ${attempts} 次，答对 ${solved} 次。`,
};

export function usePractiseWords(): PractiseWords {
  return useWords().language === "en" ? english : chinese;
}
