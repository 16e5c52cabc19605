// The model of docs/advice.md, evaluated the slow way: every draw, claim and discard, by recursion,
// with the solver's own waits and scores. It shares only the forecast with the search.
import { MAX_THROWN } from "../../src/advice/values.js";
import { heldCounts, withoutTile, withTile } from "../../src/mahjong/hand.js";
import { positionOf as waitingPosition } from "../../src/mahjong/position.js";
import { bestScore, scoreWait } from "../../src/mahjong/score.js";
import { TILES } from "../../src/mahjong/tile.js";
import { waitsOf } from "../../src/mahjong/waits.js";

const KEPT = TILES.slice(0, 18);
const better = (a, b) => (b.points > a.points ? b : a);
const plus = ({ points, wins }, more) => ({ points: points + more, wins });

export function melded(hand, tile, kind, concealedTaken) {
  return {
    counts: hand.counts.with(tile, hand.counts[tile] - concealedTaken),
    melds: [...hand.melds.filter((meld) => meld.tile !== tile), { kind, tile }],
  };
}

/** Gives the points and the chance of winning of any hand of 13 that comes from `start`. */
export function exhaustive(start, table, { goRounds, unready, penalty, refund }) {
  const positionOf = (hand) => waitingPosition(hand, "CHENGDU", table.voidSuit);
  const atStart = heldCounts(start);
  const known = new Map();

  function worth(hand, time) {
    const melds = hand.melds.map(({ kind, tile }) => kind + tile).sort();
    const key = `${time} ${hand.counts.join("")} ${melds}`;
    if (!known.has(key)) known.set(key, time < goRounds.length ? play(hand, time) : settle(hand));
    return known.get(key);
  }

  function settle(hand) {
    const owed = bestScore(positionOf(hand), table.fans)?.points;
    const kongs = hand.melds.filter(({ kind }) => kind !== "TRIPLET").length;
    return { points: owed ? owed * unready : -penalty - refund(kongs), wins: 0 };
  }

  function afterDiscard(hand, time) {
    const held = TILES.filter((tile) => hand.counts[tile] > 0);
    const legal = held.at(-1) >= 18 ? [held.at(-1)] : held;
    return legal.map((tile) => worth(withoutTile(hand, tile), time)).reduce(better);
  }

  function play(hand, time) {
    const { drawn, thrown, opponents, goesOn, paid, passedFan, isReplacement } = goRounds[time];
    const held = heldCounts(hand);
    const copiesOf = (tile) => table.unseen[tile] - Math.max(0, held[tile] - atStart[tile]);
    const live = KEPT.filter((tile) => copiesOf(tile) > 0);
    const position = positionOf(hand);
    const win = (tile, selfDraw) => {
      if (((waitsOf(position) >> tile) & 1) === 0) return [];
      const situation = { selfDraw, afterKong: selfDraw && isReplacement };
      const { points, fan } = scoreWait(position, tile, table.fans, situation);
      if (!selfDraw && fan <= passedFan) return [];
      return [{ points: selfDraw ? points * opponents : points, wins: 1 }];
    };
    const kong = (tile, kind, points) =>
      plus(worth(melded(hand, tile, kind, hand.counts[tile]), time + 1), points);

    const unchanged = worth(hand, time + 1);
    const mean = { ...unchanged };
    const mix = (chance, options, without) => {
      const best = [without, ...options].reduce(better);
      mean.points += chance * (best.points - without.points);
      mean.wins += chance * (best.wins - without.wins);
    };
    for (const tile of live) {
      const options = [...win(tile, true), afterDiscard(withTile(hand, tile), time + 1)];
      if (hand.counts[tile] === 3) options.push(kong(tile, "CONCEALED_KONG", 2 * opponents));
      else if (held[tile] === 3) options.push(kong(tile, "EXPOSED_KONG", opponents));
      mix(copiesOf(tile) * drawn[tile], options, unchanged);
    }
    for (const tile of live) {
      const options = win(tile, false);
      if (hand.counts[tile] >= 2)
        options.push(afterDiscard(melded(hand, tile, "TRIPLET", 2), time + 1));
      if (hand.counts[tile] === 3) options.push(kong(tile, "EXPOSED_KONG", 2));
      mix(Math.min(copiesOf(tile) * thrown[tile], MAX_THROWN), options, { ...mean });
    }
    return { points: goesOn * mean.points - paid, wins: goesOn * mean.wins };
  }

  return (hand) => worth(hand, 0);
}
