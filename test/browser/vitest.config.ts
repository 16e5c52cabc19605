import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/browser/*.browser.ts"],
    globalSetup: [base.test.globalSetup, "test/browser/chromium.ts"].flat(),
    fileParallelism: false,
    expect: { poll: { timeout: 15_000 } },
  },
});
