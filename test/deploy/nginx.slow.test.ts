import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { startTestProcess } from "../support/process.js";

const NAME = "mahjong.example";
const TOKEN = "0123456789abcdef0123";
const WAITS = { query: `{ waits(hand: "${EXERCISE}") { tiles } }` };
const SAVING = { query: SAVE, variables: { input: { hand: EXERCISE } } };

async function freePort() {
  const server = http.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** deploy/nginx.conf before a real server, with only its ports and the certificate's folder changed. */
async function startSite(env) {
  const { url } = await startTestProcess({ TRUST_PROXY: "1", ...env });
  const folder = temporaryFolder();
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const [plainPort, port] = await Promise.all([freePort(), freePort()]);
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:4000", url)
    .replaceAll(`/etc/letsencrypt/live/${NAME}`, folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths}\n${site}}`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  await once(nginx, "spawn");
  onTestFinished(() => void nginx.kill("SIGKILL"));

  const ca = readFileSync(join(folder, "fullchain.pem"));
  const send = async (path, { body, headers, protocol = https, ...options } = {}) => {
    const request = protocol.request({
      ...{ host: "127.0.0.1", port, path, ca, servername: NAME, agent: false },
      method: body ? "POST" : "GET",
      headers: { host: NAME, "content-type": "application/json", ...headers },
      ...options,
    });
    const [response] = await once(request.end(JSON.stringify(body)), "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
  await vi.waitFor(() => send("/health"), 15_000);
  return { send, plainPort };
}

test("the site serves the page and the API over TLS, and takes the token", async () => {
  const { send, plainPort } = await startSite({ ADMIN_TOKEN: TOKEN });
  const redirect = await send("/?a=1", { protocol: http, port: plainPort });
  expect([redirect.status, redirect.headers.location]).toEqual([308, `https://${NAME}/?a=1`]);
  for (const path of [
    "/",
    "/page.js",
    "/ready",
    `/graphql?query={__typename}&a=${"a".repeat(12_000)}`,
  ]) {
    expect((await send(path)).status).toBe(200);
  }

  const origin = `https://${NAME}`;
  expect((await send("/graphql", { body: WAITS, headers: { origin } })).text).toContain('["7T"]');
  expect((await send("/graphql", { body: SAVING })).text).toContain("TOKEN_REQUIRED");
  const headers = { origin, authorization: `Bearer ${TOKEN}` };
  expect((await send("/graphql", { body: SAVING, headers })).text).toContain('"created":true');

  const tooLong = { ...WAITS, variables: { padding: "a".repeat(1_100_000) } };
  expect((await send("/graphql", { body: tooLong })).text).toContain("LIMIT_EXCEEDED");
});

test("without a token, a visitor is not taken for a local caller", async () => {
  const { send } = await startSite({});
  const answer = await send("/graphql", { body: SAVING, headers: { host: "localhost" } });
  expect(answer.text).toContain("TOKEN_NOT_SET");
});

test("the rate limit counts a visitor's real address", async () => {
  const { send } = await startSite({ RATE_LIMIT: "10000" });
  const statuses = [];
  for (let i = 0; i < 8; i++) {
    const headers = { "x-forwarded-for": `192.0.2.${i}` };
    statuses.push((await send("/graphql", { body: WAITS, headers })).status);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
  expect((await send("/graphql", { body: WAITS, localAddress: "127.0.0.2" })).status).toBe(200);
});
