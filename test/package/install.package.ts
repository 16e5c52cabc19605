import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { startTestProcess } from "../support/process.js";

const PROGRAM = `import { findWaits, parseHand } from "chengdu-mahjong";
const waits = findWaits(parseHand("11168T55D234666W"), "BASIC");
console.log(JSON.stringify(waits));`;

/** Without the settings that `npm run` passes down from this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(nodedir|registry))/.test(name)),
);
const run = async (cwd, file, ...args) =>
  (await promisify(execFile)(file, args, { cwd, env })).stdout;

async function tarball() {
  const folder = temporaryFolder();
  const printed = await run(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, printed.trim().split("\n").at(-1));
}

test.each([
  ["npm pack's tarball", tarball],
  ["a git URL, which gives the last commit", () => `git+${pathToFileURL(".")}`],
])("the package works when installed from %s", async (_, source) => {
  const cwd = temporaryFolder();
  writeFileSync(
    join(cwd, "package.json"),
    JSON.stringify({ type: "module", allowScripts: { "better-sqlite3": true } }),
  );
  await run(cwd, "npm", "install", await source());
  const command = join(cwd, "node_modules/.bin/chengdu-mahjong");

  expect(await run(cwd, command, "solve", EXERCISE)).toBe("1\n7T\n");

  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  await run(
    cwd,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "program.ts",
  );
  expect(await run(cwd, process.execPath, "program.js")).toBe('["7T"]\n');

  const server = await startTestProcess({ DATABASE_URL: "" }, { cwd, command });
  expect((await server.data(SAVE, { input: { hand: EXERCISE } })).savePuzzle.created).toBe(true);
  for (const path of ["/", "/page.js", "/graphql"]) {
    expect((await fetch(server.url + path, { headers: { accept: "text/html" } })).status).toBe(200);
  }
});
