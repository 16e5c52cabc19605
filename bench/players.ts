// How well ratings recover known strengths, and how fast players' requests are at scale and under
// load.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import pg from "pg";
import { openArchive } from "../dist/archive/open.js";
import { submitAnswer } from "../dist/archive/players/answers.js";
import { findRatings } from "../dist/archive/players/history.js";
import { nextPuzzle } from "../dist/archive/players/next.js";
import { createPlayer } from "../dist/archive/players/player.js";
import { type Saved, saveDrafts } from "../dist/archive/puzzles/save.js";
import type { Database } from "../dist/db/database.js";
import { formatTile } from "../dist/mahjong/format.js";
import { seededRandom } from "../dist/mahjong/random.js";
import { tilesIn } from "../dist/mahjong/tile.js";
import { draftPuzzle, type Puzzle } from "../dist/puzzles/draft.js";
import { startingRating } from "../dist/puzzles/rating.js";
import { findPostgres, startCluster } from "../test/support/cluster.js";
import { oneSuitHands, readyHands } from "./hands.js";
import { bodyOf } from "./load.js";
import { type Server, scratchFile, startProduct } from "./processes.js";
import { atLeast, atMost, figure, median, millisecondsOf, type Row, reported } from "./report.js";

const SIZES = [100_000, 1_000_000];
/** The large archives are copies of this many real puzzles. */
const ORIGINALS = 5_000;
const ROWS_PER_STATEMENT = 25_000;
const CONCURRENT_PLAYERS = 32;

const NEXT = "query ($filter: PuzzleFilter) { nextPuzzle(filter: $filter) { id hand } }";
const ANSWER = `mutation ($input: SubmitAnswerInput!) {
  submitAnswer(input: $input) { correct attempt { ratingChange rating } } }`;
const PROFILE = `{ me { name rating { value } themes { theme attemptCount solvedCount }
  reviews { dueCount } ratingHistory { value } attempts { nodes { correct puzzle { hand } } } } }`;

export async function run(): Promise<Row[]> {
  const files = SIZES.map(() => `file:${scratchFile("players.db")}`);
  const rows = [...(await ratingRows()), ...(await speedRows("SQLite", files))];
  if (!findPostgres())
    return [...rows, reported("PostgreSQL", "not measured: it is not installed")];
  const { url, remove } = await startCluster();
  // What autovacuum does soon after so many rows have come.
  const vacuum = async (): Promise<void> => {
    const pool = new pg.Pool({ connectionString: url });
    await pool.query("VACUUM ANALYZE");
    await pool.end();
  };
  try {
    const schemas = SIZES.map((size) => `${url}?schema=players_${size}`);
    return [...rows, ...(await speedRows("PostgreSQL", schemas, vacuum))];
  } finally {
    remove();
  }
}

async function seedPuzzles(archive: Database, count: number): Promise<Puzzle[]> {
  const oneSuit = oneSuitHands(count);
  const mixed = readyHands(count).flatMap((hand, index) => [hand, oneSuit[index] as string]);
  const drafts = [...new Set(mixed)]
    .slice(0, count)
    .map((hand) => draftPuzzle({ hand, rules: "BASIC" }));
  return ((await saveDrafts(archive, drafts)) as Saved[]).map(({ puzzle }) => puzzle);
}

/**
 * 200 players each answer 100 of 400 puzzles, as `nextPuzzle` hands them out, and solve each with
 * Elo's chance. A puzzle's true strength owes nothing to the difficulty that its rating starts from.
 */
async function ratingRows(): Promise<Row[]> {
  const random = seededRandom(1);
  const strength = (): number =>
    1500 + 300 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const archive = await openArchive(`file:${scratchFile("ratings.db")}`);
  const puzzles = await seedPuzzles(archive, 400);
  const difficulties = new Map(puzzles.map(({ seq }) => [seq, strength()]));
  const skills = Array.from({ length: 200 }, strength);

  const ratings = await Promise.all(
    skills.map(async (skill, index) => {
      let { player } = await createPlayer(archive, `Player ${index}`);
      for (let answers = 0; answers < 100; answers++) {
        const { id, seq, waitMask } = (await nextPuzzle(archive, player, {})) as Puzzle;
        const chance = 1 / (1 + 10 ** (((difficulties.get(seq) as number) - skill) / 400));
        const tiles = tilesIn(random() < chance ? waitMask : waitMask ^ 1);
        const answer = tiles.map((tile) => formatTile(tile));
        player = (await submitAnswer(archive, id, answer, { player })).player ?? player;
      }
      return player.rating;
    }),
  );
  const rated = await findRatings(archive, [...difficulties.keys()]);
  await archive.close();
  const puzzleRatings = puzzles.map(
    ({ seq, difficulty }) => (rated.get(seq) ?? startingRating(difficulty)).rating,
  );
  return [
    correlationRow("players", skills, ratings),
    correlationRow("puzzles", [...difficulties.values()], puzzleRatings),
  ];
}

/** Spearman's coefficient. */
function correlationRow(what: string, truth: number[], ratings: number[]): Row {
  const rank = (values: number[], index: number): number =>
    values.filter((value) => value < (values[index] as number)).length;
  const { length } = truth;
  const squares = truth.reduce((sum, _, i) => sum + (rank(truth, i) - rank(ratings, i)) ** 2, 0);
  const correlation = 1 - (6 * squares) / (length * (length ** 2 - 1));
  return {
    work: `rank correlation of ${length} ${what}' ratings with their true strength`,
    measured: correlation.toFixed(3),
    target: "0.9",
    met: correlation >= 0.9,
  };
}

/**
 * `size` puzzles and as many attempts, which rate half of the puzzles. The first player has made a
 * twentieth of them, all near their own rating, and the others 100 each. Returns the tokens.
 */
export async function fill(url: string, size: number): Promise<string[]> {
  const archive = await openArchive(url, { bulk: true, timeoutMs: 60_000 });
  await seedPuzzles(archive, ORIGINALS);
  const tokens = [];
  for (let index = 0; index <= CONCURRENT_PLAYERS; index++)
    tokens.push((await createPlayer(archive, `Member ${index}`)).token);

  const execute = (statement: string): Promise<number> =>
    archive.write((client) => client.$executeRawUnsafe(statement));
  /** Runs `insert` for a table `n` of the numbers `i` from `from` to `to`. */
  const forEach = async (from: number, to: number, insert: string): Promise<void> => {
    for (let start = from; start <= to; start += ROWS_PER_STATEMENT) {
      const end = Math.min(start + ROWS_PER_STATEMENT - 1, to);
      await execute(`WITH RECURSIVE n (i) AS (
        SELECT CAST(${start} AS bigint) UNION ALL SELECT i + 1 FROM n WHERE i < ${end}) ${insert}`);
    }
  };
  const copied = `"hand", "rules", "submittedHand", "waitMask", "waitCount", "difficulty", "themeMask", "shelfId", "tags", "createdAt"`;
  const now = `(SELECT "createdAt" FROM "Player" WHERE "seq" = 1)`;
  const activeAttempts = size / 20;
  const puzzleOf = `1 + 2 * (i * 7919 % ${size / 2})`;

  await forEach(
    ORIGINALS + 1,
    size,
    `INSERT INTO "Puzzle" ("seq", "id", "key", ${copied})
     SELECT i, 'copy' || i, -i, ${copied} FROM n CROSS JOIN "Puzzle" WHERE "seq" = 1 + i % ${ORIGINALS}`,
  );
  await forEach(
    tokens.length + 1,
    size / 100,
    `INSERT INTO "Player" ("seq", "id", "name", "foldedName", "tokenHash", "createdAt", "rating",
       "deviation", "volatility", "provisional", "attemptCount", "solvedCount", "themes")
     SELECT i, 'p' || i, 'p' || i, 'p' || i, 'p' || i, ${now}, 800 + i * 31 % 1400, 80, 0.06, FALSE, 100, 50, '{}' FROM n`,
  );
  await forEach(
    1,
    size / 2,
    `INSERT INTO "PuzzleRating" ("seq", "rating", "deviation", "volatility")
     SELECT ${puzzleOf}, CASE WHEN i <= ${activeAttempts} THEN 1400 + 200.0 * i / ${activeAttempts} ELSE 800 + i * 31 % 140000 / 100.0 END, 150, 0.06 FROM n`,
  );
  await forEach(
    1,
    size,
    `INSERT INTO "Attempt" ("playerSeq", "puzzleSeq", "repeat", "tileMask", "correct", "createdAt",
       "rating", "ratingChange", "reviewStep", "dueAt")
     SELECT CASE WHEN i <= ${activeAttempts} THEN 1 ELSE (i + 99) / 100 END, ${puzzleOf}, 0, 1, i % 2 = 0, ${now},
       1500, 0, CASE WHEN i % 2 = 1 THEN 0 END, CASE WHEN i % 2 = 1 THEN ${now} END FROM n`,
  );
  await execute(
    `UPDATE "Player" SET "attemptCount" = ${activeAttempts}, "solvedCount" = ${activeAttempts / 2}, "deviation" = 60 WHERE "seq" = 1`,
  );
  await archive.close();
  return tokens;
}

interface Target {
  readonly server: Server;
  /** The most active player's comes first. */
  readonly tokens: readonly string[];
  readonly size: number;
  answers: number;
}

/** Not `fetch`, which takes half as much of the processor as the server does. */
async function ask(target: Target, query: string, variables = {}, who = 0): Promise<void> {
  const headers = {
    "content-type": "application/json",
    authorization: `Bearer ${target.tokens[who]}`,
  };
  const sent = request(target.server.url, { method: "POST", headers }).end(
    bodyOf(query, variables),
  );
  const [response] = await once(sent, "response");
  const reply = await text(response);
  if (/"errors"|"nextPuzzle":null/.test(reply)) throw new Error(`${query} gave ${reply}`);
}

/** A first attempt with a key, each at another puzzle. */
function answer(target: Target, who = 0): Promise<void> {
  const count = ++target.answers;
  const seq = ORIGINALS + 2 + 2 * ((count * 7919) % ((target.size - ORIGINALS) / 2));
  return ask(
    target,
    ANSWER,
    { input: { puzzleId: `copy${seq}`, tiles: [], key: `${count}` } },
    who,
  );
}

const OPERATIONS: Record<string, (target: Target) => Promise<void>> = {
  "`nextPuzzle`": (target) => ask(target, NEXT),
  "`nextPuzzle` of one theme": (target) =>
    ask(target, NEXT, { filter: { themes: ["MANY_SIDED"] } }),
  "`nextPuzzle` for review": (target) => ask(target, "{ nextPuzzle(review: true) { id hand } }"),
  "a profile": (target) => ask(target, PROFILE),
  "the leaderboard": (target) =>
    ask(target, "{ leaderboard(first: 100) { name rating { value } } }"),
  "an answer": answer,
};

export async function speedRows(
  database: string,
  urls: readonly string[],
  settle = async (): Promise<void> => {},
  sizes = SIZES,
): Promise<Row[]> {
  const targets: Target[] = [];
  for (const [index, size] of sizes.entries()) {
    const DATABASE_URL = urls[index] as string;
    const tokens = await fill(DATABASE_URL, size);
    targets.push({ server: await startProduct({ DATABASE_URL }), tokens, size, answers: 0 });
  }
  await settle();

  const rows: Row[] = [];
  for (const [name, work] of Object.entries(OPERATIONS)) {
    const times = targets.map((): number[] => []);
    for (let round = 0; round < 200; round++) {
      for (const [index, target] of targets.entries())
        times[index]?.push(await millisecondsOf(() => work(target)));
    }
    const [small = 0, large = 0] = times.map(median);
    const detail = `${figure(large)} ms to ${figure(small)} ms`;
    rows.push(atMost(`${database}: ${name}, at ten times the size`, large / small, 3, detail));
  }
  rows.push(await concurrentRow(database, targets[0] as Target));
  await Promise.all(targets.map(({ server }) => server.stop()));
  return rows;
}

async function concurrentRow(database: string, target: Target): Promise<Row> {
  const rateOf = async (players: number, each: number): Promise<number> => {
    const play = async (_: unknown, index: number): Promise<void> => {
      for (let count = 0; count < each; count++) await answer(target, index + 1);
    };
    const ms = await millisecondsOf(() => Promise.all(Array.from({ length: players }, play)));
    return (1000 * players * each) / ms;
  };
  const alone: number[] = [];
  const together: number[] = [];
  for (let round = 0; round < 5; round++) {
    together.push(await rateOf(CONCURRENT_PLAYERS, 50));
    alone.push(await rateOf(1, 300));
  }
  return atLeast(
    `${database}: answers a second from ${CONCURRENT_PLAYERS} players together, beside one`,
    median(together) / median(alone),
    3,
    `${figure(median(together))} to ${figure(median(alone))}`,
  );
}
