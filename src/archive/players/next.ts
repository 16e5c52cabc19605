// Picking a player's next puzzle: at random from the nearest band of rating that has an untried one.
//
// No index can list the puzzles that match a filter, by rating, less those tried. So the pick is
// made from a sample whose size does not depend on the archive or the player: the rated puzzles
// nearest to the player, and a few from each matching shelf, which brings in every difficulty.
// Only when that leaves next to nothing are all matches read.
import { randomInt } from "node:crypto";
import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { NEW_PLAYER, PUZZLE_START } from "../../puzzles/rating.js";
import { checkCount } from "../../puzzles/texts.js";
import { isWellFormedId } from "../ids.js";
import { type PuzzleRow, toPuzzle } from "../puzzles/row.js";
import {
  allOf,
  type Criteria,
  matchingShelves,
  type PuzzleFilter,
  puzzleConditions,
  shelfIndex,
  toCriteria,
} from "../search/filter.js";
import { fromMatches } from "../search/matches.js";
import type { Player } from "./player.js";

/** Over half the step between difficulties, or puzzles that nobody has rated could be passed over for good. */
const BAND = 150;
/** How many are taken in each direction. */
const SAMPLE = { rated: 100, fromShelves: 100, due: 200 };
/** With this many untried puzzles, the sample is used even if none of them is near the player's rating. */
const ENOUGH = 20;

export interface NextRequest {
  readonly filter?: PuzzleFilter | null;
  readonly review?: boolean;
  readonly exclude?: readonly string[] | null;
}

interface Choice {
  readonly seq: number;
  readonly band: number;
  /** How many it was picked from. */
  readonly among: bigint;
}

/** Called around work that grows with the archive. It may throw to stop that work. */
export interface ScanMeter {
  beforeScan(): void;
  /** Each match that a scan finds has its rating looked up, and is sorted by it. */
  afterRanking(matches: number): void;
}

/** A visitor counts as a new player. */
export async function nextPuzzle(
  db: Database,
  player: Player | null,
  { filter, review, exclude }: NextRequest,
  meter?: ScanMeter,
): Promise<Puzzle | null> {
  const criteria = toCriteria(filter);
  const ids = checkCount("exclude", exclude ?? []).filter(isWellFormedId);
  const also =
    ids.length > 0
      ? [sql`x."seq" NOT IN (SELECT "seq" FROM "Puzzle" WHERE "id" IN (${join(ids)}))`]
      : [];
  if (review) return player && longestDue(db, player, criteria, also, meter);
  if (player) also.push(isUntriedBy(player));

  const { rating } = player ?? NEW_PLAYER;
  // It goes round again only if the puzzle is deleted between its choice and its reading.
  for (;;) {
    const sample = await sampleOf(db, criteria, rating);
    if (!sample) return null;
    // The sample is read first, since the filter's own index could have any number of entries.
    const sampled = sql`FROM (${sample}) s CROSS JOIN "Puzzle" x
      WHERE x."seq" = s."seq" AND ${allOf([...puzzleConditions(criteria), ...also])}`;
    let [choice] = await db.read((tx) => tx.$queryRaw<Choice[]>(choose(sampled, rating)));
    if (!choice || (choice.band > 0 && choice.among < ENOUGH)) {
      meter?.beforeScan();
      const query = choose(await fromMatches(db, criteria, also), rating);
      [choice] = await db.scan((tx) => tx.$queryRaw<Choice[]>(query));
      meter?.afterRanking(Number(choice?.among ?? 0));
    }
    if (!choice) return null;
    const where = { seq: Number(choice.seq) };
    const row = await db.read((tx) => tx.puzzle.findUnique({ where }));
    if (row) return toPuzzle(row);
  }
}

/** A scalar subquery, since PostgreSQL may answer NOT EXISTS by reading all of the player's attempts. */
function isUntriedBy({ seq }: Player): Sql {
  return sql`(SELECT 1 FROM "Attempt" a
    WHERE a."puzzleSeq" = x."seq" AND a."playerSeq" = ${seq} AND a."repeat" = 0) IS NULL`;
}

/** `from` gives rows that are known as `x` and have a puzzle's `seq` and `shelfId`. */
function choose(from: Sql, rating: number): Sql {
  const own = sql`SELECT r."rating" FROM "PuzzleRating" r WHERE r."seq" = x."seq"`;
  const start = raw(`${PUZZLE_START.base} + ${PUZZLE_START.step} * "difficulty"`);
  const starting = sql`SELECT ${start} FROM "Shelf" WHERE "id" = x."shelfId"`;
  const distance = sql`abs(coalesce((${own}), (${starting})) - ${Math.round(rating)})`;
  return sql`
    SELECT "seq", "band", count(*) OVER () AS "among"
    FROM (SELECT x."seq", floor(${distance} / ${raw(`${BAND}.0`)}) AS "band" ${from}) matches
    ORDER BY "band", random() LIMIT 1`;
}

/** A SELECT of `seq`, or undefined if no puzzle can match. */
async function sampleOf(
  db: Database,
  criteria: Criteria,
  rating: number,
): Promise<Sql | undefined> {
  const shelves = matchingShelves(criteria);
  const share = raw(`(SELECT max("seq") FROM "Puzzle") * ${Math.random().toFixed(9)}`);
  const [pivot] = await db.read(
    (tx) => tx.$queryRaw<{ seq: number; createdAt: Date; shelfCount: bigint }[]>`
      SELECT "seq", "createdAt", (SELECT count(*) FROM (${shelves}) s) AS "shelfCount" FROM "Puzzle"
      WHERE "seq" >= CAST(${share} AS integer) ORDER BY "seq" LIMIT 1`,
  );
  if (!pivot || Number(pivot.shelfCount) === 0) return undefined;

  // The target rating and the pivot are random, so that the sample is not always the puzzles already tried.
  const aim = Math.round(rating) + randomInt(-BAND, BAND + 1);
  const perShelf = Math.ceil(SAMPLE.fromShelves / Number(pivot.shelfCount));
  // The index serves one tag. Any others are only tested on the sample, or every shelf might be read.
  const indexed = { ...criteria, tags: criteria.tags.slice(0, 1), anyTags: [] };
  const { table, conditions } = shelfIndex(indexed);
  const rated = (range: Sql, order: Sql): Sql => sql`
    SELECT "seq" FROM (
      SELECT "seq" FROM "PuzzleRating" WHERE ${range}
      ORDER BY "rating" ${order} LIMIT ${raw(String(SAMPLE.rated))}) nearest`;
  const fromShelves = (range: Sql, order: Sql): Sql => {
    const onShelf = sql`
      SELECT x."seq" FROM ${table} WHERE x."shelfId" = s."id" AND ${allOf([...conditions, range])}
      ORDER BY x."createdAt" ${order}, x."seq" ${order} LIMIT ${raw(String(perShelf))}`;
    return sql`SELECT p."seq" FROM (${shelves}) s CROSS JOIN "Puzzle" p
      WHERE p."seq" ${db.dialect.isAmong(onShelf)}`;
  };
  const { seq, createdAt } = pivot;
  const [up, down] = [raw("ASC"), raw("DESC")];
  // Each is one unbroken run of an index, however many puzzles share the pivot's date.
  const parts = [
    rated(sql`"rating" >= ${aim}`, up),
    rated(sql`"rating" < ${aim}`, down),
    fromShelves(sql`x."createdAt" > ${createdAt}`, up),
    fromShelves(sql`x."createdAt" = ${createdAt} AND x."seq" >= ${seq}`, up),
    fromShelves(sql`x."createdAt" = ${createdAt} AND x."seq" < ${seq}`, down),
    fromShelves(sql`x."createdAt" < ${createdAt}`, down),
  ];
  return join(parts, " UNION ");
}

/** It walks the player's queue, so with a filter that few match, its time grows with the queue. */
async function longestDue(
  db: Database,
  player: Player,
  criteria: Criteria,
  also: readonly Sql[],
  meter?: ScanMeter,
): Promise<Puzzle | null> {
  const firstMatch = (limit: number): Sql => sql`
    SELECT x.* FROM (
      SELECT "puzzleSeq", "dueAt" FROM "Attempt" WHERE "playerSeq" = ${player.seq} AND "dueAt" <= ${new Date()}
      ORDER BY "dueAt" LIMIT ${raw(String(limit))}) due CROSS JOIN "Puzzle" x
    WHERE x."seq" = due."puzzleSeq" AND ${allOf([...puzzleConditions(criteria), ...also])}
    ORDER BY due."dueAt", x."seq" LIMIT 1`;
  let [row] = await db.read((tx) => tx.$queryRaw<PuzzleRow[]>(firstMatch(SAMPLE.due)));
  if (!row && player.attemptCount > SAMPLE.due) {
    meter?.beforeScan();
    [row] = await db.scan((tx) => tx.$queryRaw<PuzzleRow[]>(firstMatch(player.attemptCount)));
  }
  return row ? toPuzzle(row) : null;
}
