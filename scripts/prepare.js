// npm's prepare script. Plain JavaScript, since it also runs where the build's tools are missing.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// In this folder, npx may run the prepare script before every command.
if (process.env.npm_command === "exec" && existsSync("dist/cli/main.js")) process.exit();

if (!existsSync("node_modules/tsx")) {
  console.error(
    "The build needs the development packages. For production, run: npm ci --include=dev && npm prune --omit=dev --omit=optional",
  );
  process.exit(1);
}
process.exit(spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1);
