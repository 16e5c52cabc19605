/** The path of the SQLite file that the settings name. With PostgreSQL there is none. */
export async function databaseFile(): Promise<string | undefined> {
  const { readDatabaseSettings } = await import("../settings.js");
  const { DATABASE_URL } = readDatabaseSettings();
  if (!DATABASE_URL.startsWith("file:")) return undefined;
  const { sqlitePath } = await import("../archive/sqlite/file.js");
  return sqlitePath(DATABASE_URL);
}
