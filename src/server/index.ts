// `chengdu-mahjong/server`: the whole server as a request listener, for a program of your own.
import type { IncomingMessage, Server } from "node:http";
import type { Plugin } from "graphql-yoga";
import { readSettings, type Settings } from "../settings.js";
import { type App, openApp } from "./app.js";
import { isLoopbackAddress } from "./caller.js";
import { openLog } from "./log.js";

export { schema } from "../schema/index.js";
export type { App };

export interface AppOptions {
  /** Named as in the environment, which is not read. `PORT` and `HOST` have no effect. */
  readonly settings?: { readonly [Name in keyof Settings]?: string | number | boolean };
  /** Yoga or Envelop plugins. They run after the guards. */
  readonly plugins?: readonly Plugin[];
}

/** Opens the archive, migrating it if need be. Rejects if a setting is bad. */
export async function createApp({ settings: given = {}, plugins }: AppOptions = {}): Promise<App> {
  const texts = Object.entries(given).map(([name, value]) => [name, String(value ?? "").trim()]);
  const settings = readSettings(Object.fromEntries(texts.filter(([, text]) => text)));
  const { log, close: closeLog } = await openLog(settings.LOG_LEVEL);
  const app = await openApp({ settings, log, plugins, listensOnLoopback }).catch(async (error) => {
    await closeLog();
    throw error;
  });
  let closed: Promise<void> | undefined;
  return { handler: app.handler, close: () => (closed ??= app.close().finally(closeLog)) };
}

/** Asks the server that accepted the connection. If it cannot tell, writing needs the token. */
function listensOnLoopback({ socket }: IncomingMessage): boolean {
  const address = (socket as { server?: Server }).server?.address?.();
  return typeof address === "object" && isLoopbackAddress(address?.address);
}
