import autocannon from "autocannon";
import { readyHands } from "./hands.js";
import type { Server } from "./processes.js";

const JSON_TYPE = { "content-type": "application/json" };

export const WAITS = "query ($hand: String!) { waits(hand: $hand) { count tiles } }";
export const SAVE =
  "mutation ($input: SavePuzzleInput!) { savePuzzle(input: $input) { created puzzle { id } } }";

export function bodyOf(query: string, variables?: object): string {
  return JSON.stringify({ query, variables });
}

export function waitsBodies(): string[] {
  return readyHands(16_000).map((hand) => bodyOf(WAITS, { hand }));
}

/** Ready hands, no two the same. */
export function distinctHands(count: number, seed: number): string[] {
  return [...new Set(readyHands(2 * count, seed))].slice(0, count);
}

export function post({ url }: Server, body: string, headers: object = {}): Promise<Response> {
  return fetch(url, { method: "POST", headers: { ...JSON_TYPE, ...headers }, body });
}

/** The response's text. Throws if it holds an error. */
export async function ask(server: Server, body: string): Promise<string> {
  const text = await (await post(server, body)).text();
  if (text.includes('"errors"')) throw new Error(text.slice(0, 500));
  return text;
}

interface Load {
  readonly connections: number;
  /** Divided among the connections. Each cycles through its share. */
  readonly bodies: readonly string[];
  /** If absent, every body is sent once. */
  readonly seconds?: number;
  readonly headers?: object;
}

interface Throughput {
  readonly perSecond: number;
  readonly perCpuSecond: number;
  readonly latencies: number[];
}

/** Each connection sends its next request once it has the previous response. */
export async function applyLoad(
  server: Server,
  { connections, bodies, seconds, headers }: Load,
): Promise<Throughput> {
  const latencies: number[] = [];
  const share = Math.floor(bodies.length / connections);
  const unsent = bodies.map((body) => ({ body }));
  const before = await server.usage();
  const run = autocannon({
    url: server.url,
    method: "POST",
    headers: { ...JSON_TYPE, ...headers },
    connections,
    ...(seconds ? { duration: seconds } : { amount: share * connections }),
    setupClient: (client: { setRequests(requests: object[]): void }) =>
      client.setRequests(unsent.splice(0, share)),
    verifyBody: (body: string) => body.startsWith('{"data":{') && !body.includes('"errors"'),
  });
  const start = performance.now();
  let end = start;
  run.on("response", (_client: unknown, _status: number, _bytes: number, milliseconds: number) => {
    latencies.push(milliseconds);
    end = performance.now();
  });
  const { errors, mismatches } = await run;
  if (errors + mismatches > 0)
    throw new Error(`${errors + mismatches} requests to ${server.url} failed.`);
  const cpuSeconds = (await server.usage()).cpuSeconds - before.cpuSeconds;
  return {
    perSecond: (1000 * latencies.length) / (end - start),
    perCpuSecond: latencies.length / cpuSeconds,
    latencies,
  };
}
