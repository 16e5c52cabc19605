// Apollo's automatic persisted queries: a client sends a query's hash, and the text only when the
// server does not know it. Yoga's plugin for this would change an error code that clients rely on.
import { createHash } from "node:crypto";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";

export function usePersistedQueries(): Plugin {
  const queries = new LRUCache<string, string>({
    max: 1_000,
    maxSize: 1024 * 1024,
    maxEntrySize: LIMITS.QUERY.max,
    sizeCalculation: (query) => query.length,
  });
  return {
    onParams({ params, setParams }) {
      // The parameters have not been checked yet.
      const persisted = params?.extensions?.persistedQuery;
      if (!persisted) return;
      const { version, sha256Hash: hash } = persisted;
      if (version !== 1 || typeof hash !== "string") {
        throw new Refusal(400, "BAD_REQUEST", "persistedQuery needs version 1 and a sha256Hash.");
      }
      if (params.query == null) {
        const query = queries.get(hash);
        if (query) return setParams({ ...params, query });
        // Clients look for these exact words. A cache must not repeat them once the text is known.
        throw new Refusal(200, "PERSISTED_QUERY_NOT_FOUND", "PersistedQueryNotFound", {
          headers: { "Cache-Control": "no-store" },
        });
      }
      if (typeof params.query !== "string" || params.query === "") return;
      if (createHash("sha256").update(params.query).digest("hex") !== hash.toLowerCase()) {
        throw new Refusal(400, "BAD_REQUEST", "sha256Hash is not the SHA-256 of the query.");
      }
      queries.set(hash, params.query);
    },
  };
}
