/**
 * Generates discard puzzles: a hand from the generator of waits draws a connected tile,
 * and is kept if one discard is then clearly the best. A search takes milliseconds, so a hand is
 * proposed only if some discard, were it the best, would meet the spec.
 */
import { rankDiscards } from "../mahjong/analysis.js";
import { formatHand } from "../mahjong/format.js";
import { concealedTiles, type Hand, heldCounts, holdsSuit, withTile } from "../mahjong/hand.js";
import { type Position, positionOf } from "../mahjong/position.js";
import { pick, type Random, seededRandom } from "../mahjong/random.js";
import { shantenOf } from "../mahjong/shanten.js";
import { COPIES_PER_TILE, SUITS, suitIndexOf, TILES, type Tile } from "../mahjong/tile.js";
import { classifyDiscard } from "./classify.js";
import { type Advise, type DiscardWorth, isAdvisable, weighDiscards } from "./discards.js";
import { proposeHands, variantsOf } from "./generator.js";
import { checkSpec, conflictIn, meetsSpec, type Spec, tileCountOf } from "./spec.js";

/** How far the best discard must lead the next: in points and as a share of them, or in tiles. */
const CLEAR_LEAD = { points: 0.15, share: 0.05, tiles: 2 };
const MAX_MISSES = 5_000;

/** Positions that may meet the spec, none a variant of another. `undefined` lets other work run. */
export function* proposeDiscards(spec: Spec): Generator<Position | undefined> {
  checkSpec(spec);
  if (conflictIn(spec)) return;
  const random = seededRandom(spec.seed);
  const given = new Set<string>();
  let misses = 0;
  // A small family of hands is used more than once, since each hand has many possible draws.
  for (let pass = 0; misses++ < MAX_MISSES; pass++) {
    const missesBefore = misses;
    const sizeBefore = given.size;
    for (const waiting of proposeHands(beforeDraw(spec, pass))) {
      const position = waiting && afterDraw(waiting, spec, random);
      const name = position && mayMeet(position, spec) && symmetryKey(position.hand);
      if (name && !given.has(name)) {
        given.add(name);
        misses = 0;
        yield position;
      } else {
        if (waiting && ++misses > MAX_MISSES) return;
        yield;
      }
    }
    if (given.size === sizeBefore) misses = Math.max(misses, missesBefore + MAX_MISSES / 5);
  }
}

/** The one best discard, if it leads clearly and makes a puzzle that meets the spec. */
export async function clearDiscard(
  position: Position,
  spec: Spec,
  advise?: Advise,
): Promise<Tile | undefined> {
  const { discards, betterMove } = await weighDiscards(position, advise);
  const [best, next] = discards;
  if (!best || !next || betterMove || !leadsClearly(best, next)) return undefined;
  return meetsSpec(classifyDiscard(position, [best.tile]), spec) ? best.tile : undefined;
}

function leadsClearly(best: DiscardWorth, next: DiscardWorth): boolean {
  if (best.expectedPoints === null || next.expectedPoints === null) {
    return best.shanten !== next.shanten || best.remaining - next.remaining >= CLEAR_LEAD.tiles;
  }
  const lead = best.expectedPoints - next.expectedPoints;
  return lead >= Math.max(CLEAR_LEAD.points, CLEAR_LEAD.share * best.expectedPoints);
}

/** Themes and waits describe the hand left by the best discard, which is often this one. */
function beforeDraw(spec: Spec, pass: number): Spec {
  return {
    rules: spec.rules,
    seed: spec.seed + pass,
    wildcards: spec.wildcards,
    tileCount: tileCountOf(spec),
    themes: spec.themes?.filter((theme) => theme !== "VALUE_OVER_SPEED"),
    waitCount: spec.waitCount ?? { min: 0 },
  };
}

function afterDraw(waiting: Hand, { rules }: Spec, random: Random): Position | undefined {
  const [held, concealed] = [heldCounts(waiting), concealedTiles(waiting)];
  const draws = TILES.filter(
    (tile) =>
      held[tile] !== COPIES_PER_TILE &&
      concealed.some((own) => suitIndexOf(own) === suitIndexOf(tile) && Math.abs(own - tile) <= 2),
  );
  if (draws.length === 0) return undefined;
  const hand = withTile(waiting, pick(draws, random));
  if (rules !== "CHENGDU") return positionOf(hand, rules);
  const voidSuit = SUITS.findLast((suit) => !holdsSuit(hand, suit));
  return voidSuit && positionOf(hand, rules, voidSuit);
}

function mayMeet(position: Position, spec: Spec): boolean {
  if (shantenOf(position) === -1) return false;
  const ranked = rankDiscards(position);
  const contenders = isAdvisable(position) ? ranked : ranked.slice(0, 1);
  return contenders.some(({ tile }) => meetsSpec(classifyDiscard(position, [tile], ranked), spec));
}

/** The same for a hand and for its swapped and mirrored forms. */
function symmetryKey(hand: Hand): string {
  return variantsOf(hand)
    .map((variant) => formatHand(variant))
    .sort()[0] as string;
}
