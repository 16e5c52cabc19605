// Who is asking, and what that allows: writing, an unlimited rate, and reading from another origin.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.js";
import { Refusal } from "./errors.js";

const FORWARDING_HEADER =
  /^(forwarded|via|x-forwarded.*|x-original-.*|.*(real|client|connecting)-ip)$/;

export interface Caller {
  readonly mayWrite: boolean;
  /** What the rate limit counts against. Absent for the admin and for direct local callers. */
  readonly client: string | undefined;
  /** The refusal of something that this caller may not do. It says how to get access. */
  unauthenticated(): Refusal;
}

/** Whether the server that took this request can be reached only from this machine. */
export type ListensOnLoopback = (request: IncomingMessage) => boolean;

export function callerIdentifier(
  { ADMIN_TOKEN, TRUST_PROXY }: Settings,
  listensOnLoopback: ListensOnLoopback,
): (request: IncomingMessage) => Caller {
  const tokenDigest = ADMIN_TOKEN === undefined ? undefined : digest(ADMIN_TOKEN);
  const unauthenticated = (): Refusal => needsToken(tokenDigest !== undefined);
  return (request) => {
    const { authorization, origin } = request.headers;
    if (tokenDigest && bearsToken(authorization, tokenDigest)) {
      return { mayWrite: true, client: undefined, unauthenticated };
    }
    const isLocal = isDirectLoopback(request) && (origin === undefined || isLoopbackOrigin(origin));
    return {
      mayWrite: isLocal && !tokenDigest && listensOnLoopback(request),
      client: isLocal ? undefined : clientOf(request, TRUST_PROXY),
      unauthenticated,
    };
  };
}

function needsToken(isTokenSet: boolean): Refusal {
  const howToSend = 'send it in the header "Authorization: Bearer <token>"';
  const [reason, message] = isTokenSet
    ? ["TOKEN_REQUIRED", `This needs the server's ADMIN_TOKEN: ${howToSend}.`]
    : [
        "TOKEN_NOT_SET",
        `Only a direct local caller may do this. To allow others, start the server with ADMIN_TOKEN set to 16 or more characters, and ${howToSend}.`,
      ];
  const headers = { "WWW-Authenticate": "Bearer" };
  return new Refusal(401, "UNAUTHENTICATED", message, { reason, headers, spec: true });
}

/** What a request asks for. It has a `host` if it gives a whole URL, as it would to a proxy. */
export function targetOf({ url = "" }: Pick<IncomingMessage, "url">): {
  host?: string;
  path: string;
  search: string;
} {
  const [, host, path, search = ""] = /^(?:https?:\/\/([^/?]*))?([^?]*)(.*)/is.exec(url) ?? [];
  return { host, path: path || "/", search };
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Digests have one length, so the comparison gives away neither the token nor its length. */
function bearsToken(authorization: string | undefined, tokenDigest: Buffer): boolean {
  const offered = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  return offered !== undefined && timingSafeEqual(digest(offered), tokenDigest);
}

/**
 * The address is not enough. A proxy on this machine also calls from loopback, and so does a web page
 * whose domain has been pointed at 127.0.0.1.
 */
function isDirectLoopback(request: IncomingMessage): boolean {
  const { socket, headers } = request;
  const { host } = targetOf(request);
  if (!isLoopbackAddress(socket.remoteAddress) || !isLoopbackHost(headers.host)) return false;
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

/** Lets pages on loopback and on `origins` read answers. Credentials are never allowed. */
export function allowOrigins(
  origins: readonly string[],
  { method, headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const { origin } = headers;
  // The answer to a POST is not cached, so it need not say what it depends on.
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
