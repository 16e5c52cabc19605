import { once } from "node:events";
import { writeSync } from "node:fs";
import { type Logger, pino } from "pino";
import type { Settings } from "../settings.js";

export type { Logger };

const BUFFERING = {
  // A write for each line would be a tenth of a request's cost.
  minLength: 8 * 1024,
  periodicFlush: 100,
  // Beyond this, lines that a stalled reader has not taken are dropped.
  maxLength: 4 * 1024 * 1024,
};
const LAST_FLUSH_MS = 1_000;

let isUrgent = false;

/** For a line that must show although the thread is about to be busy, as it is while SQLite migrates. */
export function logAtOnce(log: Logger, message: string): void {
  isUrgent = true;
  try {
    log.info(message);
  } finally {
    isUrgent = false;
  }
}

/** Not the destination's `flushSync`, which waits for ever on a full disk or a stalled reader. */
function wroteAtOnce(line: string): boolean {
  try {
    return writeSync(2, line) > 0;
  } catch {
    return false;
  }
}

/** JSON lines on standard error, or plain ones if that is a terminal. */
export async function openLog(
  level: Settings["LOG_LEVEL"],
): Promise<{ log: Logger; close(): Promise<void> }> {
  if (process.stderr.isTTY) {
    const { default: pretty } = await import("pino-pretty");
    const lines = pretty({ destination: 2, singleLine: true, sync: true });
    return { log: pino({ level, base: null }, lines), close: async () => {} };
  }
  let isOpen = true;
  const destination = pino.destination({
    dest: 2,
    sync: false,
    retryEAGAIN: () => isOpen,
    ...BUFFERING,
  });
  // A full disk under the log must not stop the server.
  destination.on("error", () => {});
  const log = pino(
    { level, base: null, formatters: { level: (label) => ({ level: label }) } },
    { write: (line) => (isUrgent && wroteAtOnce(line)) || destination.write(line) },
  );
  return {
    log,
    // Left to itself, pino would keep trying for ever as the process exits.
    async close() {
      log.level = "silent";
      const closed = once(destination, "close", { signal: AbortSignal.timeout(LAST_FLUSH_MS) });
      destination.end();
      await closed.catch(() => {});
      isOpen = false;
      destination.destroy();
    },
  };
}
