import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createCollection, updateCollection } from "../../src/archive/collections/edit.js";
import { streamPuzzles } from "../../src/archive/files/stream.js";
import { freshDatabaseUrl, openTestArchive, temporaryFolder } from "../support/database.js";
import { runCommand } from "../support/process.js";
import { contentsOf, DRAWN, EXAMPLE, importInto, nthHand } from "./support.js";

test("an export merges the kinds by age, across its batches", async () => {
  const archive = await openTestArchive();
  const rows = Array.from({ length: 2_100 }, (_, n) => ({
    id: `p${n}`,
    ...(n % 50 === 0 ? { hand: `${nthHand(n)}5D`, answer: "5D" } : { hand: nthHand(n) }),
    createdAt: new Date(n < 1_500 ? 0 : n).toISOString(),
  }));
  await importInto(archive, JSON.stringify(rows));
  expect((await contentsOf(archive)).map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
  const { value: discards } = await streamPuzzles(archive, { kinds: ["DISCARD"] }).next();
  expect(discards).toHaveLength(42);
});

test("generate fills a collection, and export writes it in its order", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  const archive = await openTestArchive(env.DATABASE_URL);
  const { id } = await createCollection(archive, { title: "何切" });
  const run = (words) => runCommand(words.split(" "), { env });
  expect(await run("generate -c 3 --kind discard --collection 何切")).toMatchObject({ status: 0 });
  const puzzleIds = (await contentsOf(archive)).map(({ id }) => id).reverse();
  await updateCollection(archive, id, { puzzleIds });

  const [exported, tooMany, unknown] = await Promise.all(
    [
      "export -f jsonl --kind discard --collection 何切",
      "generate -c 498 --collection 何切",
      "export --collection x",
    ].map(run),
  );
  expect(exported.stdout.trim().split("\n").map(JSON.parse)).toMatchObject(
    puzzleIds.map((id) => ({ id, kind: "DISCARD", collection: "何切" })),
  );
  expect(tooMany).toMatchObject({ status: 1, stderr: expect.stringMatching("room for 497") });
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringMatching("No collection has") });
  expect(await contentsOf(archive)).toHaveLength(3);
});

test("an export does not name a collection that an import would mistake for an older one", async () => {
  const env = { DATABASE_URL: freshDatabaseUrl() };
  const archive = await openTestArchive(env.DATABASE_URL);
  await importInto(archive, `id,hand\nfirst,${EXAMPLE}`);
  await createCollection(archive, { title: "Week 2" });
  const { id } = await createCollection(archive, { title: "Week 2", puzzleIds: ["first"] });
  const { stdout, stderr } = await runCommand(["export", "-f", "jsonl", "--collection", id], {
    env,
  });
  expect(JSON.parse(stdout).id).toBe("first");
  expect(stdout).not.toContain("Week 2");
  expect(stderr).toContain("An older collection");
});

test("a dry run shows the changes to an archive of version 1, and leaves it so", async () => {
  const fixture = new URL("../fixtures/v1/puzzles.db", import.meta.url);
  const path = join(temporaryFolder(), "puzzles.db");
  copyFileSync(fixture, path);
  const input = `hand,title,answer,课\n${EXAMPLE},Edited,,A\n${DRAWN},,9W,A`;
  const env = { DATABASE_URL: `file:${path}` };
  const result = await runCommand(["import", "-", "--update", "--dry-run"], { env, input });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(result.stdout.split("\n")).toEqual([
    expect.stringMatching(/^line 2: \w+: title .* → "Edited"$/),
    'Collection "A": new, with 2 puzzles',
    "1 created, 1 updated, 0 already there, 0 rejected (dry run: nothing was saved)",
    "",
  ]);
  expect(readFileSync(path).equals(readFileSync(fixture))).toBe(true);
});
