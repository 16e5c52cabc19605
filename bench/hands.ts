/** Seeded sets of hands, as canonical text. The same count and seed give the same hands. */
import { formatHand } from "../dist/mahjong/format.js";
import { concealedTiles, handOf } from "../dist/mahjong/hand.js";
import { parseHand } from "../dist/mahjong/parse.js";
import { pick, type Random, randomBelow, seededRandom } from "../dist/mahjong/random.js";
import { suitIndexOf, TILES, type Tile } from "../dist/mahjong/tile.js";

/** Dealt from the whole wall: nearly all hold three suits, and almost none is ready. */
export function randomHands(count: number, seed = 1): string[] {
  return makeHands(count, seed, (random) => fillUp([], 13, TILES, random));
}

/** Dealt from one suit: the hardest to search, and about half are ready. */
export function oneSuitHands(count: number, seed = 1): string[] {
  return makeHands(count, seed, (random) => {
    const suit = randomBelow(3, random);
    const tiles = TILES.filter((tile) => suitIndexOf(tile) === suit);
    return fillUp([], 13, tiles, random);
  });
}

/** Four sets and a pair in at most two suits, less one tile: ready under every rule set. */
export function readyHands(count: number, seed = 1): string[] {
  return makeHands(count, seed, (random) => {
    const missingSuit = randomBelow(3, random);
    const tiles = TILES.filter((tile) => suitIndexOf(tile) !== missingSuit);
    const pair = pick(tiles, random);
    let hand = [pair, pair];
    while (hand.length < 14) {
      const tile = pick(tiles, random);
      const isRun = random() < 0.75 && suitIndexOf(tile + 2) === suitIndexOf(tile);
      const larger = hand.concat(isRun ? [tile, tile + 1, tile + 2] : [tile, tile, tile]);
      if (handOf(larger).counts.every((copies) => copies <= 4)) hand = larger;
    }
    return hand.toSpliced(randomBelow(14, random), 1);
  });
}

/** The same hands, each with a fourteenth tile from the wall. */
export function afterDraw(hands: readonly string[], seed = 1): string[] {
  const random = seededRandom(seed);
  return hands.map((text) =>
    formatHand(handOf(fillUp(concealedTiles(parseHand(text)), 14, TILES, random))),
  );
}

/** The same hands, each with so many of its tiles turned into wildcards. */
export function withWildcards(hands: readonly string[], count: number, seed = 1): string[] {
  const random = seededRandom(seed);
  return hands.map((text) => {
    const tiles = concealedTiles(parseHand(text));
    for (let left = count; left > 0; left--) tiles.splice(randomBelow(tiles.length, random), 1);
    return formatHand({ ...handOf(tiles), wildcards: count });
  });
}

export const HAND_SETS = { random: randomHands, ready: readyHands, "one-suit": oneSuitHands };

function makeHands(count: number, seed: number, deal: (random: Random) => Tile[]): string[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => formatHand(handOf(deal(random))));
}

/** Draws without replacement: a tile is the less likely the more copies of it are held. */
function fillUp(hand: Tile[], size: number, tiles: readonly Tile[], random: Random): Tile[] {
  while (hand.length < size) {
    const tile = pick(tiles, random);
    const held = hand.filter((other) => other === tile).length;
    if (randomBelow(4, random) >= held) hand.push(tile);
  }
  return hand;
}
