import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// An install may have to compile SQLite, and one from git does so twice.
export default defineConfig({
  test: { ...base.test, include: ["test/package/*.package.ts"], testTimeout: 1_500_000 },
});
