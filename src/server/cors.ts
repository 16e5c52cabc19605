import type { IncomingMessage } from "node:http";
import { isLoopbackOrigin } from "./loopback.js";

/** Lets pages on loopback and on `origins` read answers. Credentials are never allowed. */
export function corsHeaders(
  origins: readonly string[],
  { method, headers }: IncomingMessage,
): [string, string][] {
  const { origin } = headers;
  // The answer to a POST is not cached, so it need not say what it depends on.
  const cors: [string, string][] = method === "POST" ? [] : [["Vary", "Origin"]];
  if (origin === undefined) return cors;
  if (!isLoopbackOrigin(origin) && !origins.includes(origin) && !origins.includes("*")) return cors;
  cors.push(
    ["Access-Control-Allow-Origin", origin],
    ["Access-Control-Expose-Headers", "Retry-After, X-Request-Id"],
  );
  if (method === "OPTIONS") {
    cors.push(
      ["Access-Control-Allow-Methods", "GET, POST"],
      ["Access-Control-Allow-Headers", headers["access-control-request-headers"] ?? ""],
      ["Access-Control-Max-Age", "600"],
    );
  }
  return cors;
}
