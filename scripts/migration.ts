// `npm run migration NAME`: after an edit of prisma/schema.prisma, writes one migration per database.
// The PostgreSQL schema is derived here and nowhere else, so until it is written again it tells what
// the migrations so far lead to.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { DiffTarget } from "@prisma/schema-engine-wasm";
import { NO_FILTERS, startEngine, toPostgresqlSchema } from "./schema-engine.js";

const DERIVED = "prisma/postgresql/schema.prisma";

const name = process.argv[2] ?? "";
if (!/^\w+$/.test(name)) throw new Error("Name the migration: npm run migration add_source");
const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);

const source = readFileSync("prisma/schema.prisma", "utf8");
const [before, after] = [readFileSync(DERIVED, "utf8"), toPostgresqlSchema(source)];

// Comparing two schemas reads no database, so an empty one will do for both.
const engine = await startEngine(new PrismaBetterSqlite3({ url: ":memory:" }), source);

async function changesFor(provider: string): Promise<string> {
  const target = (schema: string): DiffTarget => {
    const content = schema.replace('provider = "postgresql"', `provider = "${provider}"`);
    return { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] };
  };
  const { stdout, exitCode } = await engine.diff({
    from: target(before),
    to: target(after),
    script: true,
    exitCode: true,
    filters: NO_FILTERS,
  });
  return exitCode === 0 ? "" : (stdout ?? "");
}

const changes = {
  prisma: await changesFor("sqlite"),
  "prisma/postgresql": await changesFor("postgresql"),
};
for (const [folder, sql] of Object.entries(changes)) {
  const migration = `${folder}/migrations/${stamp}_${name}`;
  if (sql) {
    mkdirSync(migration, { recursive: true });
    writeFileSync(`${migration}/migration.sql`, sql);
  }
  console.log(sql ? `Wrote ${migration}` : `${folder}/migrations is up to date`);
}
writeFileSync(DERIVED, after);
