import { type Logger, pino } from "pino";
import type { Settings } from "./settings.js";

export type { Logger };

const BUFFERING = {
  // A write for each line would be a tenth of a request's cost.
  minLength: 8 * 1024,
  periodicFlush: 100,
  // Beyond this, lines that a stalled reader has not taken are dropped.
  maxLength: 4 * 1024 * 1024,
};

/** JSON lines on standard error, or plain ones if that is a terminal. */
export async function createLog(level: Settings["LOG_LEVEL"]): Promise<Logger> {
  if (process.stderr.isTTY) {
    const { default: pretty } = await import("pino-pretty");
    return pino({ level, base: null }, pretty({ destination: 2, singleLine: true, sync: true }));
  }
  const destination = pino.destination({ dest: 2, sync: false, ...BUFFERING });
  // A full disk under the log must not stop the server.
  destination.on("error", () => {});
  return pino(
    { level, base: null, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
}
