import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

function project(browser, files, alias = []) {
  return {
    resolve: { alias: [...base.resolve.alias, ...alias] },
    test: {
      ...base.test,
      name: browser,
      include: [`test/browser/${files}.browser.ts`],
      globalSetup: [base.test.globalSetup, `test/browser/${browser}.ts`].flat(),
      fileParallelism: false,
      expect: { poll: { timeout: 15_000 } },
    },
  };
}

// From 1.65 on, Playwright sends `emulation.setMediaFeaturesOverride`, which Firefox 153 lacks.
const OLDER_PLAYWRIGHT = { find: /^playwright-core$/, replacement: "playwright-core-for-firefox" };

export default defineConfig({
  test: {
    projects: [project("chromium", "*"), project("firefox", "flows", [OLDER_PLAYWRIGHT])],
  },
});
