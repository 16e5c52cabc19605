import type { Backfill } from "../db/backfill.js";
import { type Database, type OpenOptions, openDatabase } from "../db/database.js";
import { reindexTexts } from "./search/indexes.js";

/**
 * In the order they run. Ship each with a SQL migration, which is what keeps older releases from
 * opening the archive and saving puzzles that the backfill has missed. All migrations run before
 * any backfill, so a migration cannot rely on one.
 */
const BACKFILLS: readonly Backfill[] = [{ name: "search", fill: reindexTexts }];

export function openArchive(url: string, options: OpenOptions = {}): Promise<Database> {
  return openDatabase(url, { backfills: BACKFILLS, ...options });
}
