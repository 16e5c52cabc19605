import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Vitest's global set-up: one browser for the whole run. */
export default async function setUp(project) {
  const browser = await chromium.launchServer({
    executablePath: findProgram(NAMES, "CHROMIUM_PATH"),
    // To the page and the server, this name is another machine's.
    args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"],
    host: "127.0.0.1",
  });
  project.provide("browser", browser.wsEndpoint());
  return () => browser.close();
}
