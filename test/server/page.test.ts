import { afterAll, expect, test } from "vitest";
import { startOwnServer } from "../support/server.js";

const server = await startOwnServer();
afterAll(server.stop);

const get = (path, headers = {}, method = "GET") =>
  fetch(new URL(path, server.url), { headers, method });

test("the page comes with a policy that allows only its own files", async () => {
  const response = await get("/?hand=123T");
  expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
  const policy = response.headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).toContain("frame-ancestors 'none'");
  for (const directive of policy.split("; ")) expect(directive).toMatch(/^[a-z-]+ '(self|none)'$/);
});

test("the page and all that it loads are under 90 KB gzipped", async () => {
  const html = await (await get("/")).text();
  const assets = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  const script = await (await get("/page.js")).text();
  const imports = [...script.matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map(([, path]) => path);
  expect(assets).toEqual(["icon.svg", "page.css", "page.js", ...imports]);

  let bytes = 0;
  for (const path of ["/", ...assets]) {
    const { headers } = await get(path, { "accept-encoding": "gzip" });
    expect(headers.get("content-encoding")).toBe("gzip");
    bytes += Number(headers.get("content-length"));
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(90_000);
});

test.each(["identity", "br, gzip;q=0"])("a client that accepts %s gets no gzip", async (offer) => {
  const response = await get("/page.css", { "accept-encoding": offer });
  expect(response.headers.get("content-encoding")).toBeNull();
  expect(response.headers.get("vary")).toContain("Accept-Encoding");
  expect(await response.text()).toContain(".tile{");
});

test("a file is checked on every visit and sent only when it has changed", async () => {
  const { headers } = await get("/page.js", {}, "HEAD");
  expect(headers.get("cache-control")).toBe("no-cache");
  expect((await get("/page.js", { "if-none-match": headers.get("etag") })).status).toBe(304);
  expect((await get("/page.js", { "if-none-match": '"older"' })).status).toBe(200);
});
