// The answers that pupils gave at their first attempts: by puzzle, and by pupil. Each row that is read
// holds many attempts, since a row costs far more to fetch than to find.
import type { Database } from "../../db/database.js";
import { groupBy } from "../../db/lists.js";
import { isOneOf } from "../../db/sql.js";
import type { Answer } from "../../puzzles/answer.js";
import { fromFirstAttempts } from "./class.js";

export const MAX_NAMES = 50;

export interface MarkedAnswer extends Answer {
  readonly correct: boolean;
}

export interface GivenAnswer extends MarkedAnswer {
  readonly puzzleSeq: number;
  readonly playerCount: number;
  readonly playerNames: string[];
}

interface GivenRow extends MarkedAnswer {
  readonly puzzleSeq: number;
  readonly players: bigint;
  readonly names: string;
}

/** For each of the puzzles, its answers with the commonest first. */
export async function findGivenAnswers(
  db: Database,
  puzzleSeqs: readonly number[],
): Promise<Map<number, GivenAnswer[]>> {
  // No name holds a line break.
  const rows = await db.scan(
    (tx) => tx.$queryRaw<GivenRow[]>`
      SELECT "puzzleSeq", "tileMask", "move", "correct", max("players") AS "players",
        string_agg(p."name", '\n' ORDER BY "place") AS "names"
      FROM (
        SELECT "puzzleSeq", "tileMask", "move", "correct", "playerSeq",
          count(*) OVER alike AS "players", row_number() OVER (alike ORDER BY "seq") AS "place"
        FROM "Attempt" WHERE ${isOneOf(tx, "puzzleSeq", puzzleSeqs)} AND "repeat" = 0
        WINDOW alike AS (PARTITION BY "puzzleSeq", "tileMask", "move", "correct")
      ) a CROSS JOIN "Player" p WHERE "place" <= ${MAX_NAMES} AND p."seq" = "playerSeq"
      GROUP BY "puzzleSeq", "tileMask", "move", "correct"
      ORDER BY "players" DESC, "correct" DESC, "tileMask", "move"`,
  );
  const answers = rows.map(({ players, names, ...answer }) => ({
    ...answer,
    playerCount: Number(players),
    playerNames: names.split("\n"),
  }));
  return groupBy(answers, ({ puzzleSeq }) => puzzleSeq);
}

export interface PupilAnswers {
  readonly name: string;
  /** By the puzzle's `seq`. */
  readonly answers: ReadonlyMap<number, MarkedAnswer>;
}

/** How many players have tried any of a collection. */
export async function countPupilsIn(db: Database, collectionSeq: number): Promise<number> {
  const [row] = await db.scan(
    (tx) => tx.$queryRaw<{ count: bigint }[]>`
      SELECT count(DISTINCT a."playerSeq") AS "count" ${fromFirstAttempts(collectionSeq)}`,
  );
  return Number(row?.count);
}

/** All of those players, by name. */
export async function answersIn(db: Database, collectionSeq: number): Promise<PupilAnswers[]> {
  const rows = await db.scan(
    (tx) => tx.$queryRaw<{ name: string; answers: string }[]>`
      SELECT p."name", own."answers" FROM (
        SELECT a."playerSeq", string_agg(
          e."seq" || ':' || CAST(a."correct" AS integer) || ':' || a."tileMask" || ':' || coalesce(a."move", ''),
          ','
        ) AS "answers"
        ${fromFirstAttempts(collectionSeq)} GROUP BY a."playerSeq"
      ) own CROSS JOIN "Player" p WHERE p."seq" = own."playerSeq"
      ORDER BY p."foldedName" COLLATE ${db.dialect.byCodePoint}`,
  );
  return rows.map(({ name, answers }) => ({
    name,
    answers: new Map(answers.split(",").map(toEntry)),
  }));
}

function toEntry(text: string): [number, MarkedAnswer] {
  const [seq, correct, mask, move] = text.split(":");
  return [Number(seq), { correct: correct === "1", tileMask: Number(mask), move: move || null }];
}
