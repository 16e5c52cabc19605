import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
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

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Copies one moment of the archive while others write. `file` appears whole or not at all. */
export async function backUp(url: string, file: string): Promise<void> {
  if (!url.startsWith("file:")) {
    const { dumpCommand } = await import("../postgresql/url.js");
    throw new UnusableDatabase(
      `backup copies a SQLite file. For PostgreSQL use: ${dumpCommand(url)}`,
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
  const partial = `${target}.${process.pid}.partial`;
  // SQLite cannot be interrupted, so a signal is put off until the copy can be removed.
  let stoppedBy: NodeJS.Signals | undefined;
  const defer = (signal: NodeJS.Signals): void => {
    stoppedBy = signal;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, defer);
  try {
    for (const step of [
      () => copy(source, partial, target),
      () => withConnection(partial, {}, checkIntegrity),
      () => sync(partial),
    ]) {
      explainFailure(target, step);
      // Node hears of a signal only in a whole turn of its loop.
      await nextTurn().then(() => nextTurn());
      if (stoppedBy) return;
    }
    explainFailure(target, () => renameSync(partial, target));
  } finally {
    if (existsSync(partial))
      for (const suffix of ["", "-journal"]) rmSync(partial + suffix, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, defer);
    if (stoppedBy) process.kill(process.pid, stoppedBy);
  }
}

function copy(source: string, partial: string, target: string): void {
  explainFailure(source, () =>
    inspectFile(source, readMigrations("prisma/migrations"), (db) => {
      checkIntegrity(db);
      explainFailure(target, () => {
        mkdirSync(dirname(target), { recursive: true });
        db.prepare("VACUUM INTO ?").run(partial);
      });
    }),
  );
}

function sync(path: string): void {
  const descriptor = openSync(path, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
