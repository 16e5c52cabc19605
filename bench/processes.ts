// Runs the product, or a peer, in a process of its own that reports what it has used.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/** Has a process write its peak memory, in kilobytes, to descriptor 3 as it ends. */
export const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const REPORT_USAGE = `data:text/javascript,process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, megabytes: process.memoryUsage.rss() / 2 ** 20 });
}); process.channel.unref();`;

type Environment = Record<string, string>;

export interface Server {
  /** Of /graphql. */
  readonly url: string;
  usage(): Promise<{ cpuSeconds: number; megabytes: number }>;
  stop(): Promise<void>;
}

const scratch = mkdtempSync(join(tmpdir(), "chengdu-mahjong-bench-"));
const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true });
});

/** A new path that is removed when the benchmark ends. */
export function scratchFile(name: string): string {
  return join(mkdtempSync(join(scratch, "file-")), name);
}

function environmentWith(settings: Environment): Environment {
  return { PATH: process.env.PATH ?? "", NODE_ENV: "production", ...settings };
}

/** Its log goes to a file, as on a real server. */
export async function startNode(
  args: readonly string[],
  settings: Environment = {},
): Promise<Server> {
  const log = openSync(scratchFile("log"), "w");
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, ...args], {
    cwd: scratch,
    env: environmentWith(settings),
    stdio: ["ignore", "pipe", log, "ipc"],
  });
  closeSync(log);
  running.add(child);
  const ended = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), ended]);
  const url = /http:\S+graphql/.exec(String(output))?.[0];
  if (!url) throw new Error(`node ${args.join(" ")} did not start.`);
  return {
    url,
    async usage() {
      child.send("usage");
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.kill();
      await ended;
    },
  };
}

/** With every default, guards and request log included, on a new SQLite file unless told otherwise. */
export function startProduct(settings: Environment = {}): Promise<Server> {
  return startNode([COMMAND, "serve"], {
    PORT: "0",
    DATABASE_URL: `file:${scratchFile("puzzles.db")}`,
    ...settings,
  });
}

export async function timeCommand(
  args: readonly string[],
  DATABASE_URL: string,
): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, COMMAND, ...args], {
    cwd: scratch,
    env: environmentWith({ DATABASE_URL }),
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const [[status], complaints, kilobytes] = await Promise.all([
    once(child, "exit"),
    text(child.stdio[2] as NodeJS.ReadableStream),
    text(child.stdio[3] as NodeJS.ReadableStream),
  ]);
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${complaints}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(kilobytes) / 1024 };
}
