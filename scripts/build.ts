import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { resolve } from "node:path";
import { buildWeb } from "./build-web.js";

function run(script: string, args: string[] = [], cwd = "."): void {
  execFileSync(process.execPath, [resolve(script), ...args], {
    cwd,
    stdio: "inherit",
    env: {
      ...process.env,
      // Generating a client needs no schema engine. Naming any file stops Prisma downloading one.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    },
  });
}

// From these folders Prisma does not see prisma.config.ts, so a bad setting cannot fail a build.
for (const folder of ["prisma", "prisma/postgresql"]) {
  run("node_modules/prisma/build/index.js", ["generate", "--no-hints"], folder);
}
run("node_modules/typescript/bin/tsc");
chmodSync("dist/cli/main.js", 0o755);
await buildWeb();
