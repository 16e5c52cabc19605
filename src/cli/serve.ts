import { Command } from "commander";
import { keepHeapSmall } from "./heap.js";

export const serveCommand = new Command("serve")
  .description("serve the GraphQL API, GraphiQL and the page")
  .addHelpText(
    "after",
    `
Settings come from the environment or from .env. The main ones, with their defaults:
  PORT=4000  HOST=127.0.0.1  DATABASE_URL=file:./data/puzzles.db
docs/operating.md lists them all.`,
  )
  .action(serve);

async function serve(): Promise<void> {
  // Without it, graphql-js looks for a second copy of itself in every type test.
  process.env.NODE_ENV ??= "production";
  const { readSettings } = await import("../settings.js");
  const settings = readSettings();
  const { openLog } = await import("../server/log.js");
  const { startServer } = await import("../server/server.js");
  const { log, close: closeLog } = await openLog(settings.LOG_LEVEL);
  const server = await startServer(settings, log);
  await keepHeapSmall();

  // The listeners stay, because npm passes on a Ctrl+C that the terminal has already sent.
  const signal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.log(`GraphQL and GraphiQL: ${server.url}/graphql\nSolve and practise:   ${server.url}/`);
  log.info({ signal: await signal }, "stopping");
  await server.stop();
  await closeLog();
}
