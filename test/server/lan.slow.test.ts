// In a network namespace of its own, so that the server is open to no real network.
import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { startCommand } from "../support/process.js";

const WIFI = `ip link add wlan0 type veth peer name docker0
  ip address add 192.168.1.23/24 dev wlan0; ip link set wlan0 up
  ip address add 172.17.0.1/16 dev docker0; ip link set docker0 up`;

const ASK = `const [url, token] = process.argv.slice(1);
  fetch(url + "graphql?query={canEdit,lanUrls}", { headers: { authorization: "Bearer " + token } })
    .then((response) => response.text()).then(console.log)`;

async function serveOnLan(network, env = {}) {
  const setUp = `ip link set lo up\n${network}\nexec "$@"`;
  const { child, output, ended } = startCommand(["serve", "--lan"], {
    env,
    prefix: ["unshare", "--map-root-user", "--net", "sh", "-ec", setUp, "sh"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  await vi.waitFor(() => expect(output.stdout, output.stderr).toContain("#token="), 60_000);

  const inside = ["--target", String(child.pid), "--user", "--net", "--preserve-credentials"];
  const ask = (url, token = "") =>
    JSON.parse(execFileSync("nsenter", [...inside, process.execPath, "-e", ASK, url, token])).data;
  const [link] = /http\S+#\S+/.exec(output.stdout);
  const token = new URLSearchParams(new URL(link).hash.slice(1)).get("token");
  return { printed: output.stdout, token, ask, stop: () => child.kill() && ended };
}

test("pupils get in at the printed address, and only the teacher's link may edit", async () => {
  const { printed, token, ask, stop } = await serveOnLan(WIFI);
  const url = "http://192.168.1.23:4000/";
  expect(printed).toContain(`  ${url}\n`);
  expect(printed).not.toContain("172.17.0.1");
  expect(ask(url)).toEqual({ canEdit: false, lanUrls: null });
  expect(ask(url, token)).toEqual({ canEdit: true, lanUrls: [url] });
  expect(ask("http://127.0.0.1:4000/")).toEqual({ canEdit: false, lanUrls: [url] });

  const { stderr: log } = await stop();
  expect(log).toContain("canEdit");
  expect(log).not.toContain(token);
});

test("with no network it says so, and the link carries any token that is set", async () => {
  const ADMIN_TOKEN = "signs+like&these#100%";
  const { printed, token, ask } = await serveOnLan("", { ADMIN_TOKEN });
  expect(printed).toMatch(/no local network.*还没有连上局域网/s);
  expect(token).toBe(ADMIN_TOKEN);
  expect(ask("http://127.0.0.1:4000/", token)).toEqual({ canEdit: true, lanUrls: [] });
});
