import { firefox } from "playwright-core-for-firefox";
import { findProgram } from "./programs.js";

/** With no proxy and no look-up of names, Firefox's own services reach nothing. */
const OFFLINE_BUT_FOR_LOOPBACK = {
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};

const BLOCK_ALL_COOKIES = { "network.cookie.cookieBehavior": 2 };

/** Vitest's global set-up. The channel drives an ordinary Firefox, over WebDriver BiDi. */
export default async function setUp(project) {
  const browser = await firefox.launchServer({
    channel: "moz-firefox",
    executablePath: findProgram(["firefox-esr", "firefox"], "FIREFOX_PATH"),
    firefoxUserPrefs: {
      ...OFFLINE_BUT_FOR_LOOPBACK,
      ...(project.name === "firefox without cookies" && BLOCK_ALL_COOKIES),
    },
    host: "127.0.0.1",
  });
  project.provide("browser", browser.wsEndpoint());
  return () => browser.close();
}
