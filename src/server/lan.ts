// `serve --lan`: the settings that let a class in, and the addresses at which it finds this machine.
import { randomBytes } from "node:crypto";
import type { NetworkInterfaceInfo } from "node:os";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.js";
import { isLoopbackAddress } from "./caller.js";

export interface LanSettings extends Settings {
  readonly ADMIN_TOKEN: string;
  readonly isLan: true;
}

/** A `HOST` that other machines can reach is kept, so that it can choose one network. */
export function forLan(settings: Settings): LanSettings {
  const { HOST, ADMIN_TOKEN = randomBytes(12).toString("hex") } = settings;
  const isLoopback = HOST.toLowerCase() === "localhost" || isLoopbackAddress(HOST);
  return { ...settings, HOST: isLoopback ? "0.0.0.0" : HOST, ADMIN_TOKEN, isLan: true };
}

const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}|podman|cni|lx[cd]br|virbr|vboxnet|vnic)|vmnet|virtualbox|\((wsl|default switch|nat)/i;
const VPN_NAME = /^(u?tun|tap|wg|zt|feth)|vpn|tailscale|zerotier/i;
/** Windows may call any adapter "Ethernet 2". These are a tunnel, a TAP adapter and VirtualBox's. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|00:ff:|0a:00:27:)/;
/** Not link-local, which means that no router answered, nor the ranges that proxies borrow. */
const RANGES = ["private", "carrierGradeNat", "unicast"];
const WIFI_NAME = /^(wl|wi-?fi|en0$|无线)/i;

/** The IPv4 addresses that a phone in the room may reach, the likeliest first. */
export function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL_NAME.test(name) && !VPN_NAME.test(name))
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ family, internal, mac }) => family === "IPv4" && !internal && !VIRTUAL_MAC.test(mac))
    .filter(({ address }) => RANGES.includes(ipaddr.parse(address).range()))
    .sort((a, b) => likelihood(b) - likelihood(a))
    .map(({ address }) => address);
}

function likelihood({ name, address }: { name: string; address: string }): number {
  if (WIFI_NAME.test(name)) return 2;
  // A network that this machine runs itself: perhaps a hotspot, but more often for virtual machines.
  return address.endsWith(".1") ? 0 : 1;
}
