/** Our library and its two npm peers, each asked in its own terms for four sets and a pair. */
import { createRequire } from "node:module";
import * as efficiency from "mahjong-tile-efficiency";
import * as ours from "../dist/index.js";

export type Work = "waits" | "shanten" | "discards";

/** Sets a hand up, outside the timing, as a call to time and a way to read its answer. */
type Task = (hand: string) => { call: () => unknown; answer: () => string };
export type Contender = { name: string } & Record<Work, Task>;

function timed<Result>(call: () => Result, spell: (result: Result) => string): ReturnType<Task> {
  return { call, answer: () => spell(call()) };
}

/** Tiles from any contender, such as `7T`, `s7` or `7s`, in one spelling and without honours. */
function spellTiles(tiles: readonly string[]): string {
  const letters: Record<string, string> = { s: "T", p: "D", m: "W" };
  return tiles
    .filter((tile) => !tile.includes("z"))
    .map((tile) => [...tile].sort().map((mark) => letters[mark] ?? mark))
    .map((marks) => marks.join(""))
    .sort()
    .join("");
}

function spellDiscards(discards: readonly (readonly [string, string[]])[]): string {
  const spelled = discards.map(([tile, draws]) => `${spellTiles([tile])}:${spellTiles(draws)}`);
  return spelled.sort().join(" ");
}

export function chengduMahjong(rules: ours.Rules): Contender {
  return {
    name: "chengdu-mahjong",
    waits: (text) => timed(() => ours.findWaits(text, rules), spellTiles),
    shanten: (text) => {
      const hand = ours.parseHand(text);
      return timed(() => ours.shanten(hand, rules), String);
    },
    discards: (text) => {
      const hand = ours.parseHandInPlay(text);
      return timed(
        () => ours.analyze(hand, rules).discards,
        (discards) =>
          spellDiscards(
            discards.map(({ tile, improvingTiles }) => [tile, improvingTiles.map((t) => t.tile)]),
          ),
      );
    },
  };
}

interface Shoupai {
  clone(): Shoupai;
  dapai(tile: string): Shoupai;
  get_dapai(): string[];
}
interface Majiang {
  Shoupai: { fromString(text: string): Shoupai };
  Util: {
    xiangting_yiban(hand: Shoupai): number;
    tingpai(hand: Shoupai, shanten: (hand: Shoupai) => number): string[];
  };
}
const { Shoupai, Util }: Majiang = createRequire(import.meta.url)("@kobalab/majiang-core");
const suitFirst = (text: string) => ours.formatHand(text, "MPSZ").replace(/(\d+)([spm])/g, "$2$1");
const improving = (hand: Shoupai) => Util.tingpai(hand, Util.xiangting_yiban);

export const majiangCore: Contender = {
  name: "@kobalab/majiang-core",
  waits: (text) => {
    const typed = suitFirst(text);
    return timed(() => {
      const hand = Shoupai.fromString(typed);
      return Util.xiangting_yiban(hand) === 0 ? improving(hand) : [];
    }, spellTiles);
  },
  shanten: (text) => {
    const hand = Shoupai.fromString(suitFirst(text));
    return timed(() => Util.xiangting_yiban(hand), String);
  },
  discards: (text) => {
    const hand = Shoupai.fromString(suitFirst(text));
    // It lists the drawn tile a second time, marked with an underscore.
    const tiles = [...new Set(hand.get_dapai().map((tile) => tile.slice(0, 2)))];
    return timed(
      () => tiles.map((tile) => [tile, improving(hand.clone().dapai(tile))] as const),
      spellDiscards,
    );
  },
};

type Draws = Record<string, number>;
// The package's own types misspell this function.
const { tilesToHand } = efficiency as unknown as { tilesToHand(tiles: string[]): efficiency.Hand };
const setsAndPair = new efficiency.RuleSet("Menzu");
const tileByTile = (text: string) =>
  text.replaceAll("T", "s").replaceAll("D", "p").replaceAll("W", "m");
const read = (typed: string) => tilesToHand(typed.match(/../g) ?? []);

export const tileEfficiency: Contender = {
  name: "mahjong-tile-efficiency",
  waits: (text) => {
    const typed = tileByTile(text);
    return timed(() => {
      const hand = read(typed);
      if (setsAndPair.calShanten(hand) !== 0) return [];
      return Object.keys((setsAndPair.calUkeire(hand) as { ukeire: Draws }).ukeire);
    }, spellTiles);
  },
  shanten: (text) => {
    const hand = read(tileByTile(text));
    return timed(() => setsAndPair.calShanten(hand), String);
  },
  discards: (text) => {
    const hand = read(tileByTile(text));
    type Discards = Record<"normalDiscard" | "recedingDiscard", Record<string, Draws>>;
    return timed(
      () => setsAndPair.calUkeire(hand) as Discards,
      ({ normalDiscard, recedingDiscard }) =>
        spellDiscards(
          Object.entries({ ...normalDiscard, ...recedingDiscard }).map(([tile, draws]) => [
            tile,
            Object.keys(draws),
          ]),
        ),
    );
  },
};
