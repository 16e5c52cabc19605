import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// The first install may have to compile SQLite.
export default defineConfig({
  test: {
    ...base.test,
    include: ["test/package/*.package.ts"],
    hookTimeout: 900_000,
    testTimeout: 600_000,
  },
});
