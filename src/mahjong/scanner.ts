/**
 * Reads tiles and melds from text in one pass, without judging how many there are. Ranks, suits and
 * brackets come from a table, which is several times faster than a regular expression. Only the
 * rarer words are matched.
 *
 * A phrase names its suits either after the ranks (123T) or before them (T123), and its first
 * character tells which. Melds, whole tiles (🀐, 幺鸡, J) and a drawn tile start a new phrase.
 */
import { type CharacterProblem, errorAt, type MahjongError } from "./errors.js";
import { emptyCounts, type Meld, type MeldKind } from "./hand.js";
import {
  KINDS,
  kindOf,
  LETTER_OF_MPSZ,
  LETTER_S,
  LETTER_T,
  meaningOf,
  ROUND,
  SUIT_BITS,
  symbolAt,
} from "./symbols.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT, type Tile, WILDCARD } from "./tile.js";

/** In characters (code points). */
export const MAX_TEXT_LENGTH = 500;

const { RANK, SUIT, SEPARATOR, WHOLE_TILE, ZERO, OPENING_BRACKET, CLOSING_BRACKET } = KINDS;
const NONE = -1;
const ONE_OF_BAMBOO: Tile = 0;
const FIVE = 4;

const DIGIT_ONE = "1".charCodeAt(0);
/** By the code of a suit's canonical letter. */
const FIRST_TILES = new Int8Array(128).fill(NONE);
for (const [suit, letter] of [..."TDW"].entries())
  FIRST_TILES[letter.charCodeAt(0)] = suit * RANKS_PER_SUIT;

const WORDS = new RegExp(
  [
    "(?<wildcard>[红紅]?中|[癞癩赖賴]子|[jｊ🀄])",
    "(?<meld>碰|[明暗]?[杠槓])[\\s:：]*",
    "(?<bird>[鸡雞])",
    "(?<drawn>[+＋摸])",
    "(?<dots>[.．…⋯]+)",
    // The mark of a red five changes nothing.
    "[rｒ](?=[5５])",
  ].join("|"),
  "iuy",
);

const KNOWN_MISTAKES: readonly (readonly [RegExp, CharacterProblem])[] = [
  [/^[bｂ]/i, "LETTER_B"],
  [/^[零〇]/, "ZERO"],
  [/^[①-⑨]/, "CIRCLED_DIGIT"],
  [/^[zｚ东東南西北发發白红紅\u{1f000}-\u{1f006}\u{1f022}-\u{1f02b}]/iu, "HONOUR"],
  [/^[#＃=＝]/, "MELD_MARK"],
  [/^[定打]?缺/, "VOID_SUIT"],
];

/** Ranks whose suit is not read yet, each as 16 × index + rank. Shared, as scans never overlap. */
const pendingRanks = new Uint16Array(MAX_TEXT_LENGTH);

export class Scanner {
  /** The copies read of each tile, those in melds included. */
  readonly counts = emptyCounts();
  readonly melds: Meld[] = [];
  wildcards = 0;
  /** The tiles read, with a meld as three. */
  size = 0;
  /** Where the closing dots of a part of a hand begin. */
  dotsAt: number | undefined;
  firstWildcardAt: number | undefined;
  fifthCopy: { tile: Tile; index: number } | undefined;

  private meld: { index: number; tiles: Tile[] } | undefined;
  private suitsFollowRanks = false;
  private leadingSuit = NONE;
  private pendingCount = 0;
  /** Where the leading suit stands, until it gets a rank. */
  private bareSuitAt = NONE;
  /** Where a 0 stands, until its suit shows whether it is a red five. */
  private zeroAt = NONE;
  private suitMarks = 0;

  /** If `order` is given, it gets the tiles outside melds, in the order written. */
  constructor(
    private readonly text: string,
    private readonly order?: Tile[],
  ) {}

  scan(): this {
    this.read(0, this.text.length);
    if (this.meld) throw this.error(this.meld.index, "UNCLOSED_MELD");
    if (this.suitMarks & LETTER_T && this.suitMarks & LETTER_S) {
      const firsts = [/[tｔ]/i, /[sｓ]/i].map((letter) => this.text.search(letter));
      throw this.error(Math.max(...firsts), "T_BESIDE_S");
    }
    this.endPhrase();
    return this;
  }

  private read(start: number, end: number): void {
    const { text } = this;
    for (let index = start; index < end; index++) {
      const symbol = symbolAt(text, index);
      const kind = kindOf(symbol);
      if (kind === RANK) this.readRank(meaningOf(symbol), index);
      else if (kind === SUIT) this.readSuit(meaningOf(symbol), index);
      else if (kind === SEPARATOR) continue;
      // A Unicode tile is two UTF-16 units long.
      else if (kind === WHOLE_TILE) this.readWholeTile(meaningOf(symbol), index++);
      else if (kind === ZERO) this.readZero(index);
      else if (kind === OPENING_BRACKET) this.openMeld(index);
      else if (kind === CLOSING_BRACKET) this.closeBracket(meaningOf(symbol), index);
      else index = this.readWord(index) - 1;
    }
  }

  private readRank(rank: number, index: number): void {
    // The 幺 of 幺鸡 must not be read as a rank of the suit before it.
    if (this.leadingSuit !== NONE && /[鸡雞]/.test(this.text.charAt(index + 1))) this.endPhrase();
    if (this.leadingSuit === NONE) {
      this.suitsFollowRanks = true;
      pendingRanks[this.pendingCount++] = (index << 4) | rank;
    } else {
      this.addTile((this.leadingSuit & SUIT_BITS) * RANKS_PER_SUIT + rank, index);
      this.bareSuitAt = NONE;
    }
  }

  private readSuit(suit: number, index: number): void {
    this.suitMarks |= suit;
    if (!this.suitsFollowRanks) {
      this.endPhrase();
      this.leadingSuit = suit;
      this.bareSuitAt = index;
      return;
    }
    if (this.pendingCount === 0) throw this.error(index, "NO_RANK");
    if (this.zeroAt !== NONE) this.checkZero(suit);
    const firstTile = (suit & SUIT_BITS) * RANKS_PER_SUIT;
    for (let at = 0; at < this.pendingCount; at++) {
      const pending = pendingRanks[at] ?? 0;
      this.addTile(firstTile + (pending & 15), pending >> 4);
    }
    this.pendingCount = 0;
  }

  private readZero(index: number): void {
    if (this.zeroAt === NONE) this.zeroAt = index;
    if (this.leadingSuit !== NONE) this.checkZero(this.leadingSuit);
    this.readRank(FIVE, index);
  }

  private checkZero(suit: number): void {
    if (!(suit & LETTER_OF_MPSZ)) throw this.error(this.zeroAt, "ZERO");
    this.zeroAt = NONE;
  }

  private readWholeTile(tile: Tile, index: number): void {
    this.endPhrase();
    this.addTile(tile, index);
  }

  /** Gives the index after the word. */
  private readWord(index: number): number {
    WORDS.lastIndex = index;
    const match = WORDS.exec(this.text);
    if (!match) {
      const rest = this.text.slice(index);
      throw this.error(
        index,
        KNOWN_MISTAKES.find(([start]) => start.test(rest))?.[1] ?? "NOT_A_TILE",
      );
    }
    const { wildcard, meld, bird, drawn, dots } = match.groups ?? {};
    const end = index + match[0].length;
    if (meld) return this.readNamedMeld(meld, index, end);
    if (wildcard) this.readWildcard(index);
    else if (bird) this.readBird(index);
    else if (drawn) this.endPhrase();
    else if (dots && !/^[.．]$/.test(dots)) this.readClosingDots(dots, index, end);
    return end;
  }

  private readWildcard(index: number): void {
    if (this.meld) throw this.error(index, "WILDCARD_IN_MELD");
    // So that "2 红中", meaning two of them, is refused and not read as a two and a wildcard.
    this.endPhrase();
    if (this.wildcards++ === COPIES_PER_TILE) this.fifthCopy ??= { tile: WILDCARD, index };
    this.firstWildcardAt ??= index;
    this.order?.push(WILDCARD);
    this.size++;
  }

  /** 幺鸡, the bird on the one of bamboo. Its first character was taken for a rank. */
  private readBird(index: number): void {
    const followsOne = index > 0 && "幺么一".includes(this.text.charAt(index - 1));
    if (!followsOne || this.pendingCount === 0) throw this.error(index, "NOT_A_TILE");
    this.pendingCount--;
    this.readWholeTile(ONE_OF_BAMBOO, index - 1);
  }

  private readClosingDots(dots: string, index: number, end: number): void {
    const isLast = this.skip(end, SEPARATOR) === this.text.length;
    if (!isLast || /^[.．]{2}$/.test(dots)) throw this.error(index, "STRAY_DOTS");
    this.dotsAt = index;
  }

  /** 碰5万, 碰555万 or 碰五万五万五万, and the same for kongs. Gives the index after the tiles. */
  private readNamedMeld(word: string, index: number, start: number): number {
    const { text } = this;
    const size = word === "碰" ? 3 : 4;
    const kind = size === 3 ? "TRIPLET" : word.startsWith("暗") ? "CONCEALED_KONG" : "EXPOSED_KONG";
    // In "555万碰 777筒" the word is meant for the tiles before it.
    const trails = this.kindAt(index - 1) === SUIT && /\s/.test(text.charAt(index + word.length));
    let end = this.endOfSuitedRanks(start);
    if (trails || end === undefined) throw this.error(index, "MELD_WORD");
    const repeats = text.slice(start, end).repeat(size);
    if (text.startsWith(repeats, start)) end = start + repeats.length;

    const tiles = this.openMeld(index);
    this.read(start, end);
    this.endPhrase();
    if (tiles.length === 1) while (tiles.length < size) this.addTile(tiles[0] ?? 0, index);
    if (tiles.length !== size || !areAlike(tiles)) throw this.error(index, "MELD_WORD");
    this.closeMeld(kind, tiles);
    return end;
  }

  /** The end of one Unicode tile, or of ranks with their suit on either side. */
  private endOfSuitedRanks(start: number): number | undefined {
    const first = this.kindAt(start);
    if (first === WHOLE_TILE) return start + 2;
    if (first === SUIT) return this.skip(start + 1, RANK, ZERO);
    const end = this.skip(start, RANK, ZERO);
    return end > start ? Math.min(end + 1, this.text.length) : undefined;
  }

  private openMeld(index: number): Tile[] {
    if (this.meld) throw this.error(index, "NESTED_MELD");
    this.endPhrase();
    this.meld = { index, tiles: [] };
    return this.meld.tiles;
  }

  private closeBracket(shape: number, index: number): void {
    const { meld } = this;
    const isOpened = meld && this.kindAt(meld.index) === OPENING_BRACKET;
    if (!isOpened || meaningOf(symbolAt(this.text, meld.index)) !== shape) {
      throw this.error(index, "UNOPENED_MELD");
    }
    this.endPhrase();
    const { tiles } = meld;
    const isRound = shape === ROUND;
    if (!areAlike(tiles) || tiles.length > 4 || tiles.length < (isRound ? 4 : 3)) {
      throw this.error(meld.index, isRound ? "NOT_FOUR_ALIKE" : "NOT_ALIKE");
    }
    this.closeMeld(
      isRound ? "CONCEALED_KONG" : tiles.length === 4 ? "EXPOSED_KONG" : "TRIPLET",
      tiles,
    );
  }

  private closeMeld(kind: MeldKind, [tile = 0]: readonly Tile[]): void {
    this.melds.push({ kind, tile });
    this.size += 3;
    this.meld = undefined;
  }

  private endPhrase(): void {
    if (this.zeroAt !== NONE) throw this.error(this.zeroAt, "ZERO");
    if (this.pendingCount > 0) throw this.error((pendingRanks[0] ?? 0) >> 4, "NO_SUIT");
    if (this.bareSuitAt !== NONE) throw this.error(this.bareSuitAt, "NO_RANK");
    this.suitsFollowRanks = false;
    this.leadingSuit = NONE;
  }

  private addTile(tile: Tile, index: number): void {
    const copies = this.counts[tile] ?? 0;
    if (copies === COPIES_PER_TILE) this.fifthCopy ??= { tile, index };
    this.counts[tile] = copies + 1;
    if (this.meld) this.meld.tiles.push(tile);
    else {
      this.size++;
      this.order?.push(tile);
    }
  }

  private kindAt(index: number): number {
    return kindOf(symbolAt(this.text, index));
  }

  /** The first index from `start` on whose character is of none of these kinds. */
  private skip(start: number, ...kinds: number[]): number {
    let index = start;
    while (kinds.includes(this.kindAt(index))) index++;
    return index;
  }

  private error(index: number, problem: CharacterProblem): MahjongError {
    return errorAt(this.text, index, problem);
  }
}

/**
 * The counts of a text that is all canonical tiles, `1T2T3T`, as programs send and archives store.
 * It takes a third of a `Scanner`'s time, which handles all other text and reports mistakes.
 */
export function countCanonical(text: string): number[] | undefined {
  const counts = emptyCounts();
  for (let index = 0; index < text.length; index += 2) {
    const rank = text.charCodeAt(index) - DIGIT_ONE;
    const firstTile = FIRST_TILES[text.charCodeAt(index + 1)] ?? NONE;
    if (rank < 0 || rank > 8 || firstTile === NONE) return undefined;
    const copies = counts[firstTile + rank] ?? 0;
    if (copies === COPIES_PER_TILE) return undefined;
    counts[firstTile + rank] = copies + 1;
  }
  return counts;
}

function areAlike(tiles: readonly Tile[]): boolean {
  return tiles.every((tile) => tile === tiles[0]);
}
