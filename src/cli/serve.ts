import { Command } from "commander";
import type { RunningServer } from "../server/server.js";
import { keepHeapSmall } from "./heap.js";

export const serveCommand = new Command("serve")
  .description("serve the GraphQL API, GraphiQL and the page")
  .option("--lan", "let a class in from the local network, and print its links")
  .addHelpText(
    "after",
    `
Settings come from the environment or from .env. The main ones, with their defaults:
  PORT=4000  HOST=127.0.0.1  DATABASE_URL=file:./data/puzzles.db
docs/operating.md lists them all.`,
  )
  .action(serve);

async function serve({ lan }: { lan?: true }): Promise<void> {
  // Without it, graphql-js looks for a second copy of itself in every type test.
  process.env.NODE_ENV ??= "production";
  const { readSettings } = await import("../settings.js");
  const { forLan } = await import("../server/lan.js");
  const lanSettings = lan && forLan(readSettings());
  const settings = lanSettings ?? readSettings();
  const { openLog } = await import("../server/log.js");
  const { startServer } = await import("../server/server.js");
  const { log, close: closeLog } = await openLog(settings.LOG_LEVEL);
  const server = await startServer(settings, log);
  await keepHeapSmall();

  // The listeners stay, because npm passes on a Ctrl+C that the terminal has already sent.
  const signal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const links = `GraphQL and GraphiQL: ${server.url}/graphql\nSolve and practise:   ${server.url}/`;
  console.log(lanSettings ? `${links}\n${classLinks(server, lanSettings.ADMIN_TOKEN)}` : links);
  log.info({ signal: await signal }, "stopping");
  await server.stop();
  await closeLog();
}

/** In both languages, since a terminal seldom says which one its reader prefers. */
function classLinks({ url, lanUrls }: RunningServer, token: string): string {
  const [first, ...others] = lanUrls() ?? [];
  const teacher = `?view=collections#${new URLSearchParams({ token })}`;
  const paragraphs = [
    first
      ? [
          "Pupils' address, on the same Wi-Fi / 学员地址（请连同一个 Wi-Fi）",
          `  ${first}`,
          ...others.map((other) => `  or / 或 ${other}`),
          "If it does not open, let Node.js through this computer's firewall.",
          "如果打不开，请在这台电脑的防火墙里允许 Node.js。",
        ]
      : [
          "This computer is on no local network, so pupils cannot reach it yet.",
          "Join their Wi-Fi or a phone's hotspot. Each collection then shows its address.",
          "这台电脑还没有连上局域网，学员暂时无法访问。",
          "请连上学员用的 Wi-Fi 或手机热点，之后每个题集里都会显示地址。",
        ],
    [
      "Teacher's link: keep it from pupils / 教师链接（可修改题库，请勿给学员）",
      `  ${url}/${teacher}`,
      ...(first
        ? ["On your phone or another computer / 在手机或别的电脑上", `  ${first}${teacher}`]
        : []),
    ],
  ];
  return paragraphs.map((lines) => `\n${lines.join("\n")}\n`).join("");
}
