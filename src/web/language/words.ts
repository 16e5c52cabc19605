/** The words that several screens share. Each screen has the rest in its own `words.ts`. */

import { TILE_KINDS } from "../../mahjong/tile.js";
import type { Language } from "../../picture/names.js";
import type {
  AnswerWarningCode,
  NoticeCode,
  Pattern,
  PuzzleKind,
  PuzzleOrder,
  Rules,
  Suit,
  Theme,
  WaitShape,
} from "../generated/operations.js";
import { counted, type Translate, translated, translator } from "./language.js";

/** What a notice's wording depends on. */
interface NoticeFacts {
  /** The tiles that it is about, as a list in words. */
  tiles: string;
  rules: Rules;
  drawn: boolean;
  wild: boolean;
  voidMelded: boolean;
}

const commonWords = (t: Translate) => ({
  language: t<Language>("en", "zh-CN"),
  product: t("Chengdu Mahjong", "成都麻将"),
  otherLanguage: { tag: t("zh-CN", "en"), name: t("中文", "English") },
  views: {
    solve: t("Solve", "算牌"),
    play: t("Play", "对局"),
    practise: t("Practise", "练习"),
    archive: t("Archive", "题库"),
    collections: t("Collections", "题集"),
    import: t("Import", "导入"),
  },
  /** Read out after the tab's name, since a puzzle has a link called Play too. */
  againstComputer: t(" against the computer", "（人机）"),
  footer: t(
    "Every answer on this page comes from the GraphQL API.",
    "本页的所有答案都来自 GraphQL 接口。",
  ),
  graphiql: t("Open GraphiQL", "打开 GraphiQL"),
  any: t("Any", "不限"),
  cancel: t("Cancel", "取消"),
  remove: (name: string) => t(`Remove ${name}`, `拿掉${name}`),
  retry: t("Try again", "重试"),
  loading: t("Loading…", "加载中…"),
  untitled: t("Untitled", "无标题"),
  waitsOn: t("Waits on", "听"),
  notReady: t("Not ready", "没听牌"),
  difficulty: (level: number) => t(`Difficulty ${level} of 5`, `难度 ${level} 星，最高 5 星`),

  discardOneOf: (choices: number) =>
    choices === 1 ? t("Discard", "打") : t("Discard any of", "任打一张"),
  voidSuit: t("Void suit", "定缺"),
  noVoidSuit: t("None", "不定"),
  voidIn: (suit: string) => t(`${suit} void`, `缺${suit}`),
  kinds: {
    WAITS: t("Waits", "听牌"),
    DISCARD: t("What to discard", "何切"),
    MOVE: t("Best move", "实战"),
  } satisfies Record<PuzzleKind, string>,
  rules: {
    BASIC: t("Basic", "基本"),
    TWO_SUITS: t("Two suits", "缺一门"),
    CHENGDU: t("Chengdu", "成都"),
  } satisfies Record<Rules, string>,
  rulesInBrief: {
    BASIC: t("Four sets and a pair, in any suits.", "四副牌加一对将，花色不限。"),
    TWO_SUITS: t("Four sets and a pair, in at most two suits.", "四副牌加一对将，必须缺一门。"),
    CHENGDU: t(
      "Four sets and a pair or seven pairs, in at most two suits.",
      "四副牌加一对将，或七对，必须缺一门。",
    ),
  } satisfies Record<Rules, string>,
  suits: {
    BAMBOO: t("Bamboo", "条"),
    DOTS: t("Dots", "筒"),
    CHARACTERS: t("Characters", "万"),
  } satisfies Record<Suit, string>,
  shapes: {
    TWO_SIDED: t("Two-sided", "两面"),
    EDGE: t("Edge", "边张"),
    CLOSED: t("Closed", "卡张"),
    SINGLE: t("Single", "单钓"),
    DOUBLE_PAIR: t("Double pair", "对倒"),
    SEVEN_PAIRS: t("Seven pairs", "七对"),
  } satisfies Record<WaitShape, string>,
  themes: {
    FLUSH: t("Flush", "清一色"),
    SEVEN_PAIRS: t("Seven pairs", "七对"),
    ALL_TRIPLETS: t("All triplets", "大对子"),
    MANY_SIDED: t("Many-sided", "多面听"),
    FOUR_ALIKE: t("Four alike", "四张相同"),
    FIFTH_COPY_TRAP: t("Fifth-copy trap", "第五张陷阱"),
    MELDED: t("With melds", "有碰杠"),
    NOT_READY: t("Not ready", "没听牌"),
    NINE_GATES: t("Nine gates", "九莲宝灯"),
    PARTIAL: t("Part of a hand", "局部牌型"),
    WILDCARDS: t("With wildcards", "带癞子"),
    VALUE_OVER_SPEED: t("Value over speed", "舍快求大"),
    CLAIM: t("Claim or pass", "碰不碰"),
    KONG_CHOICE: t("Kong or not", "杠不杠"),
    WIN_OR_PASS: t("Win or pass", "胡不胡"),
    DEFENCE: t("Defence", "防守"),
    VOID_CHOICE: t("Which suit to give up", "定缺"),
  } satisfies Record<Theme, string>,
  orders: {
    NEWEST: t("Newest", "最新"),
    OLDEST: t("Oldest", "最早"),
    EASIEST: t("Easiest", "最易"),
    HARDEST: t("Hardest", "最难"),
    MOST_WAITS: t("Most waits", "听牌最多"),
  } satisfies Record<PuzzleOrder, string>,
  patterns: {
    KONG: t("Kong", "杠"),
    ROOT: t("Root", "根"),
    ALL_TRIPLETS: t("All triplets", "大对子"),
    GOLDEN_HOOK: t("Golden hook", "金钩钓"),
    FLUSH: t("Flush", "清一色"),
    SEVEN_PAIRS: t("Seven pairs", "七对"),
    KONG_DRAW: t("Win on a kong's replacement", "杠上花"),
    KONG_DISCARD: t("Win on the discard after a kong", "杠上炮"),
    ROBBED_KONG: t("Robbed kong", "抢杠"),
    LAST_TILE: t("Last tile", "海底"),
    ALL_258: t("All 2, 5 and 8", "将对"),
    TERMINAL_IN_EVERY_GROUP: t("1 or 9 in every group", "带幺九"),
    NO_TERMINALS: t("No 1 or 9", "断幺九"),
    CONCEALED: t("Concealed", "门清"),
    FIRST_DRAW: t("First draw", "天胡/地胡"),
    SELF_DRAW: t("Self-draw", "自摸"),
  } satisfies Record<Pattern, string>,

  notices: ({ tiles, rules, drawn, wild, voidMelded }: NoticeFacts): Record<NoticeCode, string> => {
    const when = drawn ? t("After a discard, ", "打出一张后，") : "";
    return {
      THREE_SUITS:
        rules === "BASIC"
          ? t(
              "This hand holds all three suits. Basic rules allow that; a Chengdu table does not.",
              "这手牌三门齐全：基本规则允许，成都牌桌上不能胡。",
            )
          : t(
              "This hand holds all three suits. A winning hand has at most two under these rules.",
              "这手牌三门齐全，而当前规则要求缺一门才能胡。",
            ),
      SEVEN_PAIRS_IGNORED: t(
        `${tiles ? `${when}${tiles} would make` : "This hand is"} seven pairs, which wins only under Chengdu rules.`,
        `${tiles ? `${when}来${tiles}就是` : "这手牌是"}七对，但只有成都规则能胡七对。`,
      ),
      HOLDS_VOID_SUIT: voidMelded
        ? t(
            "This hand has a meld of its void suit, so it can never win.",
            "碰或杠了定缺的花色（花猪），这手牌胡不了。",
          )
        : t(
            "This hand still holds its void suit, and must discard it before it can win.",
            "手里还有定缺的花色（花猪），打完才能胡。",
          ),
      FIFTH_COPY: wild
        ? t(
            `${when}${tiles} would complete the hand, but only with five alike. Many online tables allow that; these rules do not.`,
            `${when}来${tiles}也能成牌，但癞子得当第五张用。不少网络麻将允许，这里不算。`,
          )
        : t(
            `${when}${tiles} would complete the hand, but it holds all four copies.`,
            `${when}来${tiles}也能成牌，但四张都在自己手里。`,
          ),
      DEAD_WAIT: t(
        `${drawn ? "A discard can make the hand" : "The hand is"} ready, but no copy of ${tiles} is left.`,
        `${drawn ? "打出一张就能听牌" : "已经听牌"}，但要胡的${tiles}一张不剩（死叫）。`,
      ),
      WILDCARDS: t(
        "A wildcard stands for any tile but a fifth copy. A ready hand also wins on drawing one.",
        "红中是癞子，可以当任何一张牌，但不能当第五张。听牌后摸到红中也能胡。",
      ),
    };
  },

  waits: {
    heading: (kinds: number, copies: number) =>
      t(
        `${counted(kinds, "wait")}, ${counted(copies, "tile")} left`,
        `听 ${kinds} 种，共剩 ${copies} 张`,
      ),
    left: (copies: number) => t(`${copies} left`, `剩 ${copies} 张`),
    fan: (fan: number) => t(`${fan} fan`, `${fan} 番`),
    capped: (fan: number) => t(`, capped at ${fan}`, `，按 ${fan} 番封顶`),
    noneLeft: t(
      "Every copy is held or seen, so it cannot come. It still counts as a wait.",
      "四张都已在手里或桌面上，来不了，但仍然算有叫。",
    ),
    points: (points: number) => t(counted(points, "point"), `${points} 分`),
    wildcardAs: (tile: string) => t(`wildcard as ${tile}`, `红中当${tile}`),
    unscored: t("No score under Chengdu rules", "按成都规则不能胡，不计番"),
    away: (shanten: number) => t(`${counted(shanten, "tile")} from ready`, `差 ${shanten} 张听牌`),
    hopeless: t("These melds can never be part of a win.", "有这些碰杠，这手牌不可能胡。"),
    improving: t("these draws bring it closer", "有效进张"),
  },

  list: {
    pastTheEnd: t("Nothing is left on this page", "这一页已经没有题目了"),
    play: t("Play", "做题"),
    edit: t("Edit", "编辑"),
    delete: t("Delete", "删除"),
  },

  filter: {
    kind: t("Kind", "题型"),
    search: t("Title or note", "标题或备注"),
    rules: t("Rules", "规则"),
    difficulty: t("Difficulty", "难度"),
    theme: t("Theme", "主题"),
    tag: t("Tag", "标签"),
    waits: t("Waits", "听几种"),
    order: t("Order", "排序"),
  },

  edit: {
    heading: t("Edit the puzzle", "编辑题目"),
    title: t("Title", "标题"),
    note: t("Note, shown with the answer", "备注（随答案显示）"),
    correct: t("Correct the hand, rules or answer", "更正手牌、规则或答案"),
    hand: t("Hand", "手牌"),
    startsAfresh: t(
      "Changing the question drops the players' attempts.",
      "改动题面后，学员的作答记录会清除。",
    ),
    bestDiscards: t("Best discards", "最佳打法"),
    ourAnswer: t(
      "Pick none to take our answer. It assumes that no tile has been seen.",
      "不选就用程序的答案（按桌面上没有已见的牌计算）。",
    ),
    warnings: (tiles: string): Record<AnswerWarningCode, string> => ({
      ANSWER_DIFFERS: t(
        `Your answer is saved. Ours differs: we would discard ${tiles}.`,
        `已按你的答案保存。程序的看法不同，它会打${tiles}。`,
      ),
      BETTER_MOVE: t(
        `${tiles ? `A kong of ${tiles}` : "Declaring the win"} is worth more than any discard.`,
        `${tiles ? `杠${tiles}` : "直接胡牌"}比打哪张都划算。`,
      ),
    }),
    showNote: t("Show the note, which may give the answer away", "显示备注（可能透露答案）"),
    addTags: t("Add tags, separated by commas", "添加标签（用逗号分隔）"),
    confirm: t("Save", "保存"),
  },
});

export const useWords = translated(commonWords);

// The compiler makes the words name every value of these enums, so the lists are complete.
const english = commonWords(translator("en"));
export const RULES = Object.keys(english.rules) as Rules[];
export const KINDS = Object.keys(english.kinds) as PuzzleKind[];
export const THEMES = Object.keys(english.themes) as Theme[];
export const ORDERS = Object.keys(english.orders) as PuzzleOrder[];

export const DIFFICULTIES = ["1", "2", "3", "4", "5"] as const;
export const WAIT_COUNTS = Array.from({ length: TILE_KINDS + 1 }, (_, count) => String(count));
