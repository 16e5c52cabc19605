import { type Browser, chromium, type Route } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { startServerProcess, startTestProcess } from "../support/process.js";

let browser: Browser;
let sharedServer: ReturnType<typeof startServerProcess> | undefined;
beforeAll(async () => {
  browser = await chromium.connect(inject("browser"));
});
afterAll(async () => {
  await browser?.close();
  await (await sharedServer)?.stop();
});

/** The server that a file's tests share, with its archive emptied. */
async function emptyServer() {
  sharedServer ??= startServerProcess();
  const server = await sharedServer;
  const { puzzles, collections } = await server.data(`{
    puzzles(first: 100, filter: { kinds: [WAITS, DISCARD, MOVE] }) { nodes { id } }
    collections { nodes { id } }
  }`);
  for (const [type, { nodes }] of [
    ["Puzzle", puzzles],
    ["Collection", collections],
  ]) {
    for (const { id } of nodes)
      await server.data(`mutation ($id: ID!) { delete${type}(id: $id) { deletedId } }`, { id });
  }
  return server;
}

/** An empty archive and a new browser profile, for one test. With `env`, a server of its own. */
export async function openSite({ env = undefined, ...profile } = {}) {
  const server = await (env ? startTestProcess(env) : emptyServer());
  async function save(input) {
    const mutation =
      "mutation ($input: SavePuzzleInput!) { savePuzzle(input: $input) { puzzle { id } } }";
    return (await server.data(mutation, { input })).savePuzzle.puzzle.id;
  }

  return { server, save, ...(await openPage(server.url, profile)) };
}

/** The test fails if the page throws, breaks its Content-Security-Policy or strays from `site`. */
export async function openPage(site, profile = {}) {
  const context = await browser.newContext({ baseURL: site, locale: "en-GB", ...profile });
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
    (url) => !`${url.origin}${url.pathname}/`.startsWith(`${site}/`),
    (route) => {
      offences.push(route.request().url());
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(offences).toEqual([]);
  });

  /** Hands the next request for an operation to `handle`. Later ones go their usual way. */
  async function intercept(operation, handle) {
    const named = new RegExp(`(query|mutation) ${operation}\\b`);
    let caught = false;
    await page.route("**/graphql", (route) => {
      if (caught || !named.test(route.request().postData())) return route.fallback();
      caught = true;
      return handle(route);
    });
  }

  /** The next request for an operation reaches the server, but its response never comes back. */
  const loseReply = (operation) =>
    intercept(operation, async (route) => {
      await route.fetch();
      await route.abort();
    });

  /** Holds back the next request for an operation, as a slow link would, until it is let go. */
  async function hold(operation) {
    let held: Route | undefined;
    await intercept(operation, (route) => {
      held = route;
    });
    const sent = () => expect.poll(() => held).toBeDefined();
    async function end(how) {
      await sent();
      await held[how]();
      await (await held.request().response())?.finished();
      await page.evaluate(() => new Promise((done) => requestIdleCallback(done, { timeout: 500 })));
    }
    return { sent, release: () => end("continue"), fail: () => end("abort") };
  }

  const button = (name) => page.getByRole("button", { name, exact: true });
  const link = (name) => page.getByRole("link", { name, exact: true });
  return { page, requests, hold, loseReply, button, link };
}

export const textOf = (locator) => expect.poll(() => locator.innerText());

/** What a screen reader calls each of the elements. */
export const namesOf = (locator) =>
  expect.poll(() => locator.evaluateAll((all) => all.map((element) => element.ariaLabel)));

export const parameterOf = (page, name) =>
  expect.poll(() => new URL(page.url()).searchParams.get(name));
