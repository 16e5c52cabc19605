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
