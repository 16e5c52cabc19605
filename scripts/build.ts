import { execFileSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { buildWeb } from "./build-web.js";

function run(script: string, args: string[] = []): void {
  execFileSync(process.execPath, [script, ...args], {
    stdio: "inherit",
    env: {
      ...process.env,
      // Generating a client needs no schema engine. Naming any file stops Prisma downloading one.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    },
  });
}

// In this folder, npx runs the prepare script before every command.
if (process.env.npm_command === "exec" && existsSync("dist/cli/main.js")) process.exit();

for (const schema of ["prisma/schema.prisma", "prisma/postgresql/schema.prisma"]) {
  run("node_modules/prisma/build/index.js", ["generate", "--no-hints", "--schema", schema]);
}
run("node_modules/typescript/bin/tsc");
chmodSync("dist/cli/main.js", 0o755);
await buildWeb();
