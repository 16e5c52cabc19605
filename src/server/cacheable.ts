import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";

/** A response that clients may keep: it carries an ETag, and is compressed once, when first asked. */
export class Cacheable {
  readonly #body: Buffer;
  readonly #headers: OutgoingHttpHeaders;
  readonly #tag: string;
  #gzipped: Buffer | undefined;

  constructor(body: Buffer, headers: OutgoingHttpHeaders) {
    this.#body = body;
    this.#tag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
    // The tag is weak because the plain and the compressed body share it.
    this.#headers = { ...headers, ETag: `W/${this.#tag}`, Vary: "Accept-Encoding" };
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
