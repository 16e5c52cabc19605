/** The rules, written slowly and obviously. It shares no code with the solver. */
const SUITS = ["BAMBOO", "DOTS", "CHARACTERS"];
const TILES = [...Array(27).keys()];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const suitOf = (tile) => Math.floor(tile / 9);
export const nameOf = (tile) => `${(tile % 9) + 1}${"TDW"[suitOf(tile)]}`;

function without(counts, tiles) {
  const rest = [...counts];
  for (const tile of tiles) rest[tile]--;
  return rest.some((copies) => copies < 0) ? undefined : rest;
}

/** Whether the tiles are all sets, with one pair if their number calls for it. */
export function splits(counts) {
  const tile = counts.findIndex((copies) => copies > 0);
  if (tile === -1) return true;
  const groups = [[tile, tile, tile]];
  if (tile % 9 < 7) groups.push([tile, tile + 1, tile + 2]);
  if (sum(counts) % 3 === 2) groups.push([tile, tile]);
  return groups.map((group) => without(counts, group)).some((rest) => rest && splits(rest));
}

function wins({ counts, melds }, rules, voidSuit) {
  const tiles = [...TILES.filter((tile) => counts[tile] > 0), ...melds.map(({ tile }) => tile)];
  const suits = new Set(tiles.map((tile) => SUITS[suitOf(tile)]));
  if (suits.has(voidSuit) || (rules !== "BASIC" && suits.size === 3)) return false;
  const isSevenPairs = melds.length === 0 && counts.every((copies) => copies % 2 === 0);
  return splits(counts) || (rules === "CHENGDU" && isSevenPairs);
}

function completingTiles({ counts, melds }, rules, voidSuit) {
  return TILES.filter((tile) =>
    wins({ counts: counts.with(tile, counts[tile] + 1), melds }, rules, voidSuit),
  );
}

export function slowWaits(hand, rules, voidSuit?) {
  return completingTiles(hand, rules, voidSuit).filter((tile) => hand.counts[tile] < 4);
}

export function slowFifthCopies(hand, rules, voidSuit?) {
  return completingTiles(hand, rules, voidSuit).filter((tile) => hand.counts[tile] >= 4);
}

/** Every plain hand that the wildcards can make. */
export function substitutions({ counts, melds, wildcards }, maxCopies = 4, from = 0) {
  if (wildcards === 0) return [{ counts, melds }];
  return TILES.filter((tile) => tile >= from && counts[tile] < maxCopies).flatMap((tile) => {
    const hand = { counts: counts.with(tile, counts[tile] + 1), melds, wildcards: wildcards - 1 };
    return substitutions(hand, maxCopies, tile);
  });
}

/** Every way to hold up to 14 tiles of one suit, by number of tiles. */
export function listSuits() {
  const bySize = Array.from({ length: 15 }, () => []);
  const extend = (counts, size) => {
    if (counts.length === 9) bySize[size].push(counts);
    else for (let n = 0; n <= 4 && size + n <= 14; n++) extend([...counts, n], size + n);
  };
  extend([], 0);
  return bySize;
}

let targets: { sets: number[][][]; pairs: number[][][] } | undefined;

function listTargets() {
  const suits = listSuits();
  return {
    sets: suits.map((list, size) => (size % 3 === 1 ? [] : list.filter(splits))),
    pairs: suits.map((list) => list.filter((counts) => counts.every((copies) => copies % 2 === 0))),
  };
}

function fewestMissing(held, wantedSuits) {
  let fewest = Infinity;
  for (const wanted of wantedSuits) {
    let missing = 0;
    for (let rank = 0; rank < 9 && missing < fewest; rank++)
      missing += Math.max(0, wanted[rank] - held[rank]);
    fewest = Math.min(fewest, missing);
  }
  return fewest;
}

/** Measures the distance to every winning hand, suit by suit. */
export function slowShanten({ counts, melds }, rules, voidSuit?) {
  targets ??= listTargets();
  const size = 14 - 3 * melds.length;
  const forms = rules === "CHENGDU" && melds.length === 0 ? ["sets", "pairs"] : ["sets"];
  let fewest = Infinity;
  for (const form of forms) {
    const missing = SUITS.map((_, suit) =>
      targets[form].map((wanted) => fewestMissing(counts.slice(9 * suit, 9 * suit + 9), wanted)),
    );
    for (let bamboo = 0; bamboo <= size; bamboo++) {
      for (let dots = 0; bamboo + dots <= size; dots++) {
        const sizes = [bamboo, dots, size - bamboo - dots];
        const used = SUITS.filter(
          (_, suit) => sizes[suit] > 0 || melds.some(({ tile }) => suitOf(tile) === suit),
        );
        if (used.includes(voidSuit) || (rules !== "BASIC" && used.length === 3)) continue;
        fewest = Math.min(fewest, sum(sizes.map((tiles, suit) => missing[suit][tiles])));
      }
    }
  }
  return fewest === Infinity ? null : fewest - 1;
}
