import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startServer, TIMEOUTS } from "../../src/server/server.js";
import { readSettings } from "../../src/settings.js";
import { clientOf } from "./client.js";
import { freshDatabaseUrl } from "./database.js";

/** A server in this process, on a real port and a new database. `logs` holds its parsed lines. */
export async function startOwnServer(env = {}, timeouts = {}) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const settings = readSettings({ PORT: "0", DATABASE_URL: freshDatabaseUrl(), ...env });
  const { url, stop } = await startServer(settings, log, { ...TIMEOUTS, ...timeouts });
  return { ...clientOf(url.replace("0.0.0.0", "127.0.0.1")), logs, stop };
}

/** Stopped when the test ends. */
export async function startTestServer(env = {}, timeouts = {}) {
  const server = await startOwnServer(env, timeouts);
  onTestFinished(server.stop);
  return server;
}

/** The extensions of a response's first error. */
export function errorOf(response) {
  return response.errors?.[0]?.extensions;
}
