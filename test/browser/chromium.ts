import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error("No Chromium is on PATH. Install it, or set CHROMIUM_PATH.");
  return path;
}

/** Vitest's global set-up: one browser for the whole run. */
export default async function setUp(project) {
  const browser = await chromium.launchServer({
    executablePath: findChromium(),
    host: "127.0.0.1",
  });
  project.provide("browser", browser.wsEndpoint());
  return () => browser.close();
}
