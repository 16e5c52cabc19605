import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { clientOf } from "../support/client.js";
import { temporaryFolder } from "../support/database.js";

/** A newcomer's shell: without what `npm run` and vitest pass down from this checkout. */
export const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(nodedir|registry))|NODE_ENV$|DATABASE_URL$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
  PORT: "0",
};

/** The first shell block under a heading of docs/install.md. */
export function documented(heading) {
  const [, section] = readFileSync("docs/install.md", "utf8").split(`# ${heading}\n`);
  return /```sh\n(.*?)\n```/s.exec(section)[1];
}

export async function run(cwd, script, env = {}) {
  const options = { cwd, env: { ...environment, ...env } };
  return (await promisify(execFile)("bash", ["-ec", script], options)).stdout;
}

/** Runs a script that ends by starting the server, which is stopped with the test. */
export async function serve(cwd, script, env = {}) {
  const child = spawn("bash", ["-ec", script], {
    cwd,
    env: { ...environment, ...env },
    detached: true,
  });
  const ended = once(child, "close");
  let printed = "";
  const port = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        printed += text;
        const address = /http:\/\/\S+:(\d+)\/graphql/.exec(printed);
        if (address) resolve(address[1]);
      });
    }
    ended.then(() => reject(new Error(`The server ended: ${printed}`)));
  });
  onTestFinished(async () => {
    process.kill(-child.pid, "SIGTERM");
    await ended;
  });
  return clientOf(`http://127.0.0.1:${port}`);
}

/**
 * Lets later installs find this one's SQLite binary, as if downloaded, to save minutes of compiling
 * each. It is the install script that looks for it, so a blocked script still leaves no driver.
 */
export async function shareDriverOf(project) {
  const driver = join(project, "node_modules/better-sqlite3");
  const { version } = JSON.parse(readFileSync(join(driver, "package.json"), "utf8"));
  const { platform, arch, versions } = process;
  const folder = join(temporaryFolder(), "prebuilds");
  mkdirSync(folder);
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  await run(driver, 'tar czf "$FILE" build/Release/better_sqlite3.node', {
    FILE: join(folder, name),
  });
  environment.npm_config_better_sqlite3_local_prebuilds = folder;
}
