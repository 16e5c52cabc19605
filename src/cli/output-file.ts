import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { badInput } from "../mahjong/errors.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes beside `path` and then renames, so that `path` is always the old file or the whole new one. */
export async function replaceFile(path: string, text: AsyncIterable<string>): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw badInput(`${path} is a folder. Name a file in it.`);
  // A pipe or a device cannot be replaced.
  if (old && !old.isFile()) return writeFile(path, text);

  const target = realPathOf(path);
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const giveUp = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, giveUp);
  try {
    await writeFile(partial, text, { flag: "wx", mode: old?.mode, flush: true });
    await rename(partial, target);
  } finally {
    rmSync(partial, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, giveUp);
  }
}

/** Also true of the logs that SQLite keeps beside the file, and of any other name for it. */
export function isPartOfDatabase(path: string, database: string): boolean {
  const [file, stored] = [path, database].map((name) => statSync(name, { throwIfNoEntry: false }));
  if (file && stored && file.dev === stored.dev && file.ino === stored.ino) return true;
  if (!stored || (file && !file.isFile())) return false;
  const logs = ["-wal", "-shm", "-journal"].map((suffix) => realpathSync(database) + suffix);
  return logs.includes(realPathOf(path));
}

function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const folder = dirname(path);
  if (!existsSync(folder)) throw badInput(`There is no folder ${folder}. Create it first.`);
  return join(realpathSync(folder), basename(path));
}
