import type { Language } from "../../picture/names.js";
import type {
  Action,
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
import { englishFailures } from "./english-failures.js";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const PATTERNS: Record<Pattern, string> = {
  KONG: "Kong",
  ROOT: "Root",
  ALL_TRIPLETS: "All triplets",
  GOLDEN_HOOK: "Golden hook",
  FLUSH: "Flush",
  SEVEN_PAIRS: "Seven pairs",
  KONG_DRAW: "Win on a kong's replacement",
  KONG_DISCARD: "Win on the discard after a kong",
  ROBBED_KONG: "Robbed kong",
  LAST_TILE: "Last tile",
  ALL_258: "All 2, 5 and 8",
  TERMINAL_IN_EVERY_GROUP: "1 or 9 in every group",
  NO_TERMINALS: "No 1 or 9",
  CONCEALED: "Concealed",
  FIRST_DRAW: "First draw",
  SELF_DRAW: "Self-draw",
};

/** What a notice's wording depends on. */
interface NoticeFacts {
  /** The tiles that it is about, as a list in words. */
  tiles: string;
  rules: Rules;
  drawn: boolean;
  wild: boolean;
  voidMelded: boolean;
}

/** Every language has this shape, so a missing sentence is a type error. */
export type Words = typeof english;

export const english = {
  product: "Chengdu Mahjong",
  language: "en" as Language,
  otherLanguage: { tag: "zh-CN", name: "中文" },
  views: { solve: "Solve", practise: "Practise", archive: "Archive", collections: "Collections" },
  footer: "Every answer on this page comes from the GraphQL API.",
  graphiql: "Open GraphiQL",
  any: "Any",
  cancel: "Cancel",
  remove: (name: string): string => `Remove ${name}`,
  retry: "Try again",
  loading: "Loading…",
  untitled: "Untitled",
  waitsOn: "Waits on",
  notReady: "Not ready",
  difficulty: (level: number): string => `Difficulty ${level} of 5`,

  discardOneOf: (choices: number): string => (choices === 1 ? "Discard" : "Discard any of"),
  voidIn: (suit: string): string => `${suit} void`,
  kinds: { WAITS: "Waits", DISCARD: "What to discard" } satisfies Record<PuzzleKind, string>,
  rules: { BASIC: "Basic", TWO_SUITS: "Two suits", CHENGDU: "Chengdu" } satisfies Record<
    Rules,
    string
  >,
  rulesInBrief: {
    BASIC: "Four sets and a pair, in any suits.",
    TWO_SUITS: "Four sets and a pair, in at most two suits.",
    CHENGDU: "Four sets and a pair or seven pairs, in at most two suits.",
  } satisfies Record<Rules, string>,
  suits: { BAMBOO: "Bamboo", DOTS: "Dots", CHARACTERS: "Characters" } satisfies Record<
    Suit,
    string
  >,
  shapes: {
    TWO_SIDED: "Two-sided",
    EDGE: "Edge",
    CLOSED: "Closed",
    SINGLE: "Single",
    DOUBLE_PAIR: "Double pair",
    SEVEN_PAIRS: "Seven pairs",
  } satisfies Record<WaitShape, string>,
  themes: {
    FLUSH: "Flush",
    SEVEN_PAIRS: "Seven pairs",
    ALL_TRIPLETS: "All triplets",
    MANY_SIDED: "Many-sided",
    FOUR_ALIKE: "Four alike",
    FIFTH_COPY_TRAP: "Fifth-copy trap",
    MELDED: "With melds",
    NOT_READY: "Not ready",
    NINE_GATES: "Nine gates",
    PARTIAL: "Part of a hand",
    WILDCARDS: "With wildcards",
    VALUE_OVER_SPEED: "Value over speed",
  } satisfies Record<Theme, string>,
  orders: {
    NEWEST: "Newest",
    OLDEST: "Oldest",
    EASIEST: "Easiest",
    HARDEST: "Hardest",
    MOST_WAITS: "Most waits",
  } satisfies Record<PuzzleOrder, string>,
  patterns: PATTERNS,

  notices: ({ tiles, rules, drawn, wild, voidMelded }: NoticeFacts): Record<NoticeCode, string> => {
    const when = drawn ? "After a discard, " : "";
    return {
      THREE_SUITS:
        rules === "BASIC"
          ? "This hand holds all three suits. Basic rules allow that; a Chengdu table does not."
          : "This hand holds all three suits. A winning hand has at most two under these rules.",
      SEVEN_PAIRS_IGNORED: `${tiles ? `${when}${tiles} would make` : "This hand is"} seven pairs, which wins only under Chengdu rules.`,
      HOLDS_VOID_SUIT: voidMelded
        ? "This hand has a meld of its void suit, so it can never win."
        : "This hand still holds its void suit, and must discard it before it can win.",
      FIFTH_COPY: wild
        ? `${when}${tiles} would complete the hand, but only with five alike. Many online tables allow that; these rules do not.`
        : `${when}${tiles} would complete the hand, but it holds all four copies.`,
      DEAD_WAIT: `${drawn ? "A discard can make the hand" : "The hand is"} ready, but no copy of ${tiles} is left.`,
      WILDCARDS:
        "A wildcard stands for any tile but a fifth copy. A ready hand also wins on drawing one.",
    };
  },

  waits: {
    heading: (kinds: number, copies: number): string =>
      `${counted(kinds, "wait")}, ${counted(copies, "tile")} left`,
    left: (copies: number): string => `${copies} left`,
    fan: (fan: number): string => `${fan} fan`,
    capped: (fan: number): string => `, capped at ${fan}`,
    noneLeft: "Every copy is held or seen, so it cannot come. It still counts as a wait.",
    points: (points: number): string => counted(points, "point"),
    wildcardAs: (tile: string): string => `wildcard as ${tile}`,
    unscored: "No score under Chengdu rules",
    away: (shanten: number): string => `${counted(shanten, "tile")} from ready`,
    hopeless: "These melds can never be part of a win.",
    improving: "these draws bring it closer",
  },

  solve: {
    hand: "Hand",
    answer: "Answer",
    emptyRack: "Tap the tiles below, or paste a hand.",
    keypad: "Add a tile",
    addAs: "Add as",
    additions: {
      TILE: "Tile",
      TRIPLET: "Triplet",
      EXPOSED_KONG: "Kong",
      CONCEALED_KONG: "Concealed kong",
      SEEN: "Seen",
      OFFERED: "Offered",
    },
    additionHints: {
      TILE: "Tap a tile to add it. The red 中 is a wildcard.",
      TRIPLET: "Tap the triplet's tile. A dimmed one lacks copies, or the hand has no room.",
      EXPOSED_KONG:
        "Tap the kong's tile, or a triplet's to raise it. A dimmed one lacks copies or room.",
      CONCEALED_KONG: "Tap the kong's tile. A dimmed one lacks copies, or the hand has no room.",
      SEEN: "Tap each tile that lies discarded or in another player's melds.",
      OFFERED: "Tap the tile that another player has just thrown, to see whether to claim it.",
    },
    cannotClaim: "Only a hand of 13 can claim a tile.",
    offered: "Offered:",
    offeredTile: (name: string): string => `offered ${name}`,
    full: "The hand is full. Take a tile out, or discard one.",
    mendFirst: "Finish or mend the typed text first, or press Clear.",
    unread: "The text cannot be read yet.",
    seen: "Seen:",
    seenTile: (name: string): string => `seen ${name}`,
    seenNotation: "Tiles seen on the table",
    nothingSeen: "none",
    undo: "Undo",
    unfold: "Change the hand, table or rules",
    progress: (tiles: number): string => `${counted(tiles, "tile")}. Tap one to take it out.`,
    clear: "Clear",
    notation: "Type or paste a hand",
    voidSuit: "Void suit",
    noVoidSuit: "None",
    invitation: "Which tiles does it wait on?",
    missing: (tiles: number): string => `${counted(tiles, "more tile")} to go`,
    how: "Give 13 tiles to see their waits, or 14 to see what to discard. 1, 4, 7 or 10 count as a part of a hand.",
    examples: {
      first: "A first hand",
      nineGates: "Nine gates",
      part: "Seven tiles",
      wildcard: "With a wildcard",
      discard: "What to discard?",
    },
    assumption:
      "These tiles are taken as a part of a hand, whose other sets are complete. Suits and copies left go by the tiles shown, and the fan are unknown.",
    partWaitsOn: "This part waits on",
    partNotReady: "This part is not ready",
    complete: "This hand is complete.",
    selfDraw: "Scored as a win on a discard. A self-draw adds a point, and every opponent pays.",
    fastest: "Fastest",
    kinds: (kinds: number): string => `${kinds} different tiles`,
    discards: "Discards, fastest first",
    moves: "Moves, most points first",
    actions: {
      WIN: "Win",
      DISCARD: "Discard",
      TRIPLET: "Triplet",
      KONG: "Kong",
      PASS: "Pass",
    } satisfies Record<Action, string>,
    move: (verb: string, tile: string): string => `${verb} ${tile}`,
    deadWait: "Dead wait",
    ready: "Ready",
    upTo: (fan: number): string => `up to ${fan} fan`,
    save: "Save as a puzzle",
    saved: "Saved.",
    alreadySaved: "Already in the archive.",
    saveDiscard: "Save as a discard puzzle",
    open: "Play it",
    label: "Title, note and tags",
    picture: "Picture",
    withWaits: "with waits",
    download: (format: string): string => `Download as ${format}`,
  },

  advice: {
    wall: "Tiles left in the wall",
    estimatedWall: "Estimate",
    opponents: "Opponents still in",
    glance: (action: string): string => `Best: ${action.toLowerCase()}`,
    best: "Best",
    points: (points: string): string => `${points} points`,
    chance: (percent: number): string => `${percent}% to win`,
    aims: (patterns: string[]): string => `Aim: ${patterns.join(", ").toLowerCase()}`,
    thenDiscard: (tile: string): string => `then discard ${tile}`,
    costOfSpeed: (tile: string, points: string): string =>
      `The fastest discard, ${tile}, is worth ${points} points less than the best move.`,
    estimate: "Estimates for the rest of the round, under MIL scoring.",
    assumedVoid: (suit: string): string => `The void suit is taken to be ${suit.toLowerCase()}.`,
    rough: "The search was cut short, so they are rougher than usual.",
    needs: {
      plainHand: "Points are estimated only for a whole hand without wildcards.",
      chengdu: "Each move's points can be estimated under Chengdu rules.",
      voidSuit: "Choose the void suit to see each move's points.",
    },
    useChengdu: "Use Chengdu rules",
  },

  filter: {
    kind: "Kind",
    search: "Title or note",
    rules: "Rules",
    difficulty: "Difficulty",
    theme: "Theme",
    tag: "Tag",
    waits: "Waits",
    order: "Order",
  },

  archive: {
    count: (puzzles: number): string => counted(puzzles, "puzzle"),
    range: (first: number, last: number, total: number): string =>
      `${first === last ? "" : `${first.toLocaleString("en")}–`}${last.toLocaleString("en")} of ${counted(total, "puzzle")}`,
    selected: (puzzles: number): string => `${puzzles} selected`,
    selectAll: (puzzles: number): string => `Select all ${puzzles}`,
    selectNone: "Unselect",
    retag: "Change tags",
    removeTags: "Remove tags",
    retagged: (puzzles: number): string => `Changed the tags of ${counted(puzzles, "puzzle")}.`,
    dismiss: "Close",
    showAnswers: "Show answers",
    noMatch: "No puzzle matches",
    reset: "Clear the filters",
    pastTheEnd: "Nothing is left on this page",
    badCursor: "This link does not lead to a page of this list",
    firstPage: "Go to the first page",
    previous: "Previous",
    next: "Next",
    play: "Play",
    edit: "Edit",
    delete: "Delete",
    deleteTitle: "Delete this puzzle?",
    deleteWarning: "Its link will stop working. This cannot be undone.",
  },

  edit: {
    heading: "Edit the puzzle",
    title: "Title",
    note: "Note, shown with the answer",
    correct: "Correct the hand, rules or answer",
    hand: "Hand",
    startsAfresh: "A correction starts the puzzle's counters and players' results afresh.",
    bestDiscards: "Best discards",
    ourAnswer: "Pick none to take our answer. It assumes that no tile has been seen.",
    warnings: (tiles: string): Record<AnswerWarningCode, string> => ({
      ANSWER_DIFFERS: `Your answer is saved. Ours differs: we would discard ${tiles}.`,
      BETTER_MOVE: `${tiles ? `A kong of ${tiles}` : "Declaring the win"} is worth more than any discard.`,
    }),
    showNote: "Show the note, which may give the answer away",
    addTags: "Add tags, separated by commas",
    confirm: "Save",
  },

  token: {
    title: "This server needs its admin token",
    why: "Changing the archive takes the server's ADMIN_TOKEN. It is kept until you close this tab.",
    label: "Admin token",
    wrong: "That token was not accepted.",
    confirm: "Continue",
  },

  ...englishFailures,
};
