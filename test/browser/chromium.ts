import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startServerProcess } from "../support/process.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error("No Chromium is on PATH. Install it, or set CHROMIUM_PATH.");
  return path;
}

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium() });
});
afterAll(() => browser?.close());

/**
 * A new server and a new browser profile, for one test. The test fails if the page throws, breaks
 * its Content-Security-Policy or asks for anything from elsewhere.
 */
export async function openSite({ env = {}, ...profile } = {}) {
  const server = await startServerProcess(env);
  const context = await browser.newContext({ baseURL: server.url, locale: "en-GB", ...profile });
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  const offences = [];
  const requests = [];

  page.on("pageerror", (error) => offences.push(error.message));
  await page.exposeFunction("reportOffence", (offence) => offences.push(offence));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      reportOffence(`${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  page.on("request", (request) => request.method() === "POST" && requests.push(request));
  await context.route(
    (url) => url.origin !== server.url,
    (route) => {
      offences.push(route.request().url());
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    await server.stop();
    expect(offences).toEqual([]);
  });

  async function save(input) {
    const mutation =
      "mutation ($input: SavePuzzleInput!) { savePuzzle(input: $input) { puzzle { id } } }";
    return (await server.data(mutation, { input })).savePuzzle.puzzle.id;
  }

  const button = (name) => page.getByRole("button", { name, exact: true });
  const link = (name) => page.getByRole("link", { name, exact: true });
  return { server, page, requests, save, button, link };
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

/** What a screen reader calls each of the elements. */
export const namesOf = (locator) =>
  expect.poll(() => locator.evaluateAll((all) => all.map((element) => element.ariaLabel)));

export const parameterOf = (page, name) =>
  expect.poll(() => new URL(page.url()).searchParams.get(name));
