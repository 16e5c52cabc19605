import { Cacheable } from "../cacheable.js";
import type { Route } from "../route.js";
import { EXAMPLES } from "./examples.js";

/** GraphiQL with nothing from a CDN. It is 9 MB, so it is loaded when someone first opens it. */
export function graphiqlRoute(): Route {
  let page: Promise<Cacheable> | undefined;
  return async (request, response) => {
    page ??= render();
    (await page).send(request, response);
  };
}

async function render(): Promise<Cacheable> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const html = renderGraphiQL({
    title: "chengdu-mahjong",
    defaultTabs: EXAMPLES.map((query) => ({ query })),
    // It would keep the admin token in the browser's storage.
    shouldPersistHeaders: false,
  });
  return new Cacheable(Buffer.from(html), {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    // In another site's frame, a visitor could be led to run a mutation as a local caller.
    "Content-Security-Policy": "frame-ancestors 'none'",
  });
}
