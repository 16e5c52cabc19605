import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { UnusableDatabase } from "../errors.js";
import { readMigrations } from "../migrations.js";
import {
  checkIntegrity,
  explainFailure,
  inspectFile,
  requireFile,
  sqlitePath,
  withConnection,
} from "./file.js";

/** Copies one moment of the archive while others write. `file` appears whole or not at all. */
export function backUp(url: string, file: string): void {
  if (!url.startsWith("file:")) {
    throw new UnusableDatabase(
      'backup copies a SQLite file. For PostgreSQL use: pg_dump --format=custom --file=FILE "$DATABASE_URL"',
    );
  }
  const source = sqlitePath(url);
  const target = resolve(file);
  requireFile(source);
  if (existsSync(target)) {
    throw new UnusableDatabase(
      `${target} exists, and a backup replaces nothing. Choose a new name.`,
    );
  }
  const unfinished = `${target}.${process.pid}.partial`;
  explainFailure(source, () =>
    inspectFile(source, readMigrations("prisma/migrations"), (db) => {
      checkIntegrity(db);
      explainFailure(target, () => {
        mkdirSync(dirname(target), { recursive: true });
        try {
          db.prepare("VACUUM INTO ?").run(unfinished);
          withConnection(unfinished, {}, checkIntegrity);
          sync(unfinished);
          renameSync(unfinished, target);
        } finally {
          rmSync(unfinished, { force: true });
        }
      });
    }),
  );
}

function sync(path: string): void {
  const descriptor = openSync(path, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
