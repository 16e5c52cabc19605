import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";

test("npm run migration writes a change once for each database, whatever git holds", () => {
  const cwd = temporaryFolder();
  cpSync("prisma", join(cwd, "prisma"), { recursive: true });
  appendFileSync(join(cwd, "prisma/schema.prisma"), "\nmodel Added {\n  at DateTime @id\n}\n");
  for (const name of ["added_first", "added_again"]) {
    execFileSync(resolve("node_modules/.bin/tsx"), [resolve("scripts/migration.ts"), name], {
      cwd,
    });
  }
  const added = (folder) =>
    readdirSync(join(cwd, folder))
      .filter((name) => name.includes("_added_"))
      .map((name) => readFileSync(join(cwd, folder, name, "migration.sql"), "utf8"));
  const only = (type) => [
    expect.stringMatching(`^-- CreateTable\\s+CREATE TABLE "Added" \\(\\s+"at" ${type}[^;]*;\\s*$`),
  ];
  expect(added("prisma/migrations")).toEqual(only("DATETIME"));
  expect(added("prisma/postgresql/migrations")).toEqual(only("TIMESTAMP"));
});
