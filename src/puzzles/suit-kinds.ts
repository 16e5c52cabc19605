/**
 * Groups the shapes of one suit into kinds. Swapping a shape for another of its kind changes neither
 * whether a hand is ready nor how it is classified, so one hand can represent millions.
 */
import { WAITING_SIZE } from "../mahjong/hand.js";
import { shantenTable } from "../mahjong/shanten-table.js";
import { copiesIn, forEachShape, type Shape, stepOf } from "../mahjong/shape.js";
import { COPIES_PER_TILE, countTilesIn, RANKS_PER_SUIT, tilesIn } from "../mahjong/tile.js";
import { completingRanks, countSplits, fifthCopyRanks } from "../mahjong/wait-table.js";
import { type Pausing, pacer } from "./pace.js";

/** A puzzle that is not ready is one tile away, so that it takes a second look. */
export type Readiness = "READY" | "ONE_AWAY";

export interface SuitKind {
  readonly size: number;
  readonly shapes: Shape[];
}

const knownKinds = new Map<Readiness, readonly SuitKind[]>();

/** The kinds that such hands are made of, smallest first. Worked out once. */
export function* suitKinds(readiness: Readiness): Pausing<readonly SuitKind[]> {
  const kinds = knownKinds.get(readiness) ?? (yield* groupShapes(readiness));
  knownKinds.set(readiness, kinds);
  return kinds;
}

function* groupShapes(readiness: Readiness): Pausing<SuitKind[]> {
  const shapesBySize = Array.from({ length: WAITING_SIZE + 1 }, (): Shape[] => []);
  forEachShape(WAITING_SIZE, (shape, size) => shapesBySize[size]?.push(shape));

  const kinds: SuitKind[] = [];
  const isPauseDue = pacer();
  for (const [size, shapes] of shapesBySize.entries()) {
    const bySignature = new Map<number, SuitKind>();
    for (const shape of shapes) {
      if (isPauseDue()) yield;
      const signature = signatureOf(shape, size, readiness);
      if (signature === undefined) continue;
      const kind = bySignature.get(signature);
      if (kind) kind.shapes.push(shape);
      else bySignature.set(signature, { size, shapes: [shape] });
    }
    kinds.push(...bySignature.values());
  }
  return kinds;
}

/** What a shape adds to a hand's `Features`, as one number. Undefined if it has no place there. */
function signatureOf(shape: Shape, size: number, readiness: Readiness): number | undefined {
  let oddRanks = 0;
  let rankCount = 0;
  let hasFourAlike = false;
  for (let rank = 0; rank < RANKS_PER_SUIT; rank++) {
    const copies = copiesIn(shape, rank);
    oddRanks |= (copies & 1) << rank;
    rankCount += Math.sign(copies);
    hasFourAlike ||= copies === COPIES_PER_TILE;
  }
  const fourAlike = hasFourAlike ? (fifthCopyRanks(shape, size) === 0 ? 1 : 2) : 0;
  if (readiness === "ONE_AWAY") return 3 * shantenTable().summarise(shape) + fourAlike;

  const waits = completingRanks(shape);
  const oddCount = countTilesIn(oddRanks);
  if (waits === 0 && countSplits(shape) === 0 && oddCount > 1) return undefined;
  const traits = [
    fourAlike,
    countTilesIn(waits),
    countSplits(shape),
    tilesIn(waits).reduce((sum, rank) => sum + countSplits(shape + stepOf(rank)), 0),
    // For seven pairs: the odd tiles, and whether a lone one is a wait anyway.
    Math.min(oddCount, 2),
    Number(oddCount === 1 && (oddRanks & waits) !== 0),
    // For all triplets: the tiles it would take to make every rank one.
    hasFourAlike ? 3 : Math.min(3 * rankCount - size, 3),
  ];
  return traits.reduce((signature, trait) => signature * 64 + trait, 0);
}
