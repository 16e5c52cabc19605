// Everything that is not GraphQL: the page, GraphiQL, pictures of tiles, and the health checks.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import type { Database } from "../db/database.js";
import { isUnavailable } from "../db/errors.js";
import { pictureOf, tilePictureOf } from "../picture/picture.js";
import { targetOf } from "./caller.js";
import { EXAMPLES, TOKEN_HEADER } from "./graphql/examples.js";

/** Answers a GET or HEAD request for one path. */
export type Route = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

const BUILT_PAGE = new URL("../../dist/web/", import.meta.url);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const WEEK_IN_SECONDS = 7 * 24 * 60 * 60;

export function routesOf(db: Database): Map<string, Route> {
  return new Map([
    ["/", withFinalSlash(fileRoute("index.html", "text/html"))],
    ...builtFiles(".js", "text/javascript"),
    ...builtFiles(".css", "text/css"),
    // Browsers ask for the icon again whenever the address changes, which is at every tap.
    ["/icon.svg", fileRoute("icon.svg", "image/svg+xml", "max-age=86400")],
    ["/graphql", loadedOnce(graphiql)],
    ["/hand.svg", pictureRoute(pictureOf)],
    ["/tile.svg", pictureRoute(tilePictureOf)],
    ["/health", (_, response) => report(response, 200, { status: "ok" })],
    ["/ready", readyRoute(db)],
  ]);
}

/** The build chooses their names. The API runs without them. */
function builtFiles(extension: string, type: string): [string, Route][] {
  return (existsSync(BUILT_PAGE) ? readdirSync(BUILT_PAGE) : [])
    .filter((name) => name.endsWith(extension))
    .map((name) => [`/${name}`, fileRoute(name, type)]);
}

/** Loads its content when it is first asked for. */
function loadedOnce(load: () => Promise<Cacheable>): Route {
  let content: Promise<Cacheable> | undefined;
  return async (request, response) => {
    content ??= load().catch((error: unknown) => {
      content = undefined;
      throw error;
    });
    (await content).send(request, response);
  };
}

/** By default a file is checked on every visit, so an old page never meets an upgraded server. */
function fileRoute(name: string, type: string, caching = "no-cache"): Route {
  return loadedOnce(
    async () =>
      new Cacheable(await readFile(new URL(name, BUILT_PAGE)), {
        "Content-Type": `${type}; charset=utf-8`,
        "Cache-Control": caching,
        "Content-Security-Policy": CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "same-origin",
      }),
  );
}

/** The page's addresses are relative, so under a prefix `/mahjong` must become `/mahjong/`. */
function withFinalSlash(route: Route): Route {
  return (request: IncomingMessage & { originalUrl?: string }, response) => {
    const { path, search } = targetOf({ url: request.originalUrl ?? request.url });
    if (path.endsWith("/")) return route(request, response);
    response.writeHead(302, { Location: `./${path.split("/").at(-1)}/${search}` }).end();
  };
}

/** GraphiQL animates a tab as it takes the focus, which moves it from under its first click. */
const STEADY_TABS = "<style>.graphiql-tab { transform: none !important }</style>";

/** GraphiQL with nothing from a CDN, which makes it 9 MB. */
async function graphiql(): Promise<Cacheable> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const html = renderGraphiQL({
    title: "chengdu-mahjong",
    defaultTabs: EXAMPLES.map((query) => ({ query })),
    defaultHeaders: TOKEN_HEADER,
    // It would keep the admin token in the browser's storage.
    shouldPersistHeaders: false,
  });
  return new Cacheable(Buffer.from(html.replace("</head>", `${STEADY_TABS}</head>`)), {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    // In another site's frame, a visitor could be led to run a mutation as a local caller.
    "Content-Security-Policy": "frame-ancestors 'none'",
  });
}

/** The address alone decides the picture, so anyone may cache or embed it. */
function pictureRoute(draw: typeof pictureOf): Route {
  return (request, response) => {
    const picture = draw(Object.fromEntries(new URLSearchParams(targetOf(request).search)));
    if ("fault" in picture) {
      response.writeHead(400, { "Content-Type": "text/plain; charset=utf-8" });
      response.end(`${picture.fault}\n`);
      return;
    }
    new Cacheable(Buffer.from(picture.svg), {
      "Content-Type": "image/svg+xml; charset=utf-8",
      "Cache-Control": `public, max-age=${WEEK_IN_SECONDS}`,
      "Content-Security-Policy": "default-src 'none'",
      "Cross-Origin-Resource-Policy": "cross-origin",
    }).send(request, response);
  };
}

function readyRoute(db: Database): Route {
  return async (_, response) => {
    try {
      await db.checkReadable();
      report(response, 200, { status: "ok" });
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      report(response, 503, { status: "unavailable", message: error.message });
    }
  };
}

function report(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

/** A response that clients may keep: it carries an ETag, and is compressed once, when first asked. */
class Cacheable {
  readonly #body: Buffer;
  readonly #headers: OutgoingHttpHeaders;
  readonly #tag: string;
  #gzipped: Buffer | undefined;

  constructor(body: Buffer, headers: OutgoingHttpHeaders) {
    this.#body = body;
    this.#tag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
    // The tag is weak because the plain and the compressed body share it.
    this.#headers = { ...headers, ETag: `W/${this.#tag}`, Vary: "Origin, Accept-Encoding" };
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    if (request.headers["if-none-match"]?.includes(this.#tag)) {
      response.writeHead(304, this.#headers).end();
    } else if (acceptsGzip(request)) {
      this.#gzipped ??= gzipSync(this.#body);
      this.#write(response, this.#gzipped, { "Content-Encoding": "gzip" });
    } else {
      this.#write(response, this.#body, {});
    }
  }

  #write(response: ServerResponse, body: Buffer, encoding: OutgoingHttpHeaders): void {
    response.writeHead(200, { ...this.#headers, ...encoding, "Content-Length": body.length });
    response.end(body);
  }
}

function acceptsGzip(request: IncomingMessage): boolean {
  const offer = /\bgzip\s*(?:;\s*q=([\d.]+))?/i.exec(request.headers["accept-encoding"] ?? "");
  return offer !== null && Number(offer[1] ?? 1) > 0;
}
