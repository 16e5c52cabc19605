// A page must not take a statement for each of its items. PostgreSQL's own log gives the count.
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startCluster } from "../support/cluster.js";
import { collect, join, stock } from "../support/players.js";
import { startOwnServer } from "../support/server.js";

const cluster = await startCluster({ logStatements: true });
const server = await startOwnServer({ DATABASE_URL: cluster.url });
afterAll(() => server.stop().finally(cluster.remove));

const puzzles = await stock(server, 100);
const id = await collect(server, puzzles);
for (let i = 0; i < 20; i++) await collect(server, puzzles.slice(2 * i, 2 * i + 3));
const pupils = await Promise.all(Array.from({ length: 12 }, (_, i) => join(server, `Pupil ${i}`)));
await Promise.all(puzzles.map((puzzle) => pupils[0].miss(puzzle)));
await Promise.all(pupils.map((pupil, i) => pupil.miss(puzzles[i])));

const selectsSoFar = () =>
  readFileSync(`${cluster.folder}/log`, "utf8").match(
    /LOG: +(execute [^:]*|statement):\s+(SELECT|WITH)/g,
  ).length;

test.each([
  ["puzzles(first: #) { nodes { rating { value } myAttempt { puzzle { id } } } }", 5, pupils[0]],
  [
    "me { attempts(first: #) { nodes { puzzle { rating { value } myAttempt { correct } } } } }",
    5,
    pupils[0],
  ],
  ['collection(id: "@") { progress(first: #) { player { name } missed { id } } }', 4, server],
  [
    "collections(first: #) { nodes { puzzles(first: 3) { totalCount nodes { collectionCount collections { title } } } } }",
    7,
    server,
  ],
])("%s takes %i statements, whatever its size", async (query, expected, caller) => {
  for (const size of [1, 20, 100]) {
    const before = selectsSoFar();
    await caller.data(`{ ${query.replace("#", size).replace("@", id)} }`);
    expect(selectsSoFar() - before).toBe(expected);
  }
});
