import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { openArchive } from "../../src/archive/open.js";

/** With this set, the tests that are about any database run on that PostgreSQL server. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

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
