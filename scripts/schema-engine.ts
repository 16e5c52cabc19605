// Prisma's schema engine in its WebAssembly build. Unlike the CLI's, it needs no download.
import { readFileSync } from "node:fs";
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import type { SchemaEngine, SchemaFilter } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

const wasm = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm"));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(wasm)), {
  "./schema_engine_bg.js": bindings,
});
bindings.__wbg_set_wasm(exports);
exports.__wbindgen_start();

export const NO_FILTERS: SchemaFilter = { externalTables: [], externalEnums: [] };

export function startEngine(
  adapter: SqlMigrationAwareDriverAdapterFactory,
  schema: string,
): Promise<SchemaEngine> {
  return bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
}

export function toPostgresqlSchema(sqliteSchema: string): string {
  return sqliteSchema
    .replace(/^\/\/.*/, "// Derived from ../schema.prisma by `npm run migration`. Do not edit.")
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace("../src/db/generated/sqlite", "../../src/db/generated/postgresql");
}
