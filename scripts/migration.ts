// `npm run migration NAME`: after an edit of prisma/schema.prisma, writes the PostgreSQL schema and
// one migration per database, from the schema as last committed to the schema as it is now.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { DiffTarget } from "@prisma/schema-engine-wasm";
import { NO_FILTERS, startEngine, toPostgresqlSchema } from "./schema-engine.js";

const name = process.argv[2];
if (!name) throw new Error("Name the migration: npm run migration add_source");
const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);

const target = (content: string): DiffTarget =>
  content
    ? { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] }
    : { tag: "empty" };

const source = readFileSync("prisma/schema.prisma", "utf8");
writeFileSync("prisma/postgresql/schema.prisma", toPostgresqlSchema(source));

// Comparing two schemas reads no database, so an empty one will do for both.
const engine = await startEngine(new PrismaBetterSqlite3({ url: ":memory:" }), source);

for (const folder of ["prisma", "prisma/postgresql"]) {
  const path = `${folder}/schema.prisma`;
  const { stdout: sql, exitCode } = await engine.diff({
    from: target(spawnSync("git", ["show", `HEAD:${path}`], { encoding: "utf8" }).stdout),
    to: target(readFileSync(path, "utf8")),
    script: true,
    exitCode: true,
    filters: NO_FILTERS,
  });
  if (exitCode === 0 || !sql) continue;
  const migration = `${folder}/migrations/${stamp}_${name}`;
  mkdirSync(migration, { recursive: true });
  writeFileSync(`${migration}/migration.sql`, sql);
  console.log(`Wrote ${migration}`);
}
