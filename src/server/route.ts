import type { IncomingMessage, ServerResponse } from "node:http";

/** Answers a GET or HEAD request for one path. */
export type Route = (
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
) => void | Promise<void>;
