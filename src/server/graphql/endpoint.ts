// /graphql: reads the body, hands the request to Yoga, and sends Yoga's response.
import { isUtf8 } from "node:buffer";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createYoga, type Plugin } from "graphql-yoga";
import type { Advisers } from "../../advisers/advisers.js";
import type { SharedContext } from "../../schema/context.js";
import { schema as unmetered } from "../../schema/index.js";
import { targetOf } from "../caller.js";
import { Refusal } from "../errors.js";
import type { Exchange } from "../exchange.js";
import { CHARGES, LIMITS, limitExceeded } from "../limits.js";
import type { Logger } from "../log.js";
import { metered } from "./meter.js";
import { usePersistedQueries } from "./persisted-queries.js";
import { QueryCache, type ServerContext, useGuards, useResponses } from "./plugins.js";
import { UnreadResponses } from "./response-size.js";
import { solverShortcut } from "./shortcut.js";

interface Endpoint {
  respond(request: IncomingMessage, response: ServerResponse, exchange: Exchange): Promise<void>;
  close(): Promise<void>;
}

const schema = metered(unmetered);
const ignore = (): undefined => {};

export function graphqlEndpoint(
  context: SharedContext,
  advisers: Advisers,
  plugins: readonly Plugin[],
  log: Logger,
): Endpoint {
  const cache = new QueryCache();
  const yoga = createYoga<
    ServerContext & { req: IncomingMessage; res: ServerResponse },
    SharedContext
  >({
    schema,
    context,
    batching: { limit: LIMITS.BATCH.max },
    plugins: [
      usePersistedQueries(),
      useGuards(cache, advisers, log),
      ...plugins,
      useResponses(log),
    ],
    parserAndValidationCache: {
      documentCache: cache.documents,
      errorCache: { get: ignore, set: ignore },
    },
    logging: {
      debug: ignore,
      info: ignore,
      warn: ignore,
      error: (err) => log.error({ err }, "unexpected error"),
    },
    maskedErrors: { isDev: false },
    // These are done in front of Yoga, or not wanted.
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
    maxRequestBodySize: false,
  });
  const shortcut = plugins.length === 0 ? solverShortcut(cache, context) : undefined;
  const unread = new UnreadResponses();

  return {
    async respond(request, response, exchange) {
      const { method } = request;
      const accept = request.headers.accept ?? "*/*";
      const body = method === "POST" ? await readJson(request) : undefined;
      if (body) {
        await exchange.charge(body.length * CHARGES.bodyCharacter);
        exchange.usage.paidCharacters = body.length;
        const quick = await shortcut?.(body, accept, exchange);
        if (quick) {
          response.statusCode = quick.status;
          response.setHeader("Content-Type", `${quick.type}; charset=utf-8`);
          response.end(quick.text);
          return unread.watch(response);
        }
      }
      const url = `http://localhost/graphql${targetOf(request).search}`;
      // HTTP/2's pseudo-headers, such as `:path`, are not valid in a Fetch request.
      const given = Object.entries(request.headers).filter(([name]) => !name.startsWith(":"));
      const headers = {
        ...Object.fromEntries(given),
        accept,
        "content-type": "application/json",
      };
      const serverContext = { exchange, req: request, res: response };
      await send(await yoga.fetch(url, { method, headers, body }, serverContext), response);
      unread.watch(response);
    },
    close: async () => yoga.dispose(),
  };
}

async function readJson(request: IncomingMessage): Promise<string> {
  // A page on any site can post a form without asking first, but not JSON.
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new Refusal(415, "BAD_REQUEST", 'Post JSON, with "Content-Type: application/json".');
  }
  if (Number(request.headers["content-length"]) > LIMITS.BODY.max) throw limitExceeded("BODY");
  const bytes = request.readableEnded ? bytesReadBefore(request) : await readBytes(request);
  if (!isUtf8(bytes)) throw new Refusal(400, "BAD_REQUEST", "The body must be UTF-8.");
  return bytes.toString().replace(/^\uFEFF/, "");
}

/** The rest of a body that is too large is read and dropped, so that its sender hears the refusal. */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const collect = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= LIMITS.BODY.max) return;
      chunks.length = 0;
      request.off("data", collect);
      reject(limitExceeded("BODY"));
    };
    request.on("data", collect);
    request.on("error", () => reject(new Refusal(400, "BAD_REQUEST", "The body was cut short.")));
    request.on("end", () => resolve(Buffer.concat(chunks)));
  });
}

/** A framework in front, such as Express, may have read the body and left it on the request. */
function bytesReadBefore({ body }: IncomingMessage & { body?: unknown }): Buffer {
  if (body === undefined)
    throw new Error(
      "The body was read and not left in request.body. Mount the handler before the body is parsed, as docs/api.md shows.",
    );
  const bytes = Buffer.isBuffer(body)
    ? body
    : Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
  if (bytes.length > LIMITS.BODY.max) throw limitExceeded("BODY");
  return bytes;
}

async function send(result: Response, response: ServerResponse): Promise<void> {
  const bytes = Buffer.from(await result.arrayBuffer());
  response.statusCode = result.status;
  for (const [name, value] of result.headers) {
    if (name !== "set-cookie") response.setHeader(name, value);
  }
  for (const cookie of result.headers.getSetCookie()) response.appendHeader("Set-Cookie", cookie);
  response.end(bytes);
}
