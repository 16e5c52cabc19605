// A private PostgreSQL on loopback, from the programs that are installed on this machine.
import { execFileSync, spawn } from "node:child_process";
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

export async function startCluster({ withTls = false, logStatements = false } = {}) {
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
  const tls = withTls ? makeCertificate(folder) : "";
  const log = logStatements ? "-c log_statement=all" : "";
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder} ${tls} ${log}`;
  const pidFile = join(folder, "data/postmaster.pid");
  const cluster = {
    /** It holds the socket, the file `log` and, with TLS, certificate.pem. */
    folder,
    port,
    url: `postgresql://mahjong:${PASSWORD}@127.0.0.1:${port}/postgres`,
    start: () => run("pg_ctl", "start", "--wait", "--log=log", "-o", options),
    /** As a power cut would. */
    crash: () => run("pg_ctl", "stop", "--wait", "--mode=immediate"),
    /** Makes the server hang, and returns a function that lets it go on. */
    freeze() {
      const parent = readFileSync(pidFile, "utf8").split("\n")[0];
      // The parent stops first and goes on last, so that it reaps no child before its signal.
      process.kill(Number(parent), "SIGSTOP");
      const children = execFileSync("pgrep", ["-P", parent], { encoding: "utf8" })
        .trim()
        .split("\n");
      for (const child of children) process.kill(Number(child), "SIGSTOP");
      return () => {
        for (const pid of [...children, parent]) process.kill(Number(pid), "SIGCONT");
      };
    },
    remove() {
      if (existsSync(pidFile)) cluster.crash();
      rmSync(folder, { recursive: true });
    },
  };
  cluster.start();
  return cluster;
}

/** A self-signed certificate for 127.0.0.1. Returns the server's options that use it. */
function makeCertificate(folder) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost
    -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout key.pem -out certificate.pem`;
  execFileSync("openssl", request.split(/\s+/), { ...NOBODY, cwd: folder, stdio: "pipe" });
  return `-c ssl=on -c ssl_cert_file=${folder}/certificate.pem -c ssl_key_file=${folder}/key.pem`;
}

/** PgBouncer before a cluster, with Debian's settings apart from its address and the given ones. */
export async function startPgBouncer(cluster, settings = "") {
  const port = await freePort();
  const file = join(cluster.folder, `pgbouncer-${port}.ini`);
  writeFileSync(`${file}.users`, `"mahjong" "${PASSWORD}"\n`);
  const lines = [
    "[databases]",
    `postgres = host=127.0.0.1 port=${cluster.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    `unix_socket_dir = ${cluster.folder}`,
    "auth_type = md5",
    `auth_file = ${file}.users`,
    settings,
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("pgbouncer", [file], { ...NOBODY, env, stdio: ["ignore", "ignore", "pipe"] });
  await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    child.on("error", reject).on("close", () => reject(new Error(`PgBouncer ended: ${log}`)));
  });
  return {
    url: cluster.url.replace(`:${cluster.port}/`, `:${port}/`),
    stop: () => child.kill("SIGKILL"),
  };
}
