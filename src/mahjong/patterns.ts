import { countSuits, heldCounts } from "./hand.js";
import { isSevenPairs, type Split } from "./splits.js";
import { COPIES_PER_TILE, rankOf, type Tile } from "./tile.js";

/** How the winning tile arrived. With nothing set, it was an ordinary discard. */
export interface Situation {
  /** 自摸 */
  readonly selfDraw?: boolean | null;
  /** A kong's replacement tile with `selfDraw` (杠上花), the discard after a kong without (杠上炮). */
  readonly afterKong?: boolean | null;
  /** The tile that another player added to a triplet (抢杠). */
  readonly robbedKong?: boolean | null;
  /** The last tile of the wall, or the discard that follows it (海底). */
  readonly lastTile?: boolean | null;
  /** The player's first draw (天胡, 地胡). */
  readonly firstDraw?: boolean | null;
}

/** Everything that a pattern may ask about. */
export interface Win extends Split {
  readonly situation: Situation;
}

interface Definition {
  readonly chineseName: string;
  /** Whether the win has the pattern, or how many times. */
  readonly occurs: (win: Win) => boolean | number | null | undefined;
  /** A win that scores that pattern does not score this one. */
  readonly replacedBy?: string;
}

const DEFINITIONS = {
  KONG: { chineseName: "杠", occurs: countKongs },
  ROOT: { chineseName: "根", occurs: (win) => countFourAlike(win) - countKongs(win) },
  ALL_TRIPLETS: {
    chineseName: "大对子",
    occurs: (win) => !isSevenPairs(win) && win.groups.every(({ kind }) => kind !== "RUN"),
  },
  GOLDEN_HOOK: { chineseName: "金钩钓", occurs: ({ hand }) => hand.melds.length === 4 },
  FLUSH: { chineseName: "清一色", occurs: ({ hand }) => countSuits(hand) === 1 },
  SEVEN_PAIRS: { chineseName: "七对", occurs: isSevenPairs },
  KONG_DRAW: {
    chineseName: "杠上花",
    occurs: ({ situation }) => situation.afterKong && situation.selfDraw,
  },
  KONG_DISCARD: {
    chineseName: "杠上炮",
    occurs: ({ situation }) => situation.afterKong && !situation.selfDraw,
  },
  ROBBED_KONG: { chineseName: "抢杠", occurs: ({ situation }) => situation.robbedKong },
  LAST_TILE: { chineseName: "海底", occurs: ({ situation }) => situation.lastTile },
  ALL_258: {
    chineseName: "将对",
    occurs: (win) => everyTile(win, (tile) => [2, 5, 8].includes(rankOf(tile))),
  },
  TERMINAL_IN_EVERY_GROUP: {
    chineseName: "带幺九",
    occurs: (win) => !isSevenPairs(win) && win.groups.every(({ tiles }) => tiles.some(isTerminal)),
  },
  NO_TERMINALS: {
    chineseName: "断幺九",
    replacedBy: "ALL_258",
    occurs: (win) => everyTile(win, (tile) => !isTerminal(tile)),
  },
  CONCEALED: {
    chineseName: "门清",
    occurs: ({ hand }) => hand.melds.every(({ kind }) => kind === "CONCEALED_KONG"),
  },
  FIRST_DRAW: { chineseName: "天胡/地胡", occurs: ({ situation }) => situation.firstDraw },
  SELF_DRAW: { chineseName: "自摸", occurs: ({ situation }) => situation.selfDraw },
} satisfies Record<string, Definition>;

export type Pattern = keyof typeof DEFINITIONS;
export const PATTERNS = Object.keys(DEFINITIONS) as readonly Pattern[];

/** A pattern that is absent is worth nothing. */
export type PatternFans = Readonly<Partial<Record<Pattern, number>>>;

/** A pattern that is worth something at a table. */
export interface ValuedPattern extends Definition {
  readonly pattern: Pattern;
  readonly fan: number;
}

export function valuePatterns(fans: PatternFans): ValuedPattern[] {
  return PATTERNS.filter((pattern) => fans[pattern]).map((pattern) => {
    const { chineseName, occurs, replacedBy }: Definition = DEFINITIONS[pattern];
    return { pattern, fan: fans[pattern] ?? 0, chineseName, occurs, replacedBy };
  });
}

/** How often a win scores one of a table's patterns. */
export function timesScored(
  { occurs, replacedBy }: ValuedPattern,
  win: Win,
  all: readonly ValuedPattern[],
): number {
  const times = Number(occurs(win) ?? 0);
  if (times === 0 || replacedBy === undefined) return times;
  return all.some((other) => other.pattern === replacedBy && other.occurs(win)) ? 0 : times;
}

/** Before the cap. */
export function fanOf(win: Win, patterns: readonly ValuedPattern[]): number {
  let fan = 0;
  for (const pattern of patterns) fan += pattern.fan * timesScored(pattern, win, patterns);
  return fan;
}

export function chineseNameOf({ pattern, chineseName }: ValuedPattern, win: Win): string {
  return pattern === "ALL_258" && isSevenPairs(win) ? "将七对" : chineseName;
}

function countKongs({ hand }: Win): number {
  return hand.melds.filter(({ kind }) => kind !== "TRIPLET").length;
}

// A wait with no copy left can still be scored, so a tile may be there more than four times.
function countFourAlike({ hand }: Win): number {
  let count = 0;
  for (const copies of heldCounts(hand)) if (copies >= COPIES_PER_TILE) count++;
  return count;
}

function everyTile({ groups }: Win, test: (tile: Tile) => boolean): boolean {
  return groups.every(({ tiles }) => tiles.every(test));
}

function isTerminal(tile: Tile): boolean {
  return rankOf(tile) === 1 || rankOf(tile) === 9;
}
