import type { ServerResponse } from "node:http";
import type { Archive } from "../archive/archive.js";
import { isUnavailable } from "../archive/errors.js";
import type { Route } from "./route.js";

/** The process is up, whatever the state of the database. */
export const healthRoute: Route = (_, response) => report(response, 200, { status: "ok" });

export function readyRoute(archive: Archive): Route {
  return async (_, response) => {
    try {
      await archive.checkReadable();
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
