// Every statement needs a few settings. A direct connection is given them once, as it starts. A
// pooler such as PgBouncer refuses that, and may lend another connection for each transaction, so
// behind one every transaction begins by setting them for itself alone.
import { Socket } from "node:net";
import pg from "pg";
import { readUrl } from "./url.js";

const ABANDONED_TRANSACTION_MS = 30_000;
/** One slow statement, as during a checkpoint, must not end an import that has run for an hour. */
const BULK_GRACE_MS = 60_000;

export class Connector {
  readonly schema: string;
  /** The statement that gives one transaction the settings. */
  readonly setLocally: string;
  readonly #config: pg.ClientConfig;
  readonly #settings: readonly (readonly [name: string, value: string | number])[];

  // In rising order: an idle connection is closed, and a slow statement cancelled, before its
  // silence is taken for a dead server. By default that is after 3, 3.5 and 4 seconds.
  readonly #statementMs: number;
  readonly silenceMs: number;

  constructor(
    url: string,
    readonly timeoutMs: number,
    bulk = false,
  ) {
    const { connectionString, schema, ownOptions } = readUrl(url);
    this.schema = schema;
    const graceMs = bulk ? BULK_GRACE_MS : 0;
    this.#statementMs = Math.round((timeoutMs * 7) / 6) + graceMs;
    this.silenceMs = Math.round((timeoutMs * 8) / 6) + graceMs;
    this.#config = {
      connectionString,
      options: ownOptions,
      connectionTimeoutMillis: timeoutMs,
      fallback_application_name: "chengdu-mahjong",
    };
    this.#settings = [
      ["search_path", `"${schema}"`],
      // The driver reads dates in this style only.
      ["DateStyle", "ISO"],
      ["statement_timeout", this.#statementMs],
      ["idle_in_transaction_session_timeout", ABANDONED_TRANSACTION_MS],
    ];
    const calls = this.#settings.map(([name, value]) => `set_config('${name}', '${value}', true)`);
    this.setLocally = `SELECT ${calls.join()}`;
  }

  poolConfig(size: number, isPooled: boolean): pg.PoolConfig {
    const ours = isPooled ? [] : this.#settings.map(([name, value]) => `-c ${name}=${value}`);
    return {
      ...this.#config,
      options: [this.#config.options, ...ours].join(" ").trim(),
      max: size,
      idleTimeoutMillis: this.timeoutMs,
      stream: () => socketWithTimeout(this.silenceMs),
    };
  }

  /** One transaction on a connection of its own, cut after `silenceMs` of silence. 0 is never. */
  async transaction<Result>(
    silenceMs: number,
    work: (client: pg.Client) => Promise<Result>,
  ): Promise<Result> {
    const client = new pg.Client({ ...this.#config, stream: () => socketWithTimeout(silenceMs) });
    // A lost connection also fails the query under way, which is where it is reported.
    client.on("error", () => {});
    try {
      await client.connect();
      await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${this.setLocally}`);
      const result = await work(client);
      await client.query("COMMIT");
      return result;
    } finally {
      await client.end();
    }
  }
}

/** A pooler makes up the process id that it greets a client with. */
export async function isBehindPooler(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

/** pg's own query timeout would hand the connection back with its transaction still open. */
function socketWithTimeout(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => socket.destroy());
}
