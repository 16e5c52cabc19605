import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { startTestProcess } from "../support/process.js";

const UNIT = resolve("deploy/chengdu-mahjong.service");

test("systemd finds nothing wrong with the unit", () => {
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", UNIT], { encoding: "utf8" });
  expect(status).toBe(0);
  // An unknown key is only a warning, and warnings about the machine's own units come too.
  expect(stderr).not.toContain("chengdu-mahjong");
});

test("the unit's command serves from its folder, and ends cleanly on systemd's signal", async () => {
  const [, path] = /^ExecStart=.* node \/opt\/chengdu-mahjong\/(\S+) serve$/m.exec(
    readFileSync(UNIT, "utf8"),
  );
  const cwd = temporaryFolder();
  const server = await startTestProcess({ DATABASE_URL: "" }, { cwd, command: resolve(path) });
  expect((await server.stop("SIGTERM")).status).toBe(0);
  expect(existsSync(join(cwd, "data/puzzles.db"))).toBe(true);
});
