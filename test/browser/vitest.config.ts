import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

function project(name, files, alias = []) {
  const [browser] = name.split(" ");
  return {
    resolve: { alias: [...base.resolve.alias, ...alias] },
    test: {
      ...base.test,
      name,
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
    projects: [
      project("chromium", "!(no-cookies)"),
      project("firefox", "flows", [OLDER_PLAYWRIGHT]),
      project("firefox without cookies", "no-cookies", [OLDER_PLAYWRIGHT]),
    ],
  },
});
