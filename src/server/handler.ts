// One request's way in: name it, see who asks, charge for it, route it, and log it.
import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Archive } from "../archive/archive.js";
import { calendarOf } from "../archive/daily.js";
import { sizeEstimator } from "../archive/size.js";
import { schema } from "../schema/index.js";
import type { Settings } from "../settings.js";
import { callerIdentifier, targetOf, unauthenticated } from "./caller.js";
import { corsHeaders } from "./cors.js";
import { type Exchange, noteOutcome, withHeaders } from "./exchange.js";
import { UnreadAnswers } from "./graphql/answer.js";
import { graphqlEndpoint } from "./graphql/endpoint.js";
import { graphiqlRoute } from "./graphql/graphiql.js";
import { healthRoute, readyRoute } from "./health.js";
import { Usage } from "./limits.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";
import { pageRoutes } from "./page-routes.js";
import { pictureRoute } from "./picture-route.js";
import { RateLimit } from "./rate-limit.js";
import { Refusal } from "./refusal.js";
import type { Route } from "./route.js";

/** What any request costs, before its GraphQL is counted. */
const BASE_COST = 2_000;
const GRAPHIQL_COST = 100_000;
const SLOW_MS = 1_000;

export interface Parts {
  readonly settings: Settings;
  readonly archive: Archive;
  readonly log: Logger;
  readonly metrics: Metrics | undefined;
  readonly listensOnLoopback: boolean;
}

export function createHandler({
  settings,
  archive,
  log,
  metrics,
  listensOnLoopback,
}: Parts): RequestListener {
  const identify = callerIdentifier(settings, listensOnLoopback);
  const rateLimit = new RateLimit(settings.RATE_LIMIT);
  const dayOf = calendarOf(settings.TIME_ZONE);
  const graphql = graphqlEndpoint(
    schema,
    { archive, today: () => dayOf(new Date()), archiveSize: sizeEstimator(archive) },
    { settings, rateLimit, log },
  );
  const routes = new Map<string, Route>([
    ...pageRoutes(),
    ["/graphql", graphiqlRoute()],
    ["/hand.svg", pictureRoute],
    ["/health", healthRoute],
    ["/ready", readyRoute(archive)],
  ]);
  if (metrics) routes.set("/metrics", metrics.route);
  const unread = new UnreadAnswers();
  const idPrefix = randomBytes(4).toString("hex");
  let requestCount = 0;

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    exchange: Exchange,
  ): Promise<void> {
    const { method, headers } = request;
    const { route, caller } = exchange;
    // Never limited, so that a page can read its 429 and a supervisor see that the process lives.
    if (method === "OPTIONS") return void withHeaders(response, exchange).writeHead(204).end();
    const isRead = method === "GET" || method === "HEAD";
    const isGraphiql = route === "/graphql" && isRead && !!headers.accept?.includes("text/html");
    if (caller.client !== undefined && route !== "/health") {
      await rateLimit.charge(caller.client, isGraphiql ? GRAPHIQL_COST : BASE_COST);
    }

    if (route === "/graphql" && !isGraphiql) {
      await graphql(request, response, exchange);
      return unread.watch(response);
    }
    if (route === "/metrics" && caller.client !== undefined) throw unauthenticated(settings);
    const serve = routes.get(route);
    if (!serve)
      throw new Refusal(404, "NOT_FOUND", "There is nothing here. The API is at /graphql.");
    if (!isRead)
      throw new Refusal(405, "BAD_REQUEST", "Use GET.", { headers: { Allow: "GET, HEAD" } });
    return serve(
      request,
      withHeaders(response, exchange),
      new URL(route + targetOf(request).search, "http://localhost"),
    );
  }

  function fail(error: unknown, response: ServerResponse, exchange: Exchange): void {
    if (!(error instanceof Refusal))
      log.error({ requestId: exchange.id, err: error }, "unexpected error");
    const refusal =
      error instanceof Refusal
        ? error
        : new Refusal(500, "INTERNAL_SERVER_ERROR", "Unexpected error.");
    noteOutcome(exchange, { errors: [refusal] });
    if (response.headersSent) response.destroy();
    else refusal.send(withHeaders(response, exchange));
  }

  function record(
    method: string | undefined,
    status: number,
    exchange: Exchange,
    elapsed: number,
  ): void {
    const { id: requestId, route, fields, code, caller } = exchange;
    metrics?.record(exchange, status, elapsed);
    const isTrouble = code === "UNAVAILABLE" || status >= 500 || elapsed > SLOW_MS;
    const ms = Math.round(elapsed * 10) / 10;
    log[isTrouble ? "warn" : "info"](
      { requestId, client: caller.client, method, route, fields, status, code, ms },
      "request",
    );
  }

  return async (request, response) => {
    const started = performance.now();
    const path = targetOf(request).path;
    const id = `${idPrefix}-${++requestCount}`;
    const exchange: Exchange = {
      id,
      headers: [
        ["X-Request-Id", id],
        ["X-Content-Type-Options", "nosniff"],
        ...corsHeaders(settings.CORS_ORIGINS, request),
      ],
      caller: identify(request),
      route: routes.has(path) ? path : "other",
      usage: new Usage(),
      fields: undefined,
      code: undefined,
    };
    try {
      await answer(request, response, exchange);
    } catch (error) {
      fail(error, response, exchange);
    }
    record(request.method, response.statusCode, exchange, performance.now() - started);
  };
}
