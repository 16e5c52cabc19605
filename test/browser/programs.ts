import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path that `variable` holds, or else the first of `names` that is on PATH. */
export function findProgram(names, variable) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable}.`);
  return path;
}
