import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BATCH_SIZE } from "../../src/transfer/batch.js";
import { freshDatabaseUrl, openTestArchive } from "../support/database.js";
import { runCommand, startCommand, startServerProcess } from "../support/process.js";
import { contentsOf, nthHand } from "./support.js";

const handsUpTo = (count) => Array.from({ length: count }, (_, index) => nthHand(index));

describe("import", () => {
  test("can be killed and run again", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const archive = await openTestArchive(env.DATABASE_URL);
    const hands = handsUpTo(2 * BATCH_SIZE + 500);
    const input = hands.join("\n");
    const { child, ended } = startCommand(["import", "-"], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    // The input stays open, so the import cannot finish before it is killed.
    child.stdin.write(input);
    await vi.waitUntil(() => archive.read((client) => client.puzzle.count()), { timeout: 30_000 });
    child.kill("SIGKILL");
    await ended;

    const { status, stdout } = await runCommand(["import", "-"], { env, input });
    expect(stdout).toMatch(/^(5,500 created, 5,000|500 created, 10,000) already there, 0 rejected/);
    expect(status).toBe(0);
    expect((await contentsOf(archive)).map((puzzle) => puzzle.submittedHand)).toEqual(hands);
  });

  test("of a whole archive can be killed and run again", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const archive = await openTestArchive(env.DATABASE_URL);
    const createdAt = "2025-03-01T06:30:00.000Z";
    const rating = { rating: 1500, deviation: 80.5, volatility: 0.06 };
    const puzzleIds = Array.from({ length: 500 }, (_, index) => `p${index}`);
    const attempt = {
      repeat: 0,
      tiles: ["1T"],
      createdAt,
      rating: 1500,
      ratingChange: 0.5,
      reviewStep: null,
      dueAt: null,
    };
    const players = ["a", "b", "c"];
    const records = [
      ...puzzleIds.map((id, index) => ({ type: "puzzle", id, hand: nthHand(index) })),
      { type: "collection", id: "all", title: "All", note: null, createdAt, puzzleIds },
      ...puzzleIds.map((puzzleId) => ({ type: "rating", puzzleId, ...rating })),
      ...players.map((id) => ({
        type: "player",
        id,
        name: id,
        tokenHash: id.repeat(64),
        createdAt,
        ...rating,
      })),
      ...puzzleIds.flatMap((puzzleId, index) =>
        players.map((playerId) => ({
          type: "attempt",
          playerId,
          puzzleId,
          correct: index < 100,
          ...attempt,
        })),
      ),
    ];
    const lines = [
      { format: "chengdu-mahjong archive", version: 2 },
      ...records,
      { type: "end", records: records.length },
    ].map((record) => `${JSON.stringify(record)}\n`);
    const { child, ended } = startCommand(["import", "-"], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.write(lines.slice(0, -10).join(""));
    await vi.waitUntil(() => archive.read((client) => client.attempt.count()), { timeout: 30_000 });
    child.kill("SIGKILL");
    await ended;

    const input = lines.join("");
    expect(await runCommand(["import", "-"], { env, input })).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(await archive.read((client) => client.player.findMany())).toMatchObject(
      players.map(() => ({ attemptCount: 500, solvedCount: 100 })),
    );
    const { stdout } = await runCommand(["export", "--everything"], { env });
    expect(stdout.trim().split("\n").map(JSON.parse).slice(501)).toEqual(
      lines
        .slice(501)
        .map(JSON.parse)
        .map((record) => (record.type === "attempt" ? { ...record, move: null } : record)),
    );
  });

  test("runs beside a server that saves the same hands", async () => {
    const env = { DATABASE_URL: freshDatabaseUrl() };
    const server = await startServerProcess(env);
    onTestFinished(() => server.stop());
    const hands = handsUpTo(2 * BATCH_SIZE);
    let result = null;
    runCommand(["import", "-"], { env, input: hands.join("\n") }).then((ended) => {
      result = ended;
    });

    const save = "mutation ($hand: String!) { savePuzzle(input: {hand: $hand}) { created } }";
    let byServer = 0;
    for (let turn = 0; !result; turn++) {
      const { savePuzzle } = await server.data(save, {
        hand: hands[(turn * 1_237) % hands.length],
      });
      if (savePuzzle.created) byServer++;
    }
    const [created, alreadyThere] = result.stdout.replaceAll(",", "").match(/\d+/g).map(Number);
    expect([result.status, created, alreadyThere]).toEqual([0, hands.length - byServer, byServer]);
    expect(await server.data("{ puzzles { totalCount } }")).toEqual({
      puzzles: { totalCount: hands.length },
    });
  });
});
