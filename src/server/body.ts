// Yoga's own size limit pipes every body through a stream, which is much of a small request's cost.
import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { LIMITS, limitExceeded } from "./limits.js";
import { Refusal } from "./refusal.js";

/** The rest of a body that is too large is read and dropped, so that its sender hears the refusal. */
export function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > LIMITS.BODY.max) throw limitExceeded("BODY");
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
    request.on("end", () => {
      const bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      if (!isUtf8(bytes)) return reject(new Refusal(400, "BAD_REQUEST", "The body must be UTF-8."));
      const text = bytes.toString();
      resolve(text.startsWith("\uFEFF") ? text.slice(1) : text);
    });
  });
}
