// A private PostgreSQL on loopback, from the programs that are installed on this machine.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PASSWORD = "never-print-this-password";
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** Debian keeps the server's programs off PATH. */
export function findPostgres() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian)
    ? readdirSync(debian).sort((a, b) => Number(b) - Number(a))
    : [];
  const folders = [
    ...versions.map((version) => join(debian, version, "bin")),
    ...process.env.PATH.split(":"),
  ];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startCluster() {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is not installed: initdb was not found.");
  const folder = mkdtempSync(join(tmpdir(), "chengdu-mahjong-postgres-"));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  writeFileSync(join(folder, "password"), PASSWORD);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", "data", ...args], {
      ...NOBODY,
      cwd: folder,
      stdio: "pipe",
    });

  // A language's collation, as most sites have, so that a query which leans on it shows.
  const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
  run(
    "initdb",
    "--username=mahjong",
    "--pwfile=password",
    "--auth=scram-sha-256",
    "--no-sync",
    ...locale,
  );
  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const pidFile = join(folder, "data/postmaster.pid");
  const cluster = {
    url: `postgresql://mahjong:${PASSWORD}@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "start", "--wait", "--log=log", "-o", options),
    /** As a power cut would. */
    crash: () => run("pg_ctl", "stop", "--wait", "--mode=immediate"),
    /** Sends the server and each of its children a signal, such as SIGSTOP. */
    signal(name) {
      const parent = readFileSync(pidFile, "utf8").split("\n")[0];
      process.kill(Number(parent), name);
      const children = execFileSync("pgrep", ["-P", parent], { encoding: "utf8" })
        .trim()
        .split("\n");
      for (const child of children) process.kill(Number(child), name);
    },
    remove() {
      if (existsSync(pidFile)) cluster.crash();
      rmSync(folder, { recursive: true });
    },
  };
  cluster.start();
  return cluster;
}
