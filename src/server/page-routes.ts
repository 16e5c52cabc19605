import { readFile } from "node:fs/promises";
import { Cacheable } from "./cacheable.js";
import type { Route } from "./route.js";

const BUILT_PAGE = new URL("../../dist/web/", import.meta.url);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** The page and its assets, by path. Each file is read when it is first asked for. */
export function pageRoutes(): Map<string, Route> {
  return new Map([
    ["/", fileRoute("index.html", "text/html")],
    ["/page.js", fileRoute("page.js", "text/javascript")],
    ["/page.css", fileRoute("page.css", "text/css")],
    // Browsers ask for the icon again whenever the address changes, which is at every tap.
    ["/icon.svg", fileRoute("icon.svg", "image/svg+xml", "max-age=86400")],
  ]);
}

/** By default a file is checked on every visit, so an old page never meets an upgraded server. */
function fileRoute(name: string, type: string, caching = "no-cache"): Route {
  let file: Cacheable | undefined;
  return async (request, response) => {
    file ??= new Cacheable(await readFile(new URL(name, BUILT_PAGE)), {
      "Content-Type": `${type}; charset=utf-8`,
      "Cache-Control": caching,
      "Content-Security-Policy": CONTENT_SECURITY_POLICY,
      "Referrer-Policy": "same-origin",
    });
    file.send(request, response);
  };
}
