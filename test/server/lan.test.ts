import { expect, test } from "vitest";
import { forLan, lanAddresses } from "../../src/server/lan.js";
import { readSettings } from "../../src/settings.js";
import { startTestServer } from "../support/server.js";

const NO_MAC = "00:00:00:00:00:00";

test.each([
  [
    "Linux",
    [
      ["docker0", "172.17.0.1"],
      ["br-3f2a9c0d41be", "172.18.0.1"],
      ["virbr0", "192.168.122.1"],
      ["enp3s0", "10.1.2.3"],
      ["tailscale0", "100.101.1.2", NO_MAC],
      ["office", "10.8.0.6", NO_MAC],
      ["wlp2s0", "192.168.1.23"],
    ],
    ["192.168.1.23", "10.1.2.3"],
  ],
  [
    "macOS",
    [
      ["bridge100", "192.168.64.1"],
      ["utun4", "198.18.0.1", NO_MAC],
      ["en5", "169.254.7.7"],
      ["en7", "172.20.10.2"],
    ],
    ["172.20.10.2", "192.168.64.1"],
  ],
  [
    "Windows",
    [
      ["vEthernet (WSL (Hyper-V firewall))", "172.21.64.1"],
      ["vEthernet (Default Switch)", "172.30.16.1"],
      ["VMware Network Adapter VMnet8", "192.168.80.1"],
      ["以太网 2", "192.168.56.1", "0a:00:27:00:00:0c"],
      ["以太网 3", "10.8.0.6", "00:ff:3a:11:22:33"],
      ["Clash", "198.18.0.1"],
      ["本地连接* 10", "192.168.137.1"],
      ["vEthernet (External)", "10.1.2.3"],
      ["WLAN", "100.64.3.9"],
    ],
    ["100.64.3.9", "10.1.2.3", "192.168.137.1"],
  ],
  ["a machine with only virtual networks", [["docker0", "172.17.0.1"]], []],
])("pupils are given the real networks of %s, Wi-Fi first", (_, adapters, expected) => {
  const interfaces = adapters.map(([name, address, mac = "7c:b2:7d:7d:d5:8e"]) => [
    name,
    [
      { family: "IPv6", address: "2400:dd01::7", mac, internal: false },
      { family: "IPv4", address, mac, internal: false },
    ],
  ]);
  expect(lanAddresses(Object.fromEntries(interfaces))).toEqual(expected);
});

test("--lan makes a new token each time, and keeps a token or a network that was chosen", () => {
  const [first, second] = ["localhost", "::1"].map((HOST) => forLan(readSettings({ HOST })));
  expect([first.HOST, second.HOST]).toEqual(["0.0.0.0", "0.0.0.0"]);
  expect(first.ADMIN_TOKEN).not.toBe(second.ADMIN_TOKEN);
  const chosen = { HOST: "192.168.1.23", ADMIN_TOKEN: "the-teacher's-own-token" };
  expect(forLan(readSettings(chosen))).toMatchObject(chosen);
});

test("without --lan, not even the admin is told of the server's networks", async () => {
  const server = await startTestServer();
  expect(await server.data("{ canEdit lanUrls }")).toEqual({ canEdit: true, lanUrls: null });
});
