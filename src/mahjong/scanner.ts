/**
 * Reads tiles and melds from text in one pass, without judging how many there are.
 * Regular expressions were turned down: they are several times slower and lose the position.
 *
 * A phrase names its suits either after the ranks (123T) or before them (T123), and its first
 * character tells which. Brackets and whole tiles (🀐, 幺鸡) start a new phrase.
 */
import { badMeld, rankWithoutSuit, suitWithoutRank, tBesideS, unknownCharacter } from "./errors.js";
import { emptyCounts, type Meld } from "./hand.js";
import { KINDS, kindOf, LETTER_S, LETTER_T, meaningOf, ROUND, symbolAt } from "./symbols.js";
import { COPIES_PER_TILE, RANKS_PER_SUIT, type Tile } from "./tile.js";

const { RANK, SUIT, SEPARATOR, WHOLE_TILE, BIRD, OPENING_BRACKET, CLOSING_BRACKET } = KINDS;
const NONE = -1;
const ONE_OF_BAMBOO: Tile = 0;

export class Scanner {
  /** The copies read of each tile, those in melds included. */
  readonly counts = emptyCounts();
  readonly melds: Meld[] = [];
  /** The tiles read, with a meld as three. */
  size = 0;
  fifthCopy: { tile: Tile; index: number } | undefined;

  private readonly text: string;
  private bracket: { index: number; tiles: Tile[] } | undefined;
  private suitsFollowRanks = false;
  private leadingSuit = NONE;
  /** Where the ranks that still lack a suit begin, or the leading suit that still lacks a rank. */
  private unfinishedAt = NONE;
  private firstRankIndex = 0;
  private letters = 0;

  constructor(text: string) {
    this.text = text;
  }

  scan(): this {
    const { text } = this;
    for (let index = 0; index < text.length; index++) {
      const symbol = symbolAt(text, index);
      const kind = kindOf(symbol);
      if (kind === RANK) this.readRank(meaningOf(symbol), index);
      else if (kind === SUIT) this.readSuit(meaningOf(symbol), index);
      else if (kind === SEPARATOR) continue;
      // A Unicode tile takes two places in a string.
      else if (kind === WHOLE_TILE) this.readWholeTile(meaningOf(symbol), index++);
      else if (kind === BIRD) this.readBird(index);
      else if (kind === OPENING_BRACKET) this.openMeld(index);
      else if (kind === CLOSING_BRACKET) this.closeMeld(meaningOf(symbol), index);
      else throw unknownCharacter(text, index);
    }
    if (this.bracket) throw badMeld(text, this.bracket.index, "is never closed");
    this.endPhrase();
    return this;
  }

  private readRank(rankIndex: number, index: number): void {
    if (this.leadingSuit !== NONE) {
      this.addTile(this.leadingSuit * RANKS_PER_SUIT + rankIndex, index);
      this.unfinishedAt = NONE;
    } else if (this.unfinishedAt === NONE) {
      this.suitsFollowRanks = true;
      this.firstRankIndex = rankIndex;
      this.unfinishedAt = index;
    }
  }

  private readSuit(meaning: number, index: number): void {
    const suitIndex = meaning & 0b11;
    this.letters |= meaning & (LETTER_T | LETTER_S);
    if (this.letters === (LETTER_T | LETTER_S)) throw tBesideS(this.text, index);
    if (!this.suitsFollowRanks) {
      this.endPhrase();
      this.leadingSuit = suitIndex;
      this.unfinishedAt = index;
      return;
    }
    if (this.unfinishedAt === NONE) throw suitWithoutRank(this.text, index);
    const firstTile = suitIndex * RANKS_PER_SUIT;
    this.addTile(firstTile + this.firstRankIndex, this.unfinishedAt);
    for (let at = this.unfinishedAt + 1; at < index; at++) {
      const symbol = symbolAt(this.text, at);
      if (kindOf(symbol) === RANK) this.addTile(firstTile + meaningOf(symbol), at);
    }
    this.unfinishedAt = NONE;
  }

  private readBird(index: number): void {
    const start = index - 1;
    const followsOne = start >= 0 && "幺么一".includes(this.text.charAt(start));
    if (!followsOne || !this.suitsFollowRanks) throw unknownCharacter(this.text, index);
    if (this.unfinishedAt === start) this.unfinishedAt = NONE;
    this.readWholeTile(ONE_OF_BAMBOO, start);
  }

  private readWholeTile(tile: Tile, index: number): void {
    this.endPhrase();
    this.addTile(tile, index);
  }

  private openMeld(index: number): void {
    if (this.bracket) throw badMeld(this.text, index, "is inside another meld");
    this.endPhrase();
    this.bracket = { index, tiles: [] };
  }

  private closeMeld(shape: number, index: number): void {
    const { text, bracket } = this;
    if (!bracket || meaningOf(symbolAt(text, bracket.index)) !== shape) {
      throw badMeld(text, index, "has no opening bracket of its kind");
    }
    this.endPhrase();
    const meld = meldOf(bracket.tiles, shape);
    if (!meld) {
      const needed = shape === ROUND ? "four" : "three or four";
      throw badMeld(text, bracket.index, `does not enclose ${needed} alike`);
    }
    this.melds.push(meld);
    this.size += 3;
    this.bracket = undefined;
  }

  private endPhrase(): void {
    if (this.unfinishedAt !== NONE) {
      const errorAt = this.suitsFollowRanks ? rankWithoutSuit : suitWithoutRank;
      throw errorAt(this.text, this.unfinishedAt);
    }
    this.suitsFollowRanks = false;
    this.leadingSuit = NONE;
  }

  private addTile(tile: Tile, index: number): void {
    const copies = this.counts[tile] ?? 0;
    if (copies === COPIES_PER_TILE) this.fifthCopy ??= { tile, index };
    this.counts[tile] = copies + 1;
    if (this.bracket) this.bracket.tiles.push(tile);
    else this.size++;
  }
}

function meldOf(tiles: readonly Tile[], bracketShape: number): Meld | undefined {
  const [tile] = tiles;
  if (tile === undefined || tiles.some((other) => other !== tile)) return undefined;
  const isRound = bracketShape === ROUND;
  if (tiles.length === 4) return { kind: isRound ? "CONCEALED_KONG" : "EXPOSED_KONG", tile };
  return tiles.length === 3 && !isRound ? { kind: "TRIPLET", tile } : undefined;
}
