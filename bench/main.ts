// `npm run bench [part…]` measures the built product and prints a table per part.
import { cpus, totalmem } from "node:os";
import { type Row, toMarkdown } from "./report.js";

const PARTS: Record<string, () => Promise<{ run(): Promise<Row[]> }>> = {
  solver: () => import("./solver.js"),
  solve: () => import("./solve-command.js"),
  http: () => import("./http.js"),
  advice: () => import("./advice.js"),
  rounds: () => import("./rounds.js"),
  mined: () => import("./mined.js"),
  limits: () => import("./costliest.js"),
  soak: () => import("./soak.js"),
  "long-rows": () => import("./long-rows.js"),
  players: () => import("./players.js"),
  sqlite: () => import("./sqlite.js"),
  postgresql: () => import("./postgresql.js"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, ${memory}`);

for (const name of names) {
  const load = PARTS[name];
  if (!load) throw new Error(`Unknown part "${name}". Use ${Object.keys(PARTS).join(", ")}.`);
  console.log(`\n## ${name}\n\n${toMarkdown(await (await load()).run())}`);
}
