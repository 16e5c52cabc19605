import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// The tests that are about any database once more, and those about PostgreSQL alone.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/{api,archive,transfer}/**/*.test.ts", "test/postgresql/*.pg.ts"],
    globalSetup: ["test/support/scratch.ts", "test/postgresql/set-up.ts"],
  },
});
