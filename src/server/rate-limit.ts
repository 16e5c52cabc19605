import { LRUCache } from "lru-cache";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal.js";

const WINDOW_SECONDS = 60;
const MAX_CLIENTS = 50_000;

/** Points per client per minute, counted in this process. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;
  /** The library keeps every client until its window ends. This drops the longest silent first. */
  readonly #clients = new LRUCache<string, true>({
    max: MAX_CLIENTS,
    noDisposeOnSet: true,
    dispose: (_, client) => void this.#limiter.delete(client),
  });

  constructor(points: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
  }

  async charge(client: string, cost: number): Promise<void> {
    this.#clients.set(client, true);
    await this.#limiter
      .consume(client, Math.ceil(cost))
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        throw new Refusal(429, "RATE_LIMITED", `Too many requests. Try again in ${seconds} s.`, {
          headers: { "Retry-After": String(seconds) },
        });
      });
  }
}
