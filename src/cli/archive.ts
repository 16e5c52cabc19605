import type { Database } from "../db/database.js";
import type { DatabaseAccess } from "../db/driver.js";
import { keepHeapSmall } from "./heap.js";

/** Opens the archive that the settings name for the length of `use`. */
export async function withArchive<Result>(
  access: DatabaseAccess,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  await keepHeapSmall();
  const { readDatabaseSettings } = await import("../settings.js");
  const { openArchive } = await import("../archive/open.js");
  const { DATABASE_URL, DATABASE_POOL_SIZE: poolSize } = readDatabaseSettings();
  const report = (message: string) => console.error(message);
  const db = await openArchive(DATABASE_URL, { access, report, poolSize, bulk: true });
  try {
    return await use(db);
  } finally {
    await db.close();
  }
}

/** Like `withArchive`, but `use` sees one moment of it, whatever is written meanwhile. */
export async function withArchiveSnapshot<Result>(
  use: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  const { readDatabaseSettings } = await import("../settings.js");
  const { withSnapshot } = await import("../db/snapshot.js");
  const { DATABASE_URL } = readDatabaseSettings();
  return withArchive("upgrade", (db) => withSnapshot(db, DATABASE_URL, use));
}

/** The path of the SQLite file that the settings name. With PostgreSQL there is none. */
export async function databaseFile(): Promise<string | undefined> {
  const { readDatabaseSettings } = await import("../settings.js");
  const { DATABASE_URL } = readDatabaseSettings();
  if (!DATABASE_URL.startsWith("file:")) return undefined;
  const { sqlitePath } = await import("../db/sqlite/file.js");
  return sqlitePath(DATABASE_URL);
}
