#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { adviseCommand } from "./advise.js";
import { analyzeCommand } from "./analyze.js";
import { backupCommand } from "./backup.js";
import { exportCommand } from "./export.js";
import { generateCommand } from "./generate.js";
import { importCommand } from "./import.js";
import { serveCommand } from "./serve.js";
import { solveCommand } from "./solve.js";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

// A command's file imports the server or the archive only inside its action, so `solve` starts fast.
const program = new Command("chengdu-mahjong")
  .description("Which tiles does a Chengdu mahjong hand wait on?")
  .version(version)
  .addCommand(serveCommand)
  .addCommand(solveCommand)
  .addCommand(analyzeCommand)
  .addCommand(adviseCommand)
  .addCommand(generateCommand)
  .addCommand(importCommand)
  .addCommand(exportCommand)
  .addCommand(backupCommand);

// A reader that has seen enough, such as `head`, is no failure. A command whose whole work is its
// output stops when a write fails. The others finish, so that their exit status is true.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
});
process.stderr.on("error", () => {});

await program.parseAsync().catch(reportFailure);

/** Ends a command with one line. Errors that carry no code are our own faults and keep their stack. */
function reportFailure(error: unknown): void {
  const isExpected = error instanceof Error && "code" in error;
  console.error(isExpected ? `chengdu-mahjong: ${error.message}` : error);
  process.exitCode = 1;
}
