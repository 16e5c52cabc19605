// Who is asking, and what that allows.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.js";
import { isLoopbackAddress, isLoopbackHost, isLoopbackOrigin } from "./loopback.js";
import { Refusal } from "./refusal.js";

const FORWARDING_HEADER =
  /^(forwarded|via|x-forwarded.*|x-original-.*|.*(real|client|connecting)-ip)$/;

export interface Caller {
  readonly mayWrite: boolean;
  /** What the rate limit counts against. Absent for the admin and for direct local callers. */
  readonly client: string | undefined;
}

type AccessSettings = Pick<Settings, "ADMIN_TOKEN" | "TRUST_PROXY">;

export function callerIdentifier(
  { ADMIN_TOKEN, TRUST_PROXY }: AccessSettings,
  listensOnLoopback: boolean,
): (request: IncomingMessage) => Caller {
  const tokenDigest = ADMIN_TOKEN === undefined ? undefined : digest(ADMIN_TOKEN);
  return (request) => {
    const { authorization, origin } = request.headers;
    if (tokenDigest && bearsToken(authorization, tokenDigest)) {
      return { mayWrite: true, client: undefined };
    }
    const isLocal = isDirectLoopback(request) && (origin === undefined || isLoopbackOrigin(origin));
    return {
      mayWrite: isLocal && listensOnLoopback && !tokenDigest,
      client: isLocal ? undefined : clientOf(request, TRUST_PROXY),
    };
  };
}

export function unauthenticated({ ADMIN_TOKEN }: AccessSettings): Refusal {
  const howToSend = 'send it in the header "Authorization: Bearer <token>"';
  const [reason, message] = ADMIN_TOKEN
    ? ["TOKEN_REQUIRED", `This needs the server's ADMIN_TOKEN: ${howToSend}.`]
    : [
        "TOKEN_NOT_SET",
        `Only a direct local caller may do this. To allow others, start the server with ADMIN_TOKEN set to 16 or more characters, and ${howToSend}.`,
      ];
  const headers = { "WWW-Authenticate": "Bearer" };
  return new Refusal(401, "UNAUTHENTICATED", message, { reason, headers, spec: true });
}

/** What a request asks for. It has a `host` if it gives a whole URL, as it would to a proxy. */
export function targetOf({ url = "" }: IncomingMessage): {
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

/** A proxy on this machine also calls from loopback, as does a page whose name was rebound to it. */
function isDirectLoopback(request: IncomingMessage): boolean {
  const { socket, headers } = request;
  const { host } = targetOf(request);
  if (!isLoopbackAddress(socket.remoteAddress) || !isLoopbackHost(headers.host)) return false;
  if (host !== undefined && !isLoopbackHost(host)) return false;
  return !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
}

/** Each trusted proxy adds one address on the right. Those further left are the client's own word. */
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
