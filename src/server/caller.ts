// Who is asking, and what that allows: writing, an unlimited rate, and reading from another origin.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import { once } from "../archive/paging.js";
import { claimedBy, findByTokens, type Player, unknownToken } from "../archive/players/player.js";
import { batched } from "../db/batched.js";
import type { Database } from "../db/database.js";
import type { CodedError } from "../mahjong/errors.js";
import type { Caller } from "../schema/context.js";
import type { Settings } from "../settings.js";
import { Refusal } from "./errors.js";

const FORWARDING_HEADER = /^(forwarded|via)$|^x-(forwarded|original-)|(real|client|connecting)-ip$/;

/** Whether the server that took this request can be reached only from this machine. */
export type ListensOnLoopback = (request: IncomingMessage) => boolean;

export function callerIdentifier(
  { ADMIN_TOKEN, PLAYERS, TRUST_PROXY }: Settings,
  listensOnLoopback: ListensOnLoopback,
  db: Database,
): (request: IncomingMessage) => Caller {
  const adminDigest = ADMIN_TOKEN === undefined ? undefined : digest(ADMIN_TOKEN);
  const server = { hasAdminToken: adminDigest !== undefined, isOpenToPlayers: PLAYERS === "open" };
  const findByToken = batched((tokens: string[]) => findByTokens(db, tokens));
  const playerOf = async (token: string): Promise<Player> =>
    (await findByToken(token)) ?? Promise.reject(unknownToken());

  return (request) => {
    const { authorization = "", origin } = request.headers;
    const token = /^Bearer +(.+)$/i.exec(authorization)?.[1];
    // Digests have one length, so the comparison gives away neither the token nor its length.
    if (token && adminDigest && timingSafeEqual(digest(token), adminDigest))
      return { isAdmin: true, client: undefined, player: noPlayer, server };

    const isLocal = isDirectLoopback(request) && (origin === undefined || isLoopbackOrigin(origin));
    const client = isLocal ? undefined : clientOf(request, TRUST_PROXY);
    // Also without "Bearer", so that such a caller is refused and not taken for someone else.
    const playerId = claimedBy(token ?? authorization);
    if (playerId !== undefined)
      return {
        isAdmin: false,
        client,
        playerId,
        player: once(() => playerOf(token ?? "")),
        server,
      };
    const isAdmin = isLocal && !adminDigest && listensOnLoopback(request);
    return { isAdmin, client, player: noPlayer, server };
  };
}

const noPlayer = async (): Promise<null> => null;

/** A failed access check, as the response to a whole request. */
export function unauthenticated({ code, message, reason }: CodedError): Refusal {
  const headers = { "WWW-Authenticate": "Bearer" };
  return new Refusal(401, code, message, { reason, headers, spec: true });
}

/** What a request asks for. It has a `host` if it gives a whole URL, as it would to a proxy. */
export function targetOf({ url = "" }: Pick<IncomingMessage, "url">): {
  host?: string;
  path: string;
  search: string;
} {
  if (url === "/graphql") return { host: undefined, path: url, search: "" };
  const [, host, path, search = ""] = /^(?:https?:\/\/([^/?]*))?([^?]*)(.*)/is.exec(url) ?? [];
  return { host, path: path || "/", search };
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/**
 * The address is not enough. A proxy on this machine also calls from loopback, and so does a web page
 * whose domain has been pointed at 127.0.0.1.
 */
function isDirectLoopback(request: IncomingMessage): boolean {
  const { socket, headers } = request;
  const { host } = targetOf(request);
  const hostHeader = (headers[":authority"] as string | undefined) ?? headers.host;
  if (!isLoopbackAddress(socket.remoteAddress) || !isLoopbackHost(hostHeader)) return false;
  if (host !== undefined && !isLoopbackHost(host)) return false;
  return !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
}

/** Each trusted proxy adds one address on the right. Any further left could be forged. */
function clientOf({ socket, headers }: IncomingMessage, proxyCount: number): string {
  const forwarded = proxyCount > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  const claimed = (forwarded.at(-proxyCount) ?? "")
    .trim()
    .replace(/^\[(.*)\].*|^([\d.]+):\d+$/, "$1$2");
  const text = isIPv4(claimed) || isIPv6(claimed) ? claimed : (socket.remoteAddress ?? "");
  if (!text.includes(":") || !ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  // One IPv6 subscriber has a whole /64.
  return "parts" in address ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** Lets pages on loopback and on `origins` read responses. Credentials are never allowed. */
export function allowOrigins(
  origins: readonly string[],
  { method, headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const { origin } = headers;
  // The response to a POST is not cached, so it need not say what it depends on.
  if (method !== "POST") response.setHeader("Vary", "Origin");
  if (origin === undefined) return;
  if (!isLoopbackOrigin(origin) && !origins.includes(origin) && !origins.includes("*")) return;
  response.setHeader("Access-Control-Allow-Origin", origin);
  response.setHeader("Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
  if (method !== "OPTIONS") return;
  response.setHeader("Access-Control-Allow-Methods", "GET, POST");
  response.setHeader(
    "Access-Control-Allow-Headers",
    headers["access-control-request-headers"] ?? "",
  );
  response.setHeader("Access-Control-Max-Age", "600");
}

/** An IP address as Node reports it. */
export function isLoopbackAddress(address: string | undefined): boolean {
  return address === "::1" || /^(::ffff:)?127(\.\d{1,3}){3}$/.test(address ?? "");
}

/** A Host header. Browsers resolve every name under .localhost to this machine themselves. */
function isLoopbackHost(host: string | undefined): boolean {
  return /^(([a-z\d-]+\.)*localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i.test(host ?? "");
}

function isLoopbackOrigin(origin: string): boolean {
  return isLoopbackHost(/^https?:\/\/(.*)$/.exec(origin)?.[1]);
}
