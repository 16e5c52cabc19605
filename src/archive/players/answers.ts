// Marking and recording answers. Those that wait together share one transaction, which reads all
// that they touch, takes them in order, and writes the outcome back.
import { createHash } from "node:crypto";
import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import type { IdempotencyKey } from "../../db/generated/sqlite/client.js";
import { CodedError, isOk, attempt as tryReading } from "../../mahjong/errors.js";
import { parseTiles } from "../../mahjong/parse.js";
import { maskOf } from "../../mahjong/tile.js";
import { type Answer, type Marking, markAnswer, readAnswer } from "../../puzzles/answer.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { type Rating, rate, startingRating } from "../../puzzles/rating.js";
import { NO_REVIEW, reviewAfter } from "../../puzzles/review.js";
import { checkKey, checkList } from "../../puzzles/texts.js";
import { isWellFormedId, notFound } from "../ids.js";
import { fingerprintOf } from "../puzzles/fingerprint.js";
import { type Player, unknownToken } from "./player.js";
import {
  type Attempt,
  findAttempts,
  lockPlayers,
  lockPuzzles,
  storeCounts,
  storePlayers,
  storeRatings,
  withAttempt,
  withPlayerAttempt,
} from "./standings.js";

/** How many repeats of one player at one puzzle are kept, besides the first attempt. */
export const REPEATS_KEPT = 10;
/** How many idempotency keys are kept, for all players together. */
export const KEYS_KEPT = 100_000;

export interface Verdict extends Marking {
  readonly puzzle: Puzzle;
  /** Both are null for a visitor. */
  readonly player: Player | null;
  readonly attempt: Attempt | null;
}

interface Submission {
  readonly puzzleId: string;
  readonly given: Answer;
  readonly playerSeq: number | undefined;
  readonly keyHash: string | undefined;
  readonly fingerprint: string | null | undefined;
}

interface AnswerOptions {
  /** For a move puzzle, instead of tiles. */
  readonly move?: string | null;
  readonly player?: Player | null;
  readonly key?: string | null;
  /** The puzzle's fingerprint when it was shown. */
  readonly fingerprint?: string | null;
}

/**
 * New answers wait for the write in progress, and then share the next one. A class works on the same few puzzles, so
 * parallel transactions would only wait for each other's locks, and use up the connections.
 */
const latestWrite = new WeakMap<Database, Promise<unknown>>();

/** An answer that cannot be read is refused, and is not counted. */
export async function submitAnswer(
  db: Database,
  puzzleId: string,
  tiles: readonly string[],
  { move = null, player, key, fingerprint }: AnswerOptions = {},
): Promise<Verdict> {
  const tileMask = maskOf(checkList("tiles", tiles).flatMap((text) => parseTiles(text)));
  if (!isWellFormedId(puzzleId)) throw notFound(puzzleId);
  const keyHash = key == null ? undefined : hashKey(key, puzzleId, player);
  const given = { tileMask, move };
  const answer = { puzzleId, given, playerSeq: player?.seq, keyHash, fingerprint };
  await latestWrite.get(db);
  const write = db.writeBatched(recordAnswers, [answer]);
  latestWrite.set(db, Promise.allSettled([write]));
  const [outcome] = await write;
  if (outcome instanceof Error) throw outcome;
  return outcome as Verdict;
}

/** A key holds for one puzzle and one player, so it cannot reach anyone else's answer. */
function hashKey(key: string, puzzleId: string, player: Player | null | undefined): string {
  const parts = [puzzleId, player?.id ?? "", checkKey(key)];
  return createHash("sha256").update(parts.join(" ")).digest("base64url");
}

async function recordAnswers(
  tx: Transaction,
  answers: readonly Submission[],
): Promise<(Verdict | Error)[]> {
  const ledger = new Ledger(tx);
  await ledger.read(answers);
  const outcomes = answers.map((answer) => ledger.record(answer));
  await ledger.write();
  return outcomes.map((outcome) =>
    outcome instanceof Error || !outcome.player
      ? outcome
      : {
          ...outcome,
          player: { ...outcome.player, provisional: ledger.isProvisional(outcome.player) },
        },
  );
}

function puzzleChanged(): CodedError {
  const message =
    "The puzzle has been corrected since it was read, so nothing was counted. Read it again.";
  return new CodedError("CONFLICT", message, { reason: "PUZZLE_CHANGED", field: "fingerprint" });
}

/** What one transaction has read, and what it has changed since. */
class Ledger {
  readonly #now = new Date();
  readonly #puzzles = new Map<string, Puzzle>();
  readonly #players = new Map<number, Player>();
  readonly #ratings = new Map<number, Rating>();
  /** The attempts of each player at each puzzle, oldest first. */
  readonly #attempts = new Map<string, Attempt[]>();
  readonly #keys = new Map<string, Omit<IdempotencyKey, "seq">>();
  readonly #changed = {
    puzzles: new Map<number, Puzzle>(),
    players: new Map<number, Player>(),
    ratings: new Map<number, Rating>(),
    attempts: [] as Attempt[],
    /** Lists of `#attempts` that have gained a repeat. */
    repeated: new Set<Attempt[]>(),
    keys: [] as Omit<IdempotencyKey, "seq">[],
  };

  /** The changed players who are still provisional. It is known once they are written. */
  #provisional = new Set<number>();

  constructor(private readonly tx: Transaction) {}

  /** The puzzles' locks also cover their ratings, attempts and keys. */
  async read(answers: readonly Submission[]): Promise<void> {
    const { tx } = this;
    const ids = answers.map(({ puzzleId }) => puzzleId);
    for (const puzzle of await lockPuzzles(tx, "id", ids)) this.#puzzles.set(puzzle.id, puzzle);

    const hashes = answers.flatMap(({ keyHash }) => keyHash ?? []);
    if (hashes.length > 0) {
      for (const key of await tx.idempotencyKey.findMany({ where: { hash: { in: hashes } } }))
        this.#keys.set(key.hash, key);
    }

    const pairs = answers.flatMap(({ puzzleId, playerSeq }) => {
      const puzzleSeq = this.#puzzles.get(puzzleId)?.seq;
      return puzzleSeq === undefined || playerSeq === undefined ? [] : { puzzleSeq, playerSeq };
    });
    if (pairs.length === 0) return;
    const playerSeqs = pairs.map(({ playerSeq }) => playerSeq);
    for (const player of await lockPlayers(tx, playerSeqs)) this.#players.set(player.seq, player);
    const where = { seq: { in: pairs.map(({ puzzleSeq }) => puzzleSeq) } };
    for (const rating of await tx.puzzleRating.findMany({ where }))
      this.#ratings.set(rating.seq, rating);
    for (const attempt of await findAttempts(tx, pairs))
      this.#attemptsOf(attempt.playerSeq, attempt.puzzleSeq).push(attempt);
  }

  record({ puzzleId, given, playerSeq, keyHash, fingerprint }: Submission): Verdict | Error {
    const puzzle = this.#puzzles.get(puzzleId);
    if (!puzzle) return notFound(puzzleId);
    if (fingerprint != null && fingerprint !== fingerprintOf(puzzle)) return puzzleChanged();
    const player = playerSeq === undefined ? null : this.#players.get(playerSeq);
    if (player === undefined) return unknownToken();

    const sent = keyHash === undefined ? undefined : this.#keys.get(keyHash);
    if (sent) {
      const attempts = player ? this.#attemptsOf(player.seq, puzzle.seq) : [];
      const attempt = attempts.find(({ repeat }) => repeat === sent.repeat) ?? null;
      return { ...markAnswer(puzzle, sent), puzzle, player, attempt };
    }

    const answer = tryReading((given) => readAnswer(puzzle, given), given);
    if (!isOk(answer)) return answer;
    const marking = markAnswer(puzzle, answer);
    const attempt = player && this.#addAttempt(player, puzzle, answer, marking.correct);
    if (!attempt || attempt.repeat === 0) {
      const after = withAttempt(puzzle, marking.correct);
      this.#puzzles.set(puzzleId, after);
      this.#changed.puzzles.set(puzzle.seq, after);
    }
    if (keyHash !== undefined) {
      const repeat = attempt?.repeat ?? null;
      const key = { hash: keyHash, puzzleSeq: puzzle.seq, ...answer, repeat };
      this.#keys.set(keyHash, key);
      this.#changed.keys.push(key);
    }
    return {
      ...marking,
      puzzle: this.#puzzles.get(puzzleId) as Puzzle,
      player: player && (this.#players.get(player.seq) as Player),
      attempt,
    };
  }

  #addAttempt(player: Player, puzzle: Puzzle, answer: Answer, correct: boolean): Attempt {
    const attempts = this.#attemptsOf(player.seq, puzzle.seq);
    const attempt: Attempt = {
      playerSeq: player.seq,
      puzzleSeq: puzzle.seq,
      repeat: (attempts.at(-1)?.repeat ?? -1) + 1,
      ...answer,
      correct,
      createdAt: this.#now,
      rating: null,
      ratingChange: null,
      ...NO_REVIEW,
    };
    attempts.push(attempt);
    this.#changed.attempts.push(attempt);
    const first = attempts[0] as Attempt;
    Object.assign(first, reviewAfter(first, correct, this.#now));
    if (attempt === first) {
      attempt.rating = this.#rate(player, puzzle, correct);
      attempt.ratingChange = attempt.rating - player.rating;
    } else {
      this.#changed.repeated.add(attempts);
    }
    return attempt;
  }

  /** Rates both, and returns the player's new rating. */
  #rate(player: Player, puzzle: Puzzle, won: boolean): number {
    const opponent = this.#ratings.get(puzzle.seq) ?? startingRating(puzzle.difficulty);
    const after = {
      ...withPlayerAttempt(player, puzzle, won),
      ...rate(player, [{ opponent, won }]),
    };
    const rating = rate(opponent, [{ opponent: player, won: !won }]);
    for (const players of [this.#players, this.#changed.players]) players.set(player.seq, after);
    for (const ratings of [this.#ratings, this.#changed.ratings]) ratings.set(puzzle.seq, rating);
    return after.rating;
  }

  #attemptsOf(playerSeq: number, puzzleSeq: number): Attempt[] {
    const pair = `${playerSeq} ${puzzleSeq}`;
    const attempts = this.#attempts.get(pair) ?? [];
    this.#attempts.set(pair, attempts);
    return attempts;
  }

  async write(): Promise<void> {
    const { tx } = this;
    const { puzzles, players, ratings, attempts, repeated, keys } = this.#changed;
    await storeCounts(tx, [...puzzles.values()]);
    await storeRatings(tx, ratings);
    if (attempts.length > 0) await tx.attempt.createMany({ data: attempts });
    this.#provisional = await storePlayers(tx, [...players.values()]);
    for (const list of repeated) await this.#writeRepeated(list);
    if (keys.length > 0) {
      const made = await tx.idempotencyKey.createManyAndReturn({
        data: keys,
        select: { seq: true },
      });
      const newest = Math.max(...made.map(({ seq }) => seq));
      if (newest > KEYS_KEPT)
        await tx.idempotencyKey.deleteMany({ where: { seq: { lte: newest - KEYS_KEPT } } });
    }
  }

  isProvisional({ seq, provisional }: Player): boolean {
    return this.#changed.players.has(seq) ? this.#provisional.has(seq) : provisional;
  }

  /** Moves the review, which the first attempt holds, and drops the oldest repeats. */
  async #writeRepeated(attempts: readonly Attempt[]): Promise<void> {
    const { playerSeq, puzzleSeq, reviewStep, dueAt } = attempts[0] as Attempt;
    const where = { playerSeq, puzzleSeq };
    await this.tx.attempt.updateMany({
      where: { ...where, repeat: 0 },
      data: { reviewStep, dueAt },
    });
    const lte = (attempts.at(-1) as Attempt).repeat - REPEATS_KEPT;
    if (lte > 0) await this.tx.attempt.deleteMany({ where: { ...where, repeat: { gt: 0, lte } } });
  }
}
