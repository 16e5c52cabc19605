import { counted, translated } from "../language/language.js";

export type PractiseWords = ReturnType<typeof usePractiseWords>;

const signed = (points: number): string => (points < 0 ? "−" : "+") + Math.abs(points).toFixed(2);

export const usePractiseWords = translated((t) => ({
  daily: {
    WAITS: t("Daily puzzle", "每日一题"),
    DISCARD: t("Daily discard", "每日何切"),
    MOVE: t("Daily move", "每日实战"),
  },
  review: t("Review", "复习"),
  puzzle: t("Puzzle", "题目"),
  question: {
    WAITS: t("Pick every tile that completes this hand", "选出这手牌能胡的所有牌"),
    DISCARD: t("Which tile do you discard?", "这手牌该打哪张？"),
    MOVE: t("What is your best move?", "该怎么打？"),
  },
  voidSuit: (suit: string) => t(`Void suit: ${suit.toLowerCase()}`, `定缺：${suit}`),
  partial: t(
    "This is a part of a hand. Its other sets are complete.",
    "这是局部牌型，其余的牌都已成副。",
  ),
  twoSuits: t("A win holds at most two suits.", "必须缺一门。"),
  wildcards: t(
    "The red 中 is a wildcard: it stands for any tile but a fifth copy.",
    "红中是癞子，可以当任何一张牌，但不能当第五张。",
  ),
  wholeSuit: (suit: string) => t(`All ${suit.toLowerCase()}`, `${suit}子全选`),
  submit: t("Submit", "提交"),
  next: t("Next puzzle", "下一题"),
  skip: t("Skip to the next puzzle", "换一题"),
  nextFrom: t("Choose the next puzzle", "下一题的范围"),
  find: t("Find a puzzle", "按范围出题"),
  more: t("More to play", "更多练习"),
  allCollections: t("All collections", "全部题集"),
  endings: {
    done: t(
      "You have answered all the other puzzles of this choice.",
      "这个范围里的其他题你都做完了。",
    ),
    skipped: t(
      "Only puzzles that you skipped are left in this choice.",
      "这个范围里只剩你跳过的题了。",
    ),
    review: t("No other puzzle is due for review.", "没有其他该复习的题了。"),
    reviewOthers: t(
      "The puzzles that are due for review are outside this choice.",
      "还有该复习的题，但不在这个范围里。",
    ),
    noMatch: t("No other puzzle matches this choice.", "这个范围里没有别的题。"),
  },
  ways: {
    next: t("Next puzzle", "下一题"),
    skipped: t("Back to a skipped one", "做跳过的题"),
    harder: t("One star harder", "难度加一星"),
    wider: t("Any new puzzle", "不限范围，来道新题"),
    review: t("Review a missed one", "复习错题"),
    again: t("Play one again", "重做一道"),
  },
  noResponse: t(
    "No verdict has come. Submit again: your answer counts only once.",
    "还没收到结果。请再提交一次，不会重复计算。",
  ),
  changed: t(
    "This puzzle has changed since you opened it, so no answer to it has counted. Look at it again.",
    "这道题在你打开后被修改了，之前的作答不计成绩。请重新看题。",
  ),
  outdated: t(
    "This puzzle has been changed or deleted. Your answer was not counted.",
    "这道题已被修改或删除，这次作答不计成绩。",
  ),
  dailyReplaced: t(
    "The puzzle that you had open has been deleted, or is no longer today's.",
    "你刚才打开的题已被删除，或者已不是今天的题。",
  ),
  seenBefore: t(
    "You have answered this before, and only a first answer counts.",
    "这道题你做过，成绩只算第一次。",
  ),
  again: t("Play it again", "再做一遍"),
  gone: t("There is no such puzzle", "没有这道题"),
  goneWhy: t(
    "It may have been deleted, or the link may be incomplete.",
    "可能已被删除，或者链接不完整。",
  ),
  copyLink: t("Copy the link", "复制本题链接"),
  copied: t("Copied", "已复制"),
  copyByHand: t("Copy it from here", "请从这里复制"),
  inSolver: t("Open in Solve", "在算牌中打开"),
  streak: t("Streak", "连对"),
  best: t("Best", "最佳"),
  correct: t("Correct!", "答对了！"),
  incorrect: t("Not quite", "没答对"),
  marks: { right: t("Right", "选对"), missed: t("Missed", "漏选"), wrong: t("Wrong", "错选") },
  noWaits: t("No tile completes this hand.", "这手牌来哪张都胡不了。"),
  whyWrong: {
    fifthCopy: t("The hand already holds all four.", "四张都已在自己手里。"),
    voidSuit: t("It is of the void suit.", "这是定缺的花色。"),
    voidFirst: t("The tiles of the void suit must go first.", "定缺的牌必须先打完。"),
    threeSuits: t("With it the hand holds three suits.", "加上它是三门花色，没有缺一门。"),
    noSplit: t(
      "With it the tiles do not split into a winning hand under these rules.",
      "加上它也拆不成当前规则下的胡牌牌型。",
    ),
  },
  solvedIn: (solved: number, attempts: number) =>
    t(
      `Solved in ${solved} of ${counted(attempts, "attempt")}.`,
      `本题共作答 ${attempts} 次，答对 ${solved} 次。`,
    ),

  discards: {
    best: t("Best", "正解"),
    yours: t("Your choice", "你的选择"),
    ours: t("Engine's choice", "引擎推荐"),
    points: (points: number) => t(`${signed(points)} points`, `${signed(points)} 分`),
    wins: (chance: number) =>
      t(`wins ${Math.round(chance * 100)}%`, `胡牌率 ${Math.round(chance * 100)}%`),
    ready: (copies: number) =>
      t(`Ready · ${counted(copies, "tile")} to win on`, `听牌 · 可胡 ${copies} 张`),
    helpful: (copies: number) => t(counted(copies, "useful tile"), `进张 ${copies} 张`),
    disputed: t(
      "The puzzle's answer differs from the engine's. It is marked by the puzzle's.",
      "本题的答案与引擎的推荐不同，判分以本题答案为准。",
    ),
    byPoints: t(
      "Points are estimates of what you gain, less what you pay, in a round that has just begun, against three opponents.",
      "分数是估算的期望净得分，按刚开局、三家对手都在场计算。",
    ),
    bySpeed: t(
      "These go by speed. Points are known only for whole Chengdu hands without wildcards.",
      "按速度排序。只有成都规则下不带癞子的整手牌才能估算得分。",
    ),
  },

  moves: {
    howToDiscard: t("To discard a tile, tap it and then tap it again.", "点一张牌，再点一次打出。"),
    howToExchange: t("Raise three tiles, then press Exchange.", "选好三张牌，再点“换”。"),
    yours: (move: string) => t(`You played: ${move}`, `你的选择：${move}`),
    next: (tile: string) => t(`Then discard ${tile}.`, `碰后打${tile}。`),
    showAll: (moves: number) => t(`Show all ${moves}`, `显示全部 ${moves} 种`),
    noPoints: t(
      "Your answer is marked, but the points of each move have not come.",
      "作答已经判分，但各种打法的得分还没取到。",
    ),
    byPoints: t(
      "Points are estimates of what you gain, less what you pay, from here to the end of the round.",
      "分数是估算的期望净得分，从这一手算到本局结束。",
    ),
    rough: t("Here they are rougher than usual.", "这手牌变化太多，误差会大一些。"),
  },

  lesson: {
    gone: t("There is no such collection", "没有这个题集"),
    empty: t("It has no puzzles yet.", "题集里还没有题目。"),
    removed: t("That puzzle is no longer in this collection.", "那道题已不在这个题集里了。"),
    start: t("Start", "开始做题"),
    resume: (number: number) => t(`Continue with puzzle ${number}`, `从第 ${number} 题继续`),
    finished: t("You have finished this collection.", "这个题集你已经做完了。"),
    practiseOn: t("Keep practising", "继续练习"),
    results: t("See how far you are", "查看进度"),
    puzzles: t("Puzzles", "题目"),
    answered: t("Answered", "已做"),
    numbered: (number: number) => t(`Puzzle ${number}`, `第 ${number} 题`),
    place: (number: number, total: number) => t(`${number} of ${total}`, `${number} / ${total}`),
    howFar: (tried: number, total: number, solved: number) =>
      t(
        `${tried} of ${total} answered${tried > 0 ? `, ${solved} right at the first try` : ""}`,
        `共 ${total} 题，已做 ${tried} 题${tried > 0 ? `，一次答对 ${solved} 题` : ""}`,
      ),
    outcomes: {
      solved: t(", solved", "，答对"),
      missed: t(", missed", "，答错"),
      untried: t("", ""),
    },
  },

  starter: {
    title: t("The archive is empty", "题库还是空的"),
    offer: (puzzles: number) =>
      t(
        `Start with a course of ${puzzles} puzzles, from four tiles to nine gates, or save your own from Solve.`,
        `可以先生成 ${puzzles} 道入门题，从四张牌一直练到九莲宝灯；也可以在“算牌”里保存自己的题。`,
      ),
    generate: t("Generate a starter set", "生成入门题集"),
  },
}));
