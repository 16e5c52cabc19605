import { defineConfig } from "vitest/config";

export const SLOW_TESTS = "test/**/*.slow.test.ts";

export default defineConfig({
  // Without this, tests get graphql's ES build and its dependents the CommonJS one.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    // Left out here and not by `exclude`, which the configurations that extend this one inherit.
    include: ["test/**/*.test.ts", `!${SLOW_TESTS}`],
    globalSetup: "test/support/scratch.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
