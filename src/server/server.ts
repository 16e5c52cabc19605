// The app on a port of its own, as `serve` runs it.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { badSetting } from "../env-file.js";
import type { CodedError } from "../mahjong/errors.js";
import type { Settings } from "../settings.js";
import { openApp } from "./app.js";
import { isLoopbackAddress } from "./caller.js";
import { type LanSettings, lanAddresses } from "./lan.js";
import type { Logger } from "./log.js";

/** In milliseconds. */
export const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  connectionsCheckingInterval: 1_000,
  /** Longer than the 60 s for which load balancers reuse an idle connection. */
  keepAliveTimeout: 75_000,
  /** For a client that stops reading its response. Between requests, Node applies the one above instead. */
  silence: 30_000,
};
const MAX_CONNECTIONS = 2_000;
const SHUTDOWN_GRACE_MS = 8_000;
const IDLE_SWEEP_MS = 50;

export interface RunningServer {
  /** With no slash at the end. */
  readonly url: string;
  /** The page's addresses on the local network as it is now. Undefined without `--lan`. */
  lanUrls(): string[] | undefined;
  /** Finishes the requests under way, then closes the database. */
  stop(): Promise<void>;
}

export async function startServer(
  settings: Settings | LanSettings,
  log: Logger,
  timeouts = TIMEOUTS,
): Promise<RunningServer> {
  let isLoopback = false;
  const app = await openApp({ settings, log, listensOnLoopback: () => isLoopback, lanUrls });
  const server = createServer(timeouts, app.handler).setTimeout(timeouts.silence);
  server.maxConnections = MAX_CONNECTIONS;
  // Connections that are only kept alive must not lock new clients out.
  server.on("drop", () => server.closeIdleConnections());
  try {
    await once(server.listen(settings.PORT, settings.HOST), "listening");
  } catch (error) {
    await app.close();
    throw cannotListen(error as NodeJS.ErrnoException, settings);
  }
  const { address, port } = server.address() as AddressInfo;
  isLoopback = isLoopbackAddress(address);
  if (!isLoopback && !settings.ADMIN_TOKEN) {
    log.warn(
      "HOST is not a loopback address, so the archive is read-only until ADMIN_TOKEN is set.",
    );
  }

  const urlOf = (host: string): string =>
    `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const isLan = "isLan" in settings;
  const isEverywhere = address === "0.0.0.0" || address === "::";

  function lanUrls(): string[] | undefined {
    if (!isLan) return undefined;
    const hosts = isEverywhere ? lanAddresses(networkInterfaces()) : [address];
    return hosts.map((host) => `${urlOf(host)}/`);
  }

  return {
    url: urlOf(isLan && isEverywhere ? "127.0.0.1" : address),
    lanUrls,
    async stop() {
      await drain(server);
      await app.close();
    },
  };
}

async function drain(server: Server): Promise<void> {
  // Otherwise a keep-alive client could go on sending requests until the grace runs out.
  server.prependListener("request", (_, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}

function cannotListen({ code }: NodeJS.ErrnoException, { HOST, PORT }: Settings): CodedError {
  if (code === "EADDRINUSE") return badSetting(`Port ${PORT} is in use. Set PORT to another.`);
  if (code === "EACCES")
    return badSetting(`Port ${PORT} needs privileges. Set PORT to 1024 or above.`);
  return badSetting(
    `Cannot listen on HOST ${JSON.stringify(HOST)} (${code}). Use an address of this machine.`,
  );
}
