import type { IncomingMessage, ServerResponse } from "node:http";
import { isLoopbackOrigin } from "./loopback.js";

/** Lets pages on loopback and on `origins` read answers. Credentials are never allowed. */
export function allowOrigins(
  origins: readonly string[],
  { method, headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const { origin } = headers;
  // The answer to a POST is not cached, so it need not say what it depends on.
  if (origin === undefined && method === "POST") return;
  response.setHeader("Vary", "Origin");
  if (origin === undefined) return;
  if (!isLoopbackOrigin(origin) && !origins.includes(origin) && !origins.includes("*")) return;
  response.setHeader("Access-Control-Allow-Origin", origin);
  response.setHeader("Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
  if (method === "OPTIONS") {
    response.setHeader("Access-Control-Allow-Methods", "GET, POST");
    response.setHeader(
      "Access-Control-Allow-Headers",
      headers["access-control-request-headers"] ?? "",
    );
    response.setHeader("Access-Control-Max-Age", "600");
  }
}
