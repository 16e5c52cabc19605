/**
 * What this browser keeps of a learner's answers. A visitor's results are all here. A player's are
 * on the server, so theirs holds only skips, repeats and answers that still lack a verdict.
 */
import type {
  FirstAttemptFragment,
  QuestionFragment,
  SubmitAnswerMutation,
  VisitorAnswerInput,
} from "../generated/operations.js";
import { forget, newKey, recallObject, remember } from "../storage.js";

/** Tiles or, to a move puzzle, a move and no tiles. */
export interface Answer {
  tiles: string[];
  move?: string | null;
}

/** The latest answer's tiles and move are absent while the puzzle is open to be tried again. */
export interface LoggedAnswer extends Partial<Answer> {
  /** Of the puzzle as it was answered. A corrected puzzle is a new one. */
  fingerprint?: string;
  /** What version 2 stored instead: the hand, rules and void suit. */
  question?: string;
  /** Present until the server's response has come. Sent again with it, an answer counts once. */
  key?: string;
  /** How the first try went. */
  solved?: boolean;
  /** The latest answer was not the first. */
  repeat?: boolean;
  ratingChange?: number;
}

export interface PendingAnswer extends Answer {
  puzzleId: string;
  fingerprint: string;
  key: string;
}

export interface AnswerLog {
  /** A visitor's streak, now and at its longest. Version 2 stored a player's here too. */
  current: number;
  best: number;
  /** Ids of puzzles, oldest first. */
  answered: string[];
  skipped: string[];
  answers: Partial<Record<string, LoggedAnswer>>;
}

/** With the puzzle on the screen, these make the 1,000 that a query may exclude. */
const ANSWERS_KEPT = 900;
const SKIPS_KEPT = 99;

/** A player's id, or nothing for a visitor. */
type Learner = string | undefined;

const nameFor = (learner: Learner): string => (learner ? `streak.${learner}` : "streak");
const idsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

export function loadLog(learner: Learner): AnswerLog {
  const { current, best, answered, skipped, answers } = recallObject<AnswerLog>(nameFor(learner));
  return {
    current: Number(current) || 0,
    best: Number(best) || 0,
    answered: idsIn(answered),
    skipped: idsIn(skipped),
    answers: Object(answers),
  };
}

/** It reads again just before it writes, since another tab may have written too. */
function update(learner: Learner, change: (log: AnswerLog) => void): void {
  const log = loadLog(learner);
  change(log);
  const kept: AnswerLog = {
    ...log,
    answered: log.answered.slice(-ANSWERS_KEPT),
    skipped: log.skipped.slice(-SKIPS_KEPT),
    answers: Object.fromEntries(Object.entries(log.answers).slice(-ANSWERS_KEPT)),
  };
  remember(nameFor(learner), JSON.stringify(kept));
}

export function forgetLog(player: string): void {
  forget(nameFor(player));
}

/** The visitor's first answers, oldest first. Version 1 stored no results, so its answers are left out. */
export function visitorAnswers(): VisitorAnswerInput[] {
  const { answered, answers } = loadLog(undefined);
  return answered.flatMap((puzzleId) => {
    const { solved, tiles, move, fingerprint, question } = answers[puzzleId] ?? {};
    if (solved === undefined) return [];
    return { puzzleId, correct: solved, tiles, move, fingerprint, hand: question?.split(",")[0] };
  });
}

/** Once they are a player's, the next visitor on this device starts afresh. */
export function forgetVisitorAnswers(claimed: VisitorAnswerInput[]): void {
  const ids = claimed.map(({ puzzleId }) => String(puzzleId));
  update(undefined, (log) => removeAnswers(log, ids));
  if (loadLog(undefined).answered.length === 0) forget(nameFor(undefined));
}

export function forgetAnswer(learner: Learner, id: string): void {
  update(learner, (log) => removeAnswers(log, [id]));
}

function removeAnswers(log: AnswerLog, ids: string[]): void {
  log.answered = log.answered.filter((id) => !ids.includes(id));
  for (const id of ids) delete log.answers[id];
}

function isCorrectedSince(answer: LoggedAnswer | undefined, puzzle: QuestionFragment): boolean {
  if (answer?.fingerprint) return answer.fingerprint !== puzzle.fingerprint;
  const question = [puzzle.hand, puzzle.rules, puzzle.voidSuit].join();
  return (answer?.question ?? question) !== question;
}

/** Between the rounded ratings, so that the figures on the screen add up. */
function changeBy({ rating, ratingChange }: FirstAttemptFragment): number | undefined {
  if (rating === null || ratingChange === null) return undefined;
  return Math.round(rating) - Math.round(rating - ratingChange);
}

/** The answer to show. Whether a player has tried the puzzle, and how well, is the server's to say. */
export function answerTo(
  puzzle: QuestionFragment,
  learner: Learner,
  log = loadLog(learner),
): LoggedAnswer {
  const stored = log.answers[puzzle.id];
  const here = isCorrectedSince(stored, puzzle) ? undefined : stored;
  if (!learner) return here ?? {};
  const first = puzzle.myAttempt;
  const solved = first?.correct;
  const { tiles, move } = here ?? {};
  if (here?.key) return { tiles, move, key: here.key, solved };
  if (!first) return {};
  if (here && (here.repeat || !tiles)) return { tiles, move, repeat: true, solved };
  return { tiles: first.tiles, move: first.move, solved, ratingChange: changeBy(first) };
}

/** Notes an answer before it is sent. */
export function logSending(
  learner: Learner,
  puzzle: QuestionFragment,
  { tiles, move }: Answer,
): PendingAnswer {
  const { id, fingerprint } = puzzle;
  const { key = newKey(), solved } = answerTo(puzzle, learner);
  update(learner, (log) => {
    if (isCorrectedSince(log.answers[id], puzzle)) removeAnswers(log, [id]);
    log.answers[id] = { fingerprint, tiles, move, key, solved };
  });
  return { puzzleId: id, fingerprint, tiles, move, key };
}

/** Only a first answer moves the streak: after it, the learner has seen the solution. */
export function logVerdict(
  learner: Learner,
  { puzzleId: id, fingerprint, tiles, move, key }: PendingAnswer,
  { correct, attempt }: SubmitAnswerMutation["submitAnswer"],
): void {
  // Another tab has had the response already, or the player has signed out.
  if (loadLog(learner).answers[id]?.key !== key) return;
  update(learner, (log) => {
    log.skipped = log.skipped.filter((other) => other !== id);
    if (learner) {
      log.answers[id] = { fingerprint, tiles, move, repeat: attempt?.rating == null };
      return;
    }
    const repeat = log.answered.includes(id);
    const solved = log.answers[id]?.solved ?? correct;
    log.answers[id] = { fingerprint, tiles, move, solved, repeat };
    if (repeat) return;
    log.answered.push(id);
    log.current = correct ? log.current + 1 : 0;
    log.best = Math.max(log.best, log.current);
  });
}

/** Clears the verdict, so that the puzzle can be tried again. */
export function reopen(learner: Learner, id: string): void {
  update(learner, ({ answers }) => {
    if (answers[id]?.key) return;
    answers[id] = learner ? {} : { ...answers[id], tiles: undefined, move: undefined };
  });
}

export function logSkip(learner: Learner, id: string): void {
  update(learner, (log) => {
    log.skipped = [...log.skipped.filter((other) => other !== id), id];
  });
}
