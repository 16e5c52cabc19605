import { defineConfig } from "vitest/config";

export default defineConfig({
  // Without this, tests get graphql's ES build and its dependents the CommonJS one.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/scratch.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
