/** What this browser knows of the learner's answers. A visitor and each player have their own. */
import type { QuestionFragment, RatedAttemptFragment } from "../generated/operations.js";
import { forget, recall, recallObject, remember } from "../storage.js";

export interface Answer {
  /** What was asked. A puzzle whose hand has been corrected is a new question. */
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

export interface LearnerRecord {
  /** The streak, now and at its longest. */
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

/** A visitor who takes a name keeps their streak. */
export function carryStreakTo(player: string): void {
  const { current, best } = loadRecord(undefined);
  if (!recall(nameFor(player)))
    update(player, (record) => Object.assign(record, { current, best }));
}

const questionOf = ({ hand, rules, voidSuit }: QuestionFragment): string =>
  [hand, rules, voidSuit].join();

/** Between the rounded ratings, so that the figures on the screen add up. */
function changeBy(attempt: RatedAttemptFragment | null): number | undefined {
  if (attempt?.rating == null || attempt.ratingChange === null) return undefined;
  return Math.round(attempt.rating) - Math.round(attempt.rating - attempt.ratingChange);
}

/** The answer given in this browser, or else the player's first on any device. */
export function answerTo(puzzle: QuestionFragment, record: LearnerRecord): Answer {
  const question = questionOf(puzzle);
  const { tiles, correct } = puzzle.myAttempt ?? {};
  const here = record.answers[puzzle.id];
  if (!here || (here.question ?? question) !== question) {
    return { question, tiles, solved: correct, ratingChange: changeBy(puzzle.myAttempt) };
  }
  return { ...here, question, solved: correct ?? here.solved };
}

/** Notes an answer before it is sent, and returns its key. */
export function recordSending(learner: Learner, puzzle: QuestionFragment, tiles: string[]): string {
  const answer = answerTo(puzzle, loadRecord(learner));
  // Not `randomUUID`, which a page served over plain HTTP lacks.
  const key = answer.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  update(learner, ({ answers }) => {
    answers[puzzle.id] = { ...answer, tiles, key };
  });
  return key;
}

/** Only a first answer moves the streak: after it, the learner has seen the solution. */
export function recordVerdict(
  learner: Learner,
  id: string,
  correct: boolean,
  attempt: RatedAttemptFragment | null,
): void {
  const ratingChange = changeBy(attempt);
  update(learner, (record) => {
    const { key, ...answer } = record.answers[id] ?? {};
    // Another tab has had the reply already, or the player has signed out.
    if (!key) return;
    const repeat = learner ? ratingChange === undefined : record.answered.includes(id);
    record.answers[id] = { ...answer, solved: answer.solved ?? correct, repeat, ratingChange };
    record.skipped = record.skipped.filter((other) => other !== id);
    if (!record.answered.includes(id)) record.answered.push(id);
    if (repeat) return;
    record.current = correct ? record.current + 1 : 0;
    record.best = Math.max(record.best, record.current);
  });
}

/** Puts the verdict away, so that the puzzle can be tried again. */
export function reopen(learner: Learner, id: string): void {
  update(learner, ({ answers }) => {
    if (!answers[id]?.key) answers[id] = { ...answers[id], tiles: undefined };
  });
}

export function recordSkip(learner: Learner, id: string): void {
  update(learner, (record) => {
    record.skipped = [...record.skipped.filter((other) => other !== id), id];
  });
}
