/** A link to localhost is of no use on another device, so a shared link names the local network. */
import { useAdminQuery } from "./admin.js";
import { LanUrlsDocument } from "./generated/operations.js";
import { recall, remember } from "./storage.js";

const THIS_MACHINE = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

interface SharedLink {
  link: string;
  /** Who can open it. Undefined until the server has said. */
  reach: "others" | "notListening" | "noNetwork" | undefined;
  /** The page's address on each of the server's networks, and the one that `link` uses. */
  networks: string[];
  network: string | undefined;
}

export function useSharedLink(href: string): SharedLink {
  const isLocal = THIS_MACHINE.test(location.hostname);
  const { data } = useAdminQuery(LanUrlsDocument, isLocal ? {} : undefined);
  const networks = data?.lanUrls ?? [];
  const network = networks.find((url) => url === recall("network")) ?? networks[0];
  const problem = data && (data.lanUrls ? "noNetwork" : "notListening");
  return {
    link: new URL(href, network ?? location.href).href,
    reach: network || !isLocal ? "others" : problem,
    networks,
    network,
  };
}

export function chooseNetwork(url: string): void {
  remember("network", url);
}
