import { pictureOf } from "../picture/picture.js";
import { Cacheable } from "./cacheable.js";
import type { Route } from "./route.js";

const WEEK_IN_SECONDS = 7 * 24 * 60 * 60;

/** `/hand.svg?hand=…`. The address alone decides the picture, so anyone may cache or embed it. */
export const pictureRoute: Route = (request, response, url) => {
  const picture = pictureOf(Object.fromEntries(url.searchParams));
  if ("fault" in picture) {
    response.writeHead(400, { "Content-Type": "text/plain; charset=utf-8" });
    response.end(`${picture.fault}\n`);
    return;
  }
  new Cacheable(Buffer.from(picture.svg), {
    "Content-Type": "image/svg+xml; charset=utf-8",
    "Cache-Control": `public, max-age=${WEEK_IN_SECONDS}`,
    "Content-Security-Policy": "default-src 'none'",
    "Cross-Origin-Resource-Policy": "cross-origin",
  }).send(request, response);
};
