import { afterAll, expect, test } from "vitest";
import { startOwnServer } from "../support/server.js";

const server = await startOwnServer();
afterAll(server.stop);

const get = (parameters, options?) =>
  fetch(`${server.url}/hand.svg?${new URLSearchParams(parameters)}`, options);

test("a hand is drawn as an SVG that any site may embed and cache", async () => {
  const response = await get({ hand: "2345条[111筒][999筒](5555筒)", waits: "true", lang: "zh" });
  expect(response.status).toBe(200);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "image/svg+xml; charset=utf-8",
    "cache-control": "public, max-age=604800",
    "content-security-policy": "default-src 'none'",
    "cross-origin-resource-policy": "cross-origin",
  });
  expect(await response.text()).toContain(
    "<title>二条、三条、四条、五条、碰一筒、暗杠五筒、碰九筒。听二条、五条。</title>",
  );
});

test("the ETag follows the picture", async () => {
  const etag = (await get({ hand: "1112345678999W" })).headers.get("etag");
  const headers = { "if-none-match": etag };
  expect((await get({ hand: "1112345678999m" }, { headers })).status).toBe(304);
  expect((await get({ hand: "1112345678999D" }, { headers })).status).toBe(200);
});

test.each([
  [{}, "Give a hand"],
  [{ hand: "123T" }, "Read 3 tiles"],
  [{ hand: "<script>alert(1)</script>" }, '"<" at position 1'],
  [{ hand: "1".repeat(501) }, "over 500 characters"],
])("a bad hand gets 400 in plain text (%#)", async (parameters, sentence) => {
  const response = await get(parameters);
  expect(response.status).toBe(400);
  expect(response.headers.get("content-type")).toBe("text/plain; charset=utf-8");
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  expect(await response.text()).toContain(sentence);
});

const getTile = (parameters) => fetch(`${server.url}/tile.svg?${new URLSearchParams(parameters)}`);

test.each([
  [{ tile: "5T" }, "5 bamboo"],
  [{ tile: "🀔", lang: "zh" }, "五条"],
  [{ tile: "J" }, "wildcard"],
  [{ tile: "Back" }, "face-down tile"],
])("one tile is drawn, and cached like a hand: %j", async (parameters, title) => {
  const response = await getTile(parameters);
  expect(response.headers.get("cache-control")).toBe("public, max-age=604800");
  expect(await response.text()).toMatch(new RegExp(`"0 0 60 87".*<title>${title}</title><path`));
});

test.each([
  [{}, "Give a tile, as in ?tile=5T"],
  [{ tile: "55T" }, "Read 2 tiles, but need one"],
  [{ tile: "5", lang: "zh" }, "缺少花色"],
])("a bad tile gets 400: %j", async (parameters, sentence) => {
  const response = await getTile(parameters);
  expect([response.status, await response.text()]).toEqual([
    400,
    expect.stringContaining(sentence),
  ]);
});
