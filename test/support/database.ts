import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { openArchive } from "../../src/archive/open.js";

/** Set in the project "postgresql", where the tests that are about any database use this server. */
export const POSTGRES_URL = inject("postgresUrl");

export function temporaryFolder() {
  return mkdtempSync(join(inject("scratch"), "test-"));
}

export function freshSqliteUrl() {
  return `file:${join(temporaryFolder(), "puzzles.db")}`;
}

export function freshDatabaseUrl() {
  if (!POSTGRES_URL) return freshSqliteUrl();
  const url = new URL(POSTGRES_URL);
  url.searchParams.set("schema", `test_${randomUUID().replaceAll("-", "")}`);
  return url.href;
}

/** Closed when the test ends. */
export async function openTestArchive(url = freshDatabaseUrl(), options = {}) {
  const archive = await openArchive(url, options);
  onTestFinished(() => archive.close());
  return archive;
}
