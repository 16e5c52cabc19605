// What each release stored. Never write these fixtures again: they stand for what people have kept.
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { freshSqliteUrl, POSTGRES_URL } from "./database.js";

export function fixtureOf(version, name) {
  return readFileSync(`test/fixtures/v${version}/${name}`, "utf8");
}

/** The URL of a copy of a release's database. Both databases hold the same records. */
export function databaseOf(version) {
  const folder = `test/fixtures/v${version}`;
  if (!POSTGRES_URL) {
    const url = freshSqliteUrl();
    copyFileSync(`${folder}/puzzles.db`, url.slice("file:".length));
    return url;
  }
  const name = `v${version}_${randomUUID().slice(0, 8)}`;
  const url = POSTGRES_URL.replace(/postgres$/, name);
  execFileSync("psql", [POSTGRES_URL, "--command", `CREATE DATABASE ${name}`]);
  execFileSync("psql", [url, "--set=ON_ERROR_STOP=1", `--file=${folder}/postgresql.sql`]);
  return url;
}

/** Whether a process that upgrades the database got as far as that step, where it is killed. */
export function killUpgradeAt(url, step) {
  const script = `
    import { openArchive } from "./dist/archive/open.js";
    const report = (message) => ${step}.test(message) && process.kill(process.pid, "SIGKILL");
    await (await openArchive(process.argv[1], { report })).close();`;
  const { signal } = spawnSync(process.execPath, ["--input-type=module", "--eval", script, url]);
  return signal === "SIGKILL";
}

export const LAST_STEP = /step (\d+) of \1 /;
