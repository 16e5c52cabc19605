import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { clientOf } from "./client.js";
import { freshDatabaseUrl, temporaryFolder } from "./database.js";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The built command, in an empty folder and with only the given settings. */
export function startCommand(
  args,
  { env = {}, cwd = temporaryFolder(), prefix = [], command = COMMAND, ...options } = {},
) {
  const [program, ...rest] = [...prefix, process.execPath, command, ...args];
  const child = spawn(program, rest, {
    env: { PATH: process.env.PATH, ...env },
    cwd,
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A command may end without reading its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

export function runCommand(args, { input = "", ...options } = {}) {
  const { child, ended } = startCommand(args, options);
  child.stdin.end(input);
  return ended;
}

export async function startServerProcess(env = {}, options = {}) {
  const { child, output, ended } = startCommand(["serve"], {
    env: { PORT: "0", DATABASE_URL: freshDatabaseUrl(), ...env },
    ...options,
  });
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const port = /http:\/\/\S+:(\d+)\/graphql/.exec(output.stdout)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    ended.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { ...clientOf(url), child, output, stop };
}

/** Killed when the test ends, if it still runs. */
export async function startTestProcess(env = {}, options = {}) {
  const server = await startServerProcess(env, options);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}
