import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";
import type { Exchange } from "./exchange.js";
import type { Route } from "./routes.js";

/** Every label's value comes from a fixed set of ours, so no client can add a series. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: "mahjong_request_seconds",
    help: "Time taken to answer an HTTP request.",
    labelNames: ["route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 1, 5],
    registers: [this.#registry],
  });
  readonly #errors = new Counter({
    name: "mahjong_errors_total",
    help: "Requests that were answered with an error, by the code of their first.",
    labelNames: ["code"],
    registers: [this.#registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  record({ route, code }: Exchange, status: number, milliseconds: number): void {
    this.#requests.observe({ route, status }, milliseconds / 1000);
    if (code) this.#errors.inc({ code });
  }

  readonly route: Route = async (_, response) => {
    const text = await this.#registry.metrics();
    response.writeHead(200, { "Content-Type": this.#registry.contentType }).end(text);
  };
}
