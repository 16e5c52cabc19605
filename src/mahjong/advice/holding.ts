/**
 * A hand in the search is two holdings, one for each suit that the player keeps; whatever it lacks
 * of its size is void tiles. Thousands of hands share a few hundred holdings, so each is made once,
 * with the counts that the search asks for, and remembers where one tile more or less leads.
 */
import type { Hand, Meld, MeldKind } from "../hand.js";
import { type Summary, shantenTable } from "../shanten-table.js";
import { copiesIn, SHAPE_COUNT, type Shape, shapeOf, stepOf } from "../shape.js";
import { RANKS_PER_SUIT, suitIndexOf, type Tile } from "../tile.js";

/** What the holdings of one suit share in one search. */
interface Family {
  readonly firstTile: Tile;
  /** The copies of each rank held when the search began. A kong counts as three. */
  readonly start: readonly number[];
  readonly members: Map<number, Holding>;
}

const RANKS = Array.from({ length: RANKS_PER_SUIT }, (_, rank) => rank);

/** Ranks count from 0 here, and a set of ranks is nine bits. */
export class Holding {
  readonly id: number;
  readonly summary: Summary;
  /** The ranks with at least one concealed copy. */
  readonly ranks: number = 0;
  /** How many ranks have at least one, two, three and four concealed copies. */
  readonly ones: number = 0;
  readonly twos: number = 0;
  readonly threes: number = 0;
  readonly fours: number = 0;
  readonly melds: number = 0;
  /** A meld counts as three. */
  readonly size: number = 0;
  /** The tiles held now that were not when the search began. */
  readonly gained: number = 0;
  /** Three bits for each rank. */
  private readonly counts: number = 0;
  private readonly neighbours = new Array<Holding | undefined>(2 * RANKS_PER_SUIT);

  static of(hand: Hand, suitIndex: number): Holding {
    const firstTile = suitIndex * RANKS_PER_SUIT;
    const start = hand.counts.slice(firstTile, firstTile + RANKS_PER_SUIT);
    let [triplets, kongs, isOpen] = [0, 0, false];
    for (const { kind, tile } of hand.melds) {
      if (suitIndexOf(tile) !== suitIndex) continue;
      const rank = tile - firstTile;
      start[rank] = (start[rank] ?? 0) + 3;
      if (kind === "TRIPLET") triplets |= 1 << rank;
      else kongs |= 1 << rank;
      isOpen ||= kind !== "CONCEALED_KONG";
    }
    const family = { firstTile, start, members: new Map() };
    return new Holding(family, shapeOf(hand, suitIndex), triplets, kongs, isOpen);
  }

  private constructor(
    private readonly family: Family,
    private readonly shape: Shape,
    /** The ranks of the melded triplets, and of the kongs. */
    readonly triplets: number,
    readonly kongs: number,
    /** Whether a meld was claimed from another player. */
    readonly isOpen: boolean,
  ) {
    this.id = family.members.size;
    family.members.set(keyOf(shape, triplets, kongs, isOpen), this);
    this.summary = shantenTable().summarise(shape);
    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
      const copies = copiesIn(shape, rank);
      const melds = ((triplets | kongs) >> rank) & 1;
      this.counts |= copies << (3 * rank);
      if (copies >= 1) this.ranks |= 1 << rank;
      if (copies >= 1) this.ones++;
      if (copies >= 2) this.twos++;
      if (copies >= 3) this.threes++;
      if (copies >= 4) this.fours++;
      this.melds += melds;
      this.size += copies + 3 * melds;
      this.gained += this.gainedOf(rank);
    }
  }

  get firstTile(): Tile {
    return this.family.firstTile;
  }

  copies(rank: number): number {
    return (this.counts >> (3 * rank)) & 7;
  }

  gainedOf(rank: number): number {
    const held = this.copies(rank) + 3 * (((this.triplets | this.kongs) >> rank) & 1);
    return Math.max(0, held - (this.family.start[rank] ?? 0));
  }

  plus(rank: number): Holding {
    return this.neighbour(rank, stepOf(rank));
  }

  minus(rank: number): Holding {
    return this.neighbour(RANKS_PER_SUIT + rank, -stepOf(rank));
  }

  /** After claiming a third copy for two concealed ones. */
  withTriplet(rank: number): Holding {
    return this.find(this.shape - 2 * stepOf(rank), this.triplets | (1 << rank), this.kongs, true);
  }

  /** After a kong of all that it holds of the rank, concealed or melded. */
  withKong(rank: number, isClaimed: boolean): Holding {
    const shape = this.shape - this.copies(rank) * stepOf(rank);
    const bit = 1 << rank;
    return this.find(shape, this.triplets & ~bit, this.kongs | bit, this.isOpen || isClaimed);
  }

  concealedCounts(): number[] {
    return RANKS.map((rank) => this.copies(rank));
  }

  meldList(): Meld[] {
    const kong: MeldKind = this.isOpen ? "EXPOSED_KONG" : "CONCEALED_KONG";
    return RANKS.filter((rank) => ((this.triplets | this.kongs) >> rank) & 1).map((rank) => ({
      kind: (this.kongs >> rank) & 1 ? kong : "TRIPLET",
      tile: this.firstTile + rank,
    }));
  }

  private neighbour(slot: number, step: number): Holding {
    this.neighbours[slot] ??= this.find(this.shape + step, this.triplets, this.kongs, this.isOpen);
    return this.neighbours[slot];
  }

  private find(shape: Shape, triplets: number, kongs: number, isOpen: boolean): Holding {
    return (
      this.family.members.get(keyOf(shape, triplets, kongs, isOpen)) ??
      new Holding(this.family, shape, triplets, kongs, isOpen)
    );
  }
}

function keyOf(shape: Shape, triplets: number, kongs: number, isOpen: boolean): number {
  return shape + SHAPE_COUNT * (triplets + ((2 * kongs + Number(isOpen)) << RANKS_PER_SUIT));
}
