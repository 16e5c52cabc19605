import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { createApp } from "../../src/server/index.js";
import { freshDatabaseUrl } from "../support/database.js";
import { openPage, textOf } from "./site.js";

test("the page works under a path prefix, and asks for nothing outside it", async () => {
  const app = await createApp({
    settings: { DATABASE_URL: freshDatabaseUrl(), LOG_LEVEL: "silent" },
  });
  const server = express().use("/games/mahjong", app.handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return app.close();
  });
  const url = `http://127.0.0.1:${server.address().port}/games/mahjong`;
  const { page, button, link } = await openPage(url);

  await page.goto(`${url}?hand=1112345678999W`);
  await button("Save as a puzzle").click();
  await link("Play it").waitFor();
  await Promise.all([page.waitForEvent("download"), button("Download as PNG").click()]);
  const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
  expect(links.filter((href) => !href.startsWith(`${url}/`))).toEqual([]);
  await link("Archive").click();
  await page.reload();
  await textOf(page.getByRole("status")).toBe("1 puzzle");
});
