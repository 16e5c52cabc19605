import { counted } from "../language/english.js";
import { useWords } from "../language/language.js";

export type PractiseWords = typeof english;

const signed = (points: number): string => (points < 0 ? "−" : "+") + Math.abs(points).toFixed(2);

const english = {
  daily: { WAITS: "Daily puzzle", DISCARD: "Daily discard" },
  review: "Review",
  puzzle: "Puzzle",
  question: {
    WAITS: "Pick every tile that completes this hand",
    DISCARD: "Which tile do you discard?",
  },
  voidSuit: (suit: string): string => `Void suit: ${suit.toLowerCase()}`,
  partial: "This is a part of a hand. Its other sets are complete.",
  twoSuits: "A win holds at most two suits.",
  wildcards: "The red 中 is a wildcard: it stands for any tile but a fifth copy.",
  wholeSuit: (suit: string): string => `All ${suit.toLowerCase()}`,
  submit: "Submit",
  next: "Next puzzle",
  skip: "Skip to the next puzzle",
  nextFrom: "Choose the next puzzle",
  find: "Find a puzzle",
  more: "More to play",
  allCollections: "All collections",
  endings: {
    done: "You have answered all the other puzzles of this choice.",
    skipped: "Only puzzles that you skipped are left in this choice.",
    review: "No other puzzle is due for review.",
    reviewOthers: "The puzzles that are due for review are outside this choice.",
    noMatch: "No other puzzle matches this choice.",
  },
  ways: {
    next: "Next puzzle",
    skipped: "Back to a skipped one",
    harder: "One star harder",
    wider: "Any new puzzle",
    review: "Review a missed one",
    again: "Play one again",
  },
  noReply: "No verdict has come. Submit again: your answer counts only once.",
  changed:
    "This puzzle has changed since you opened it, so no answer to it has counted. Look at it again.",
  outdated: "This puzzle has been changed or deleted. Your answer was not counted.",
  dailyReplaced: "The puzzle that you had open has been deleted, or is no longer today's.",
  seenBefore: "You have answered this before, and only a first answer counts.",
  again: "Play it again",
  gone: "There is no such puzzle",
  goneWhy: "It may have been deleted, or the link may be incomplete.",
  copyLink: "Copy the link",
  copied: "Copied",
  copyByHand: "Copy it from here",
  inSolver: "Open in Solve",
  streak: "Streak",
  best: "Best",
  correct: "Correct!",
  incorrect: "Not quite",
  marks: { right: "Right", missed: "Missed", wrong: "Wrong" },
  noWaits: "No tile completes this hand.",
  whyWrong: {
    fifthCopy: "The hand already holds all four.",
    voidSuit: "It is of the void suit.",
    voidFirst: "The tiles of the void suit must go first.",
    threeSuits: "With it the hand holds three suits.",
    noSplit: "With it the tiles do not split into a winning hand under these rules.",
  },
  record: (solved: number, attempts: number): string =>
    `Solved in ${solved} of ${counted(attempts, "attempt")}.`,

  discards: {
    best: "Best",
    yours: "Your choice",
    ours: "Engine's choice",
    points: (points: number): string => `${signed(points)} points`,
    wins: (chance: number): string => `wins ${Math.round(chance * 100)}%`,
    ready: (copies: number): string => `Ready · ${counted(copies, "tile")} to win on`,
    helpful: (copies: number): string => counted(copies, "useful tile"),
    disputed: "The puzzle's answer differs from the engine's. It is marked by the puzzle's.",
    byPoints:
      "Points are estimates of what you gain, less what you pay, in a round that has just begun, against three opponents.",
    bySpeed: "These go by speed. Points are known only for whole Chengdu hands without wildcards.",
  },

  lesson: {
    gone: "There is no such collection",
    empty: "It has no puzzles yet.",
    removed: "That puzzle is no longer in this collection.",
    start: "Start",
    resume: (number: number): string => `Continue with puzzle ${number}`,
    finished: "You have finished this collection.",
    practiseOn: "Keep practising",
    results: "See how far you are",
    puzzles: "Puzzles",
    answered: "Answered",
    numbered: (number: number): string => `Puzzle ${number}`,
    place: (number: number, total: number): string => `${number} of ${total}`,
    howFar: (tried: number, total: number, solved: number): string =>
      `${tried} of ${total} answered${tried > 0 ? `, ${solved} right at the first try` : ""}`,
    outcomes: { solved: ", solved", missed: ", missed", untried: "" },
  },

  starter: {
    title: "The archive is empty",
    offer: (puzzles: number): string =>
      `Start with a course of ${puzzles} puzzles, from four tiles to nine gates, or save your own from Solve.`,
    generate: "Generate a starter set",
  },
};

const chinese: PractiseWords = {
  daily: { WAITS: "每日一题", DISCARD: "每日何切" },
  review: "复习",
  puzzle: "题目",
  question: { WAITS: "选出这手牌能胡的所有牌", DISCARD: "这手牌该打哪张？" },
  voidSuit: (suit) => `定缺：${suit}`,
  partial: "这是局部牌型，其余的牌都已成副。",
  twoSuits: "必须缺一门。",
  wildcards: "红中是癞子，可以当任何一张牌，但不能当第五张。",
  wholeSuit: (suit) => `${suit}子全选`,
  submit: "提交",
  next: "下一题",
  skip: "换一题",
  nextFrom: "下一题的范围",
  find: "按范围出题",
  more: "更多练习",
  allCollections: "全部题集",
  endings: {
    done: "这个范围里的其他题你都做完了。",
    skipped: "这个范围里只剩你跳过的题了。",
    review: "没有其他该复习的题了。",
    reviewOthers: "还有该复习的题，但不在这个范围里。",
    noMatch: "这个范围里没有别的题。",
  },
  ways: {
    next: "下一题",
    skipped: "做跳过的题",
    harder: "难度加一星",
    wider: "不限范围，来道新题",
    review: "复习错题",
    again: "重做一道",
  },
  noReply: "还没收到结果。请再提交一次，不会重复计算。",
  changed: "这道题在你打开后被修改了，之前的作答不计成绩。请重新看题。",
  outdated: "这道题已被修改或删除，这次作答不计成绩。",
  dailyReplaced: "你刚才打开的题已被删除，或者已不是今天的题。",
  seenBefore: "这道题你做过，成绩只算第一次。",
  again: "再做一遍",
  gone: "没有这道题",
  goneWhy: "可能已被删除，或者链接不完整。",
  copyLink: "复制本题链接",
  copied: "已复制",
  copyByHand: "请从这里复制",
  inSolver: "在算牌中打开",
  streak: "连对",
  best: "最佳",
  correct: "答对了！",
  incorrect: "没答对",
  marks: { right: "选对", missed: "漏选", wrong: "错选" },
  noWaits: "这手牌来哪张都胡不了。",
  whyWrong: {
    fifthCopy: "四张都已在自己手里。",
    voidSuit: "这是定缺的花色。",
    voidFirst: "定缺的牌必须先打完。",
    threeSuits: "加上它是三门花色，没有缺一门。",
    noSplit: "加上它也拆不成当前规则下的胡牌牌型。",
  },
  record: (solved, attempts) => `本题共作答 ${attempts} 次，答对 ${solved} 次。`,

  discards: {
    best: "正解",
    yours: "你的选择",
    ours: "引擎推荐",
    points: (points) => `${signed(points)} 分`,
    wins: (chance) => `胡牌率 ${Math.round(chance * 100)}%`,
    ready: (copies) => `听牌 · 可胡 ${copies} 张`,
    helpful: (copies) => `进张 ${copies} 张`,
    disputed: "本题的答案与引擎的推荐不同，判分以本题答案为准。",
    byPoints: "分数是估算的期望净得分，按刚开局、三家对手都在场计算。",
    bySpeed: "按速度排序。只有成都规则下不带癞子的整手牌才能估算得分。",
  },

  lesson: {
    gone: "没有这个题集",
    empty: "题集里还没有题目。",
    removed: "那道题已不在这个题集里了。",
    start: "开始做题",
    resume: (number) => `从第 ${number} 题继续`,
    finished: "这个题集你已经做完了。",
    practiseOn: "继续练习",
    results: "查看进度",
    puzzles: "题目",
    answered: "已做",
    numbered: (number) => `第 ${number} 题`,
    place: (number, total) => `${number} / ${total}`,
    howFar: (tried, total, solved) =>
      `共 ${total} 题，已做 ${tried} 题${tried > 0 ? `，一次答对 ${solved} 题` : ""}`,
    outcomes: { solved: "，答对", missed: "，答错", untried: "" },
  },

  starter: {
    title: "题库还是空的",
    offer: (puzzles) =>
      `可以先生成 ${puzzles} 道入门题，从四张牌一直练到九莲宝灯；也可以在“算牌”里保存自己的题。`,
    generate: "生成入门题集",
  },
};

export function usePractiseWords(): PractiseWords {
  return useWords().language === "en" ? english : chinese;
}
