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

export interface Answer {
  /** Of the puzzle as it was answered. A corrected puzzle is a new one. */
  fingerprint?: string;
  /** What version 2 stored instead: the hand, rules and void suit. */
  question?: string;
  /** The latest answer. Absent while the puzzle is open to be tried again. */
  tiles?: string[];
  /** Present until the server's reply has come. Sent again with it, an answer counts once. */
  key?: string;
  /** How the first try went. */
  solved?: boolean;
  /** The latest answer was not the first. */
  repeat?: boolean;
  ratingChange?: number;
}

export interface PendingAnswer {
  puzzleId: string;
  fingerprint: string;
  tiles: string[];
  key: string;
}

export interface LearnerRecord {
  /** A visitor's streak, now and at its longest. Version 2 stored a player's here too. */
  current: number;
  best: number;
  /** Ids of puzzles, oldest first. */
  answered: string[];
  skipped: string[];
  answers: Partial<Record<string, Answer>>;
}

/** With the puzzle on the screen, these make the 1,000 that a query may exclude. */
const ANSWERS_KEPT = 900;
const SKIPS_KEPT = 99;

/** A player's id, or nothing for a visitor. */
type Learner = string | undefined;

const nameFor = (learner: Learner): string => (learner ? `streak.${learner}` : "streak");
const idsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

export function loadRecord(learner: Learner): LearnerRecord {
  const { current, best, answered, skipped, answers } = recallObject<LearnerRecord>(
    nameFor(learner),
  );
  return {
    current: Number(current) || 0,
    best: Number(best) || 0,
    answered: idsIn(answered),
    skipped: idsIn(skipped),
    answers: Object(answers),
  };
}

/** It reads again just before it writes, since another tab may have written too. */
function update(learner: Learner, change: (record: LearnerRecord) => void): void {
  const record = loadRecord(learner);
  change(record);
  const kept: LearnerRecord = {
    ...record,
    answered: record.answered.slice(-ANSWERS_KEPT),
    skipped: record.skipped.slice(-SKIPS_KEPT),
    answers: Object.fromEntries(Object.entries(record.answers).slice(-ANSWERS_KEPT)),
  };
  remember(nameFor(learner), JSON.stringify(kept));
}

export function forgetRecord(player: string): void {
  forget(nameFor(player));
}

/** The visitor's first answers, oldest first. Version 1 stored no results, so its answers are left out. */
export function visitorAnswers(): VisitorAnswerInput[] {
  const { answered, answers } = loadRecord(undefined);
  return answered.flatMap((puzzleId) => {
    const { solved, tiles, fingerprint, question } = answers[puzzleId] ?? {};
    if (solved === undefined) return [];
    return { puzzleId, correct: solved, tiles, fingerprint, hand: question?.split(",")[0] };
  });
}

/** Once they are a player's, the next visitor on this device starts afresh. */
export function forgetVisitorAnswers(claimed: VisitorAnswerInput[]): void {
  const ids = claimed.map(({ puzzleId }) => String(puzzleId));
  update(undefined, (record) => removeAnswers(record, ids));
  if (loadRecord(undefined).answered.length === 0) forget(nameFor(undefined));
}

export function forgetAnswer(learner: Learner, id: string): void {
  update(learner, (record) => removeAnswers(record, [id]));
}

function removeAnswers(record: LearnerRecord, ids: string[]): void {
  record.answered = record.answered.filter((id) => !ids.includes(id));
  for (const id of ids) delete record.answers[id];
}

function isCorrectedSince(answer: Answer | undefined, puzzle: QuestionFragment): boolean {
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
  record = loadRecord(learner),
): Answer {
  const stored = record.answers[puzzle.id];
  const here = isCorrectedSince(stored, puzzle) ? undefined : stored;
  if (!learner) return here ?? {};
  const first = puzzle.myAttempt;
  const solved = first?.correct;
  if (here?.key) return { tiles: here.tiles, key: here.key, solved };
  if (!first) return {};
  if (here && (here.repeat || !here.tiles)) return { tiles: here.tiles, repeat: true, solved };
  return { tiles: first.tiles, solved, ratingChange: changeBy(first) };
}

/** Notes an answer before it is sent. */
export function recordSending(
  learner: Learner,
  puzzle: QuestionFragment,
  tiles: string[],
): PendingAnswer {
  const { id, fingerprint } = puzzle;
  const { key = newKey(), solved } = answerTo(puzzle, learner);
  update(learner, (record) => {
    if (isCorrectedSince(record.answers[id], puzzle)) removeAnswers(record, [id]);
    record.answers[id] = { fingerprint, tiles, key, solved };
  });
  return { puzzleId: id, fingerprint, tiles, key };
}

/** Only a first answer moves the streak: after it, the learner has seen the solution. */
export function recordVerdict(
  learner: Learner,
  { puzzleId: id, fingerprint, tiles, key }: PendingAnswer,
  { correct, attempt }: SubmitAnswerMutation["submitAnswer"],
): void {
  // Another tab has had the response already, or the player has signed out.
  if (loadRecord(learner).answers[id]?.key !== key) return;
  update(learner, (record) => {
    record.skipped = record.skipped.filter((other) => other !== id);
    if (learner) {
      record.answers[id] = { fingerprint, tiles, repeat: attempt?.rating == null };
      return;
    }
    const repeat = record.answered.includes(id);
    const solved = record.answers[id]?.solved ?? correct;
    record.answers[id] = { fingerprint, tiles, solved, repeat };
    if (repeat) return;
    record.answered.push(id);
    record.current = correct ? record.current + 1 : 0;
    record.best = Math.max(record.best, record.current);
  });
}

/** Puts the verdict away, so that the puzzle can be tried again. */
export function reopen(learner: Learner, id: string): void {
  update(learner, ({ answers }) => {
    if (!answers[id]?.key) answers[id] = learner ? {} : { ...answers[id], tiles: undefined };
  });
}

export function recordSkip(learner: Learner, id: string): void {
  update(learner, (record) => {
    record.skipped = [...record.skipped.filter((other) => other !== id), id];
  });
}
