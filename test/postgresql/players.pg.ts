import { expect, test } from "vitest";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { callerOn, join, stock } from "../support/players.js";
import { startTestProcess } from "../support/process.js";

async function twoServers() {
  const DATABASE_URL = freshDatabaseUrl();
  const servers = await Promise.all([1, 2].map(() => startTestProcess({ DATABASE_URL })));
  const puzzles = await stock(servers[0], 12);
  const players = await Promise.all([..."ABCDEFGH"].map((name) => join(servers[0], name)));
  const archive = await openTestArchive(DATABASE_URL);
  const stored = () =>
    archive.read(async (client) => {
      const include = { attempts: { orderBy: { seq: "asc" } } };
      return {
        puzzles: await client.puzzle.findMany({ include }),
        players: await client.player.findMany({ include }),
      };
    });
  return { servers, puzzles, players, stored };
}

/** Everyone answers everything on both servers, which take the puzzles in opposite orders. */
function race(servers, callers, puzzles) {
  return servers.flatMap((server, side) =>
    (side ? puzzles : puzzles.toReversed()).flatMap((puzzle) =>
      callers.map(({ headers }, i) => {
        const { solve, miss } = callerOn(server, headers);
        return (i % 2 ? solve : miss)(puzzle, i < 5 ? "key" : undefined);
      }),
    ),
  );
}

function countsOf({ attempts }) {
  const firsts = attempts.filter(({ repeat }) => repeat === 0);
  return {
    attemptCount: firsts.length,
    solvedCount: firsts.filter(({ correct }) => correct).length,
  };
}

test("answers that race on two servers lose and double nothing", async () => {
  const { servers, puzzles, players, stored } = await twoServers();
  await Promise.all(race(servers, [{}, ...players], puzzles));
  const after = await stored();
  for (const puzzle of after.puzzles) {
    expect(puzzle).toMatchObject({ attemptCount: 9, solvedCount: 4 });
    // Those who sent no key have made a repeat as well.
    expect(puzzle.attempts).toHaveLength(12);
  }
  for (const player of after.players) {
    expect(player).toMatchObject({ ...countsOf(player), attemptCount: 12 });
    let rating = 1500;
    for (const attempt of player.attempts.filter(({ repeat }) => repeat === 0)) {
      rating += attempt.ratingChange;
      expect(attempt.rating).toBeCloseTo(rating, 6);
    }
    expect(player.rating).toBeCloseTo(rating, 6);
  }
});

test("players and puzzles that are deleted in the middle of it leave the counters true", async () => {
  const { servers, puzzles, players, stored } = await twoServers();
  const answers = race(servers, players, puzzles);
  const outcomes = Promise.allSettled(answers);
  await Promise.any(answers);
  for (const i of [0, 1, 2, 3]) {
    await Promise.all([
      servers[0].data(`mutation { deletePlayer(id: "${players[i].id}") { deletedId } }`),
      servers[1].data(`mutation { deletePuzzle(id: "${puzzles[i * 3].id}") { deletedId } }`),
    ]);
  }
  for (const { reason } of await outcomes)
    if (reason) expect(reason.message).toMatch(/NOT_FOUND|UNKNOWN_PLAYER/);
  const after = await stored();
  expect([after.players.length, after.puzzles.length]).toEqual([4, 8]);
  for (const player of after.players)
    expect(player).toMatchObject({ ...countsOf(player), attemptCount: 8 });
  for (const puzzle of after.puzzles)
    expect(puzzle).toMatchObject({ ...countsOf(puzzle), attemptCount: 4 });
});
