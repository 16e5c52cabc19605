/**
 * A shape's profile says how many tiles it lacks for each of ten goals: 0 to 4 sets, with the pair
 * or without. The 405,350 shapes have only 126 profiles (nyanten's observation), and two suits
 * together have a profile too, so a whole hand takes a handful of look-ups.
 * Storing ten distances for each shape was turned down: five times the memory, and slower to add.
 */
import { forEachProfile, GOALS } from "./distances.js";
import { DRAWN_SIZE } from "./hand.js";
import { forEachShape, SHAPE_COUNT, type Shape } from "./shape.js";
import { RANKS_PER_SUIT } from "./tile.js";

const MAX_PROFILES = 256;
/** Room for the ten goals of a profile. */
const ROW_LENGTH = 16;

/** A shape's profile in the low byte, then four bits each for its pairs and its odd tiles. */
export type Summary = number;
const PROFILE_BITS = 0xff;
const ONE_PAIR = 1 << 8;
const ONE_ODD_TILE = 1 << 12;

/** What the concealed tiles must become: a goal, plus `OR_SEVEN_PAIRS` if those will do as well. */
export type Aim = number;
export const OR_SEVEN_PAIRS = 16;

class ShantenTable {
  private readonly summaries = new Uint16Array(SHAPE_COUNT);
  private readonly unions = new Uint8Array(MAX_PROFILES * MAX_PROFILES);
  private readonly missingByGoal = new Uint8Array(MAX_PROFILES * ROW_LENGTH);
  /** From a profile's code to its index. */
  private readonly profiles = new Map<number, number>();

  constructor() {
    this.summariseShapes();
    this.uniteProfiles();
  }

  summarise(shape: Shape): Summary {
    return this.summaries[shape] ?? 0;
  }

  /** The summary of two suits taken together. */
  unite(first: Summary, second: Summary): Summary {
    const profile = this.unions[(first & PROFILE_BITS) * MAX_PROFILES + (second & PROFILE_BITS)];
    return (first & ~PROFILE_BITS) + (second & ~PROFILE_BITS) + (profile ?? 0);
  }

  /** The fewest tiles that two parts of a hand lack between them. */
  missingFrom(first: Summary, second: Summary, aim: Aim): number {
    const both = this.unite(first, second);
    const missing = this.missing(both & PROFILE_BITS, aim & ~OR_SEVEN_PAIRS);
    return aim & OR_SEVEN_PAIRS ? Math.min(missing, missingForSevenPairs(both)) : missing;
  }

  /** Those of `ranks` (nine bits) whose draw into `shape` leaves fewer than `limit` missing. */
  ranksBelow(limit: number, ranks: number, shape: Shape, rest: Summary, aim: Aim): number {
    // One draw supplies one tile at most.
    if (this.missingFrom(this.summarise(shape), rest, aim) > limit) return 0;
    let found = 0;
    for (let rank = 1, step = 1; rank <= ranks; rank <<= 1, step *= 5) {
      if ((ranks & rank) === 0) continue;
      if (this.missingFrom(this.summarise(shape + step), rest, aim) < limit) found |= rank;
    }
    return found;
  }

  private missing(profile: number, goal: number): number {
    return this.missingByGoal[profile * ROW_LENGTH + goal] ?? 0;
  }

  private summariseShapes(): void {
    forEachShape(DRAWN_SIZE, (shape, _size, counts) => {
      let pairing = 0;
      for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
        const copies = counts[rank] ?? 0;
        pairing += (copies >> 1) * ONE_PAIR + (copies & 1) * ONE_ODD_TILE;
      }
      this.summaries[shape] = pairing;
    });
    forEachProfile((shape, code) => {
      this.summaries[shape] = this.summarise(shape) + this.register(code);
    });
  }

  // A union may be a new profile, so the outer loop runs until the list stops growing.
  private uniteProfiles(): void {
    for (let first = 0; first < this.profiles.size; first++) {
      for (let second = 0; second <= first; second++) {
        const union = this.register(this.encodeUnion(first, second));
        this.unions[first * MAX_PROFILES + second] = union;
        this.unions[second * MAX_PROFILES + first] = union;
      }
    }
  }

  private encodeUnion(first: number, second: number): number {
    let code = 0;
    for (let goal = 0; goal < GOALS; goal++) {
      let fewest = DRAWN_SIZE;
      for (let share = 0; share <= goal; share++) {
        const bothTakeAPair = share % 2 > goal % 2;
        if (bothTakeAPair) continue;
        fewest = Math.min(fewest, this.missing(first, share) + this.missing(second, goal - share));
      }
      code = code * 16 + fewest;
    }
    return code;
  }

  private register(code: number): number {
    const known = this.profiles.get(code);
    if (known !== undefined) return known;
    const profile = this.profiles.size;
    this.profiles.set(code, profile);
    for (let goal = 0; goal < GOALS; goal++) {
      this.missingByGoal[profile * ROW_LENGTH + goal] =
        Math.floor(code / 16 ** (GOALS - 1 - goal)) % 16;
    }
    return profile;
  }
}

function missingForSevenPairs(summary: Summary): number {
  const pairsWanted = 7 - ((summary >> 8) & 15);
  return 2 * pairsWanted - Math.min(summary >> 12, pairsWanted);
}

let cached: ShantenTable | undefined;

/** Built on first use, so that a program that only finds waits never pays for it. */
export function shantenTable(): ShantenTable {
  cached ??= new ShantenTable();
  return cached;
}
