import { Command } from "commander";

export const backupCommand = new Command("backup")
  .description("copy the SQLite archive, also while a server is running")
  .argument("<file>", "where to put the copy; it must not exist yet")
  .action(backup);

async function backup(file: string): Promise<void> {
  const { readDatabaseSettings } = await import("../settings.js");
  const { backUp } = await import("../db/sqlite/backup.js");
  await backUp(readDatabaseSettings().DATABASE_URL, file);
  console.log(`Backed up to ${file}`);
}
