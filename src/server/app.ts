// The request listener. It gives a request an id, sees who asks, charges for it, routes it and logs it.
import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Plugin } from "graphql-yoga";
import { Advisers } from "../advisers/advisers.js";
import { openArchive } from "../archive/open.js";
import { calendarOf } from "../archive/puzzles/daily.js";
import { sizeEstimator } from "../archive/search/stats.js";
import { needsAdmin } from "../schema/access.js";
import type { Settings } from "../settings.js";
import {
  allowOrigins,
  callerIdentifier,
  type ListensOnLoopback,
  targetOf,
  unauthenticated,
} from "./caller.js";
import { Refusal } from "./errors.js";
import type { Exchange } from "./exchange.js";
import { graphqlEndpoint } from "./graphql/endpoint.js";
import { CHARGES, RateLimit, Usage } from "./limits.js";
import { type Logger, logAtOnce } from "./log.js";
import { routesOf } from "./routes.js";

const SLOW_MS = 1_000;

export interface App {
  readonly handler: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** Finishes the writes under way, and closes the database. */
  readonly close: () => Promise<void>;
}

interface Parts {
  readonly settings: Settings;
  readonly log: Logger;
  readonly listensOnLoopback: ListensOnLoopback;
  readonly lanUrls?: () => string[] | undefined;
  readonly plugins?: readonly Plugin[];
}

export async function openApp({
  settings,
  log,
  listensOnLoopback,
  lanUrls = () => undefined,
  plugins = [],
}: Parts): Promise<App> {
  const metrics = settings.METRICS ? new (await import("./metrics.js")).Metrics() : undefined;
  const db = await openArchive(settings.DATABASE_URL, {
    poolSize: settings.DATABASE_POOL_SIZE,
    report: (message, level) => (level === "info" ? logAtOnce(log, message) : log.warn(message)),
  });
  // No reason to stay down: the solver needs no database, and the cause may pass.
  db.checkWritable().catch(({ message }: Error) => log.warn(`Puzzles cannot be saved. ${message}`));

  const dayOf = calendarOf(settings.TIME_ZONE);
  const advisers = new Advisers();
  const context = {
    db,
    today: () => dayOf(new Date()),
    archiveSize: sizeEstimator(db),
    lanUrls,
  };
  const graphql = graphqlEndpoint(context, advisers, plugins, log);
  const routes = routesOf(db);
  if (metrics) routes.set("/metrics", metrics.route);
  const identify = callerIdentifier(settings, listensOnLoopback, db);
  const rateLimit = new RateLimit(settings.RATE_LIMIT);
  const idPrefix = randomBytes(4).toString("hex");
  let requestCount = 0;

  function begin(request: IncomingMessage): Exchange {
    const { path } = targetOf(request);
    const caller = identify(request);
    const { client } = caller;
    return {
      id: `${idPrefix}-${++requestCount}`,
      caller,
      route: routes.has(path) ? path : "other",
      usage: new Usage(),
      charge: (points) => (client === undefined ? undefined : rateLimit.charge(client, points)),
      fields: new Set(),
      logged: new Set(),
    };
  }

  async function respond(
    request: IncomingMessage,
    response: ServerResponse,
    exchange: Exchange,
  ): Promise<void> {
    const { method, headers } = request;
    const { id, route, caller } = exchange;
    response.setHeader("X-Request-Id", id);
    response.setHeader("X-Content-Type-Options", "nosniff");
    allowOrigins(settings.CORS_ORIGINS, request, response);
    // A preflight is never limited, so that a page can read its 429. Neither is /health.
    if (method === "OPTIONS") return void response.writeHead(204).end();
    const isRead = method === "GET" || method === "HEAD";
    const isGraphiql = route === "/graphql" && isRead && !!headers.accept?.includes("text/html");
    if (route !== "/health") await exchange.charge(isGraphiql ? CHARGES.graphiql : CHARGES.request);

    if (route === "/graphql" && !isGraphiql) return graphql.respond(request, response, exchange);
    if (route === "/metrics" && caller.client !== undefined)
      throw unauthenticated(needsAdmin(caller));
    const serve = routes.get(route);
    if (!serve)
      throw new Refusal(404, "NOT_FOUND", "There is nothing here. The API is at /graphql.");
    if (!isRead)
      throw new Refusal(405, "BAD_REQUEST", "Use GET.", { headers: { Allow: "GET, HEAD" } });
    return serve(request, response);
  }

  function fail(error: unknown, response: ServerResponse, exchange: Exchange): void {
    if (!(error instanceof Refusal))
      log.error({ requestId: exchange.id, err: error }, "unexpected error");
    const refusal =
      error instanceof Refusal
        ? error
        : new Refusal(500, "INTERNAL_SERVER_ERROR", "Unexpected error.");
    exchange.code = refusal.extensions.code as string;
    if (response.headersSent) response.destroy();
    else refusal.send(response);
  }

  function record(
    method: string | undefined,
    status: number,
    exchange: Exchange,
    elapsed: number,
  ): void {
    const { id: requestId, route, code, caller } = exchange;
    metrics?.record(exchange, status, elapsed);
    const isTrouble = code === "UNAVAILABLE" || status >= 500 || elapsed > SLOW_MS;
    const level = isTrouble ? "warn" : "info";
    if (!log.isLevelEnabled(level)) return;
    const fields = [...exchange.fields].join() || undefined;
    const ms = Math.round(elapsed * 10) / 10;
    log[level](
      { requestId, client: caller.client, method, route, fields, status, code, ms },
      "request",
    );
  }

  return {
    async handler(request, response) {
      const started = performance.now();
      const exchange = begin(request);
      try {
        await respond(request, response, exchange);
      } catch (error) {
        fail(error, response, exchange);
      }
      record(request.method, response.statusCode, exchange, performance.now() - started);
    },
    async close() {
      await graphql.close().finally(() => Promise.all([db.close(), advisers.close()]));
    },
  };
}
