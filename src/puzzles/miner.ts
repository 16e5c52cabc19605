/**
 * Mines move puzzles from played rounds. Four players who go by speed play a round, which takes no
 * search and gives the tables that ordinary players meet. A decision is searched only if some answer
 * to it would make a wanted puzzle, and is kept if one move clearly leads and a simple player misses
 * it. A round ends at its first puzzle, since its decisions repeat from turn to turn.
 */
import { type AdvisedMove, adviceFor, type TableAdvice } from "../advice/advice.js";
import { bySpeed } from "../advice/players.js";
import { formatMove } from "../game/move-text.js";
import { isSameMove, legalMoves, type Move } from "../game/moves.js";
import { play } from "../game/round.js";
import { deal, type Round, tableOf, turnOf } from "../game/state.js";
import type { Table } from "../game/table.js";
import { positionOf } from "../mahjong/position.js";
import { randomBelow, seededRandom } from "../mahjong/random.js";
import { shantenOf } from "../mahjong/shanten.js";
import { choiceThemesAt, classifyMove, countMisledAt } from "./classify-move.js";
import type { Advise } from "./discards.js";
import { checkSpec, conflictIn, meetsSpec, type Spec } from "./spec.js";
import type { Theme } from "./themes.js";

/** In points. The estimates of like moves, such as two discards, err together, so less will do. */
const CLEAR_LEAD = { like: 0.3, unlike: 1 };
/** A slower discard is for value if its wins are this many times as large as the fastest one's. */
const LARGER_WIN = 1.2;
/**
 * The themes of ten puzzles in a row, unless the spec names one of them. Left to chance, nearly all
 * would be claims. A puzzle counts as the first of these that it has.
 */
const MIX: readonly Theme[] = [
  "VOID_CHOICE",
  "WIN_OR_PASS",
  "WIN_OR_PASS",
  "KONG_CHOICE",
  "KONG_CHOICE",
  "CLAIM",
  "CLAIM",
  "CLAIM",
  "DEFENCE",
  "VALUE_OVER_SPEED",
];
/** Rounds without a puzzle, before the rest of the mix is skipped, and before mining ends. */
const MAX_MISSES = { mix: 150, all: 2_000 };

export interface Mined {
  /** As it stood at the decision, with all its hidden tiles. */
  readonly round: Round;
  readonly table: Table;
  readonly best: AdvisedMove;
  readonly runnerUp: AdvisedMove;
}

/**
 * Puzzles that meet the spec, in an order fixed by the seed. An `undefined` lets other work run.
 * Playing a round takes about as long as a search, and counts as one towards `maxSearches`.
 */
export async function* minePuzzles(
  spec: Spec & { readonly maxSearches?: number },
  advise: Advise = adviceFor,
): AsyncGenerator<Mined | undefined> {
  checkSpec(spec);
  if (conflictIn(spec)) return;
  const random = seededRandom(spec.seed);
  const named = spec.themes?.filter((theme) => MIX.includes(theme)) ?? [];
  let searchesLeft = spec.maxSearches ?? Infinity;
  let due: Theme[] = [];
  const isWanted = (themes: readonly Theme[]): boolean =>
    named.length > 0
      ? named.every((theme) => themes.includes(theme))
      : due.includes(mainThemeOf(themes));

  for (let misses = 0; misses < MAX_MISSES.all && searchesLeft-- > 0; ) {
    if (due.length === 0 || misses === MAX_MISSES.mix) due = [...MIX];
    misses++;
    for (const { round, table } of decisionsOf(randomBelow(2 ** 31, random))) {
      yield;
      const answers = wantedAnswers(table, spec, isWanted);
      if (!answers) continue;
      if (searchesLeft-- <= 0) return;
      const advice = await advise(table);
      const [best, runnerUp] = advice.moves as [AdvisedMove, AdvisedMove];
      if (!leadsClearly(best, runnerUp) || !answers(best)) continue;
      const themes = choiceThemesAt(table)([best]);
      if (!themesGiveReason(themes, table, advice)) continue;
      due = due.toSpliced(due.indexOf(mainThemeOf(themes)), 1);
      misses = 0;
      yield { round, table, best, runnerUp };
      break;
    }
  }
}

/** The move of a seat in a mined round. Two seats are patient, and two eager. */
export function minersMove(table: Table, seat: number): Move {
  return bySpeed(table, seat % 2 === 1);
}

function* decisionsOf(seed: number): Generator<Pick<Mined, "round" | "table">> {
  let round = deal({ seed });
  for (let seat = turnOf(round); seat !== undefined; seat = turnOf(round)) {
    const table = tableOf(round, seat);
    yield { round, table };
    round = play(round, minersMove(table, seat));
  }
}

/** Tells whether a move, were it the best, would make a wanted puzzle. Undefined if none would. */
function wantedAnswers(
  table: Table,
  spec: Spec,
  isWanted: (themes: readonly Theme[]) => boolean,
): ((move: Move) => boolean) | undefined {
  const legal = legalMoves(table);
  if (legal.length < 2) return undefined;
  // Further from ready, one discard hardly ever leads clearly.
  const isEarly = (shantenOf(positionOf(table.hand, "CHENGDU", table.voidSuit)) ?? 0) > 1;
  if (isEarly && legal.every(({ action }) => action === "DISCARD")) return undefined;
  const [themesOf, countMisled] = [choiceThemesAt(table), countMisledAt(table)];
  const isAnswer = (move: Move): boolean =>
    isWanted(themesOf([move])) &&
    countMisled([move]) > 0 &&
    meetsSpec(classifyMove(table, [formatMove(move)]), spec);
  return legal.some(isAnswer) ? isAnswer : undefined;
}

function mainThemeOf(themes: readonly Theme[]): Theme {
  return MIX.find((theme) => themes.includes(theme)) as Theme;
}

/** Two kinds of lead mostly vanish when the round is played on, as bench/mined.ts does. */
function leadsClearly(best: AdvisedMove, next: AdvisedMove): boolean {
  // The advice overlooks that the kong can still be declared a turn later.
  if (best.action === "KONG" && next.action === "DISCARD") return false;
  // The search of an opening is too short to be trusted against speed.
  if (best.action === "VOID_SUIT" && best.shanten > next.shanten) return false;
  const lead = best.expectedPoints - next.expectedPoints;
  return lead >= CLEAR_LEAD[best.action === next.action ? "like" : "unlike"];
}

/** Themes are given with no search, so a safe discard may lead for its value, or a slow one for its safety. */
function themesGiveReason(themes: readonly Theme[], table: Table, { moves }: TableAdvice): boolean {
  const defends = themes.includes("DEFENCE");
  if (!defends && !themes.includes("VALUE_OVER_SPEED")) return true;
  const [best, quick] = [moves[0] as AdvisedMove, bySpeed(table)];
  const fastest = moves.find((move) => isSameMove(move, quick)) as AdvisedMove;
  const saved = best.breakdown.thisDiscard - fastest.breakdown.thisDiscard;
  const isForSafety = 2 * saved > best.expectedPoints - fastest.expectedPoints;
  const sizeOfWin = ({ breakdown, winChance }: AdvisedMove): number => breakdown.wins / winChance;
  return defends ? isForSafety : !isForSafety && sizeOfWin(best) >= LARGER_WIN * sizeOfWin(fastest);
}
