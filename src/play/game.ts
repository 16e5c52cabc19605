/** One person against three computer players: dealing, replaying a record, and playing on. */
import { byAdvice, bySpeed, type Strategy } from "../advice/players.js";
import { formatMove, readMove } from "../game/move-text.js";
import type { Move } from "../game/moves.js";
import { play } from "../game/round.js";
import { type DealOptions, deal, type Round, tableOf, turnOf } from "../game/state.js";
import { checkFields, checkScoring } from "../mahjong/arguments.js";
import { attempt, badField, checkName, isOk } from "../mahjong/errors.js";
import { damaged, formatRecord, parseRecord, type RoundRecord, type Strength } from "./record.js";

/** The person's seat. */
export const YOU = 0;

const STRATEGIES: Record<Strength, Strategy> = { BEGINNER: bySpeed, STRONG: byAdvice };

/** A record, and the round that it leads to. */
export interface Game extends RoundRecord {
  readonly round: Round;
}

export interface RoundOptions extends Omit<DealOptions, "seed"> {
  /** By default a random one. */
  readonly seed?: number | null;
  /** By default `STRONG`. */
  readonly opponents?: Strength | null;
}

export function newGame(options: RoundOptions): Game {
  checkFields("options", options, ["seed", "dealer", "exchange", "opponents", "scoring"]);
  checkScoring(options.scoring);
  const setup = {
    seed: options.seed ?? Math.floor(Math.random() * 2 ** 31),
    dealer: options.dealer ?? YOU,
    exchange: options.exchange ?? false,
    opponents: options.opponents ?? "STRONG",
    scoring: options.scoring ?? undefined,
  };
  checkName("opponents", setup.opponents, Object.keys(STRATEGIES));
  if (typeof setup.exchange !== "boolean") throw badField("exchange", "must be true or false.");
  // The deal checks the other options. Replaying then spells them as every later move will see them.
  deal(setup);
  return replay(formatRecord({ setup, moves: [] }));
}

/** Checks each move with the referee, and runs no advice. `visit` sees each move before it is made. */
export function replay(record: string, visit?: (before: Game, move: Move) => void): Game {
  const { setup, moves } = parseRecord(record);
  const dealt = attempt(deal, setup);
  if (!isOk(dealt)) throw damaged(dealt.message);
  let game: Game = { setup, moves: [], round: dealt };
  for (const written of moves) {
    const isClaim = written.action === "WIN" || written.action === "TRIPLET";
    const move = isClaim ? { ...written, tile: game.round.offer?.tile } : written;
    const next = attempt((before) => withMove(before, move), game);
    if (!isOk(next)) {
      const seat = turnOf(game.round);
      const fault = seat === undefined ? "comes after the end" : `is not legal for seat ${seat}`;
      throw damaged(`Move ${game.moves.length + 1}, ${formatMove(move)}, ${fault}.`);
    }
    visit?.(game, move);
    game = next;
  }
  return game;
}

function withMove({ setup, moves, round }: Game, move: Move): Game {
  return { setup, moves: [...moves, move], round: play(round, move) };
}

/** Replays the record, and makes the person's move if there is one. */
export function resume(record: string, move?: string | null): Game {
  const game = replay(record);
  if (move == null) return game;
  if (isOver(game)) throw badField("play", "cannot be made: the round is over.");
  if (isComputersTurn(game)) {
    throw badField(
      "play",
      "cannot be made: the record stops at another player's turn. Leave it out to play on.",
    );
  }
  return withMove(game, readMove(move, tableOf(game.round, YOU), "play"));
}

export function isOver({ round }: Game): boolean {
  return turnOf(round) === undefined;
}

export function isComputersTurn(game: Game): boolean {
  return !isOver(game) && turnOf(game.round) !== YOU;
}

/** The computer players move until the person must decide, or the round is over. */
export function playOn(start: Game): Game {
  const choose = STRATEGIES[start.setup.opponents];
  let game = start;
  while (isComputersTurn(game)) {
    game = withMove(game, choose(tableOf(game.round, turnOf(game.round) as number)));
  }
  return game;
}
