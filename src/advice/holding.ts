/**
 * A hand in the search is two holdings, one for each suit that the player keeps; whatever it lacks
 * of its size is void tiles. Many hands share a holding, so each is made once, with the counts that
 * the search asks for, and remembers where one tile more or less leads.
 */
import type { Hand, Meld } from "../mahjong/hand.js";
import { type Summary, shantenTable } from "../mahjong/shanten-table.js";
import { type Shape, shapeOf, stepOf } from "../mahjong/shape.js";
import { countTilesIn, RANKS_PER_SUIT, suitIndexOf, type Tile } from "../mahjong/tile.js";

/** Ranks count from 0 here, and a set of ranks is nine bits. */
interface Melds {
  readonly triplets: number;
  readonly kongs: number;
  /** Whether one was claimed from another player. */
  readonly isOpen: boolean;
  readonly count: number;
  /** The holdings that have these melds, by their concealed tiles. */
  readonly holdings: Map<Shape, Holding>;
}

/** What the holdings of one suit share in one search. */
interface Family {
  readonly firstTile: Tile;
  /** The copies of each rank held when the search began. */
  readonly start: readonly number[];
  readonly melds: Map<number, Melds>;
  size: number;
}

const RANKS = Array.from({ length: RANKS_PER_SUIT }, (_, rank) => rank);

export class Holding {
  readonly id: number;
  readonly firstTile: Tile;
  readonly summary: Summary;
  /** The ranks with at least one concealed copy. */
  readonly ranks: number;
  /** Those with exactly three. */
  readonly threes: number;
  /** How many ranks have at least one, two, three and four concealed copies: four bits each. */
  readonly ranksByCopies: number;
  /** A meld counts as three. */
  readonly size: number;
  /** The tiles held now that were not when the search began. */
  readonly gained: number;
  private readonly neighbours = new Array<Holding | undefined>(3 * RANKS_PER_SUIT);

  static of(hand: Hand, suitIndex: number): Holding {
    const firstTile = suitIndex * RANKS_PER_SUIT;
    const start = hand.counts.slice(firstTile, firstTile + RANKS_PER_SUIT);
    const counts = start.reduce((all, copies, rank) => all | (copies << (3 * rank)), 0);
    let [triplets, kongs, isOpen] = [0, 0, false];
    for (const { kind, tile } of hand.melds) {
      if (suitIndexOf(tile) !== suitIndex) continue;
      const rank = tile - firstTile;
      start[rank] = (start[rank] ?? 0) + (kind === "TRIPLET" ? 3 : 4);
      if (kind === "TRIPLET") triplets |= 1 << rank;
      else kongs |= 1 << rank;
      isOpen ||= kind !== "CONCEALED_KONG";
    }
    const family = { firstTile, start, melds: new Map(), size: 0 };
    const melds = meldsIn(family, triplets, kongs, isOpen);
    return new Holding(family, melds, shapeOf(hand, suitIndex), counts);
  }

  private constructor(
    private readonly family: Family,
    readonly melds: Melds,
    private readonly shape: Shape,
    /** The concealed copies, three bits for each rank. */
    private readonly counts: number,
  ) {
    let ranks = 0;
    let threes = 0;
    let ranksByCopies = 0;
    let size = 3 * melds.count;
    let gained = 0;
    for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
      const copies = this.copies(rank);
      if (copies > 0) ranks |= 1 << rank;
      if (copies === 3) threes |= 1 << rank;
      ranksByCopies += 0x1111 >> (16 - 4 * copies);
      size += copies;
      gained += this.gainedOf(rank);
    }
    this.id = family.size++;
    this.firstTile = family.firstTile;
    this.summary = shantenTable().summarise(shape);
    this.ranks = ranks;
    this.threes = threes;
    this.ranksByCopies = ranksByCopies;
    this.size = size;
    this.gained = gained;
    melds.holdings.set(shape, this);
  }

  copies(rank: number): number {
    return (this.counts >> (3 * rank)) & 7;
  }

  gainedOf(rank: number): number {
    const { triplets, kongs } = this.melds;
    const held = this.copies(rank) + 3 * ((triplets >> rank) & 1) + 4 * ((kongs >> rank) & 1);
    return Math.max(0, held - (this.family.start[rank] ?? 0));
  }

  /** The summary of `plus`, without making that holding. */
  summaryWith(rank: number): Summary {
    return shantenTable().summarise(this.shape + stepOf(rank));
  }

  plus(rank: number): Holding {
    this.neighbours[rank] ??= this.changed(this.melds, rank, 1);
    return this.neighbours[rank];
  }

  minus(rank: number): Holding {
    const slot = RANKS_PER_SUIT + rank;
    this.neighbours[slot] ??= this.changed(this.melds, rank, -1);
    return this.neighbours[slot];
  }

  /** After claiming a third copy for two concealed ones. */
  withTriplet(rank: number): Holding {
    const slot = 2 * RANKS_PER_SUIT + rank;
    const { triplets, kongs } = this.melds;
    this.neighbours[slot] ??= this.changed(
      meldsIn(this.family, triplets | (1 << rank), kongs, true),
      rank,
      -2,
    );
    return this.neighbours[slot];
  }

  /** After a kong of all that it holds of the rank, concealed or melded. */
  withKong(rank: number, isClaimed: boolean): Holding {
    const { triplets, kongs, isOpen } = this.melds;
    const melds = meldsIn(
      this.family,
      triplets & ~(1 << rank),
      kongs | (1 << rank),
      isOpen || isClaimed,
    );
    return this.changed(melds, rank, -this.copies(rank));
  }

  concealedCounts(): number[] {
    return RANKS.map((rank) => this.copies(rank));
  }

  meldList(): Meld[] {
    const { triplets, kongs, isOpen } = this.melds;
    const kong = isOpen ? "EXPOSED_KONG" : "CONCEALED_KONG";
    return RANKS.filter((rank) => ((triplets | kongs) >> rank) & 1).map((rank) => ({
      kind: (kongs >> rank) & 1 ? kong : "TRIPLET",
      tile: this.firstTile + rank,
    }));
  }

  private changed(melds: Melds, rank: number, copies: number): Holding {
    const shape = (this.shape + copies * stepOf(rank)) | 0;
    const counts = this.counts + (copies << (3 * rank));
    return melds.holdings.get(shape) ?? new Holding(this.family, melds, shape, counts);
  }
}

function meldsIn(family: Family, triplets: number, kongs: number, isOpen: boolean): Melds {
  const key = triplets | ((2 * kongs + Number(isOpen)) << RANKS_PER_SUIT);
  let melds = family.melds.get(key);
  if (!melds) {
    melds = { triplets, kongs, isOpen, count: countTilesIn(triplets | kongs), holdings: new Map() };
    family.melds.set(key, melds);
  }
  return melds;
}
