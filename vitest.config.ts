// The projects are split by what their tests need. Choose one with `vitest run --project NAME`.
import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";
const SOLVER = "test/{advice,game,mahjong,picture,play,puzzles}/**/*.test.ts";

// Without this, tests get graphql's ES build and its dependents the CommonJS one.
const ONE_GRAPHQL = { find: /^graphql$/, replacement: "graphql/index.js" };
// The benchmark's arena imports the build, and its tests give it the source instead.
const SOURCE_FOR_BUILD = { find: /^\.\.\/dist\//, replacement: "/src/" };
// From 1.65 on, Playwright sends `emulation.setMediaFeaturesOverride`, which Firefox 153 lacks.
const OLDER_PLAYWRIGHT = { find: /^playwright-core$/, replacement: "playwright-core-for-firefox" };

function project(name, { alias = [], globalSetup = [], ...test }) {
  return {
    resolve: { alias: [ONE_GRAPHQL, ...alias] },
    test: {
      name,
      globalSetup: ["test/support/scratch.ts", ...globalSetup],
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...test,
    },
  };
}

function browserProject(name, files, alias = []) {
  const [browser] = name.split(" ");
  return project(name, {
    include: [`test/browser/${files}.browser.ts`],
    globalSetup: [`test/browser/${browser}.ts`],
    alias,
    fileParallelism: false,
    testTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  });
}

export default defineConfig({
  test: {
    projects: [
      // Needs nothing, not even a build.
      project("solver", {
        include: [SOLVER],
        exclude: [SLOW],
        alias: [SOURCE_FOR_BUILD],
        isolate: false,
      }),
      // This and the rest need `npm run build`, for the threads, the command and the page.
      project("server", {
        include: ["test/**/*.test.ts"],
        exclude: [SOLVER, SLOW],
        isolate: false,
      }),
      project("slow", { include: [SLOW], testTimeout: 300_000 }),
      // The tests that are about any database once more, and those about PostgreSQL alone.
      project("postgresql", {
        include: ["test/{api,archive,transfer}/**/*.test.ts", "test/postgresql/*.pg.ts"],
        globalSetup: ["test/postgresql/set-up.ts"],
      }),
      browserProject("chromium", "!(no-cookies)"),
      browserProject("firefox", "{flows,play}", [OLDER_PLAYWRIGHT]),
      browserProject("firefox without cookies", "no-cookies", [OLDER_PLAYWRIGHT]),
      // The first install may have to compile SQLite.
      project("package", {
        include: ["test/package/*.package.ts"],
        hookTimeout: 900_000,
        testTimeout: 600_000,
      }),
    ],
  },
});
