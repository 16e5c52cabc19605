import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readDatabaseSettings, readSettings } from "../src/settings.js";
import { temporaryFolder } from "./support/database.js";

const ROOT = resolve(".");
const DEFAULTS = readSettings({});
const TOKEN = "0123456789abcdef0123";
const INDENTED = readFileSync("test/fixtures/indented.env", "utf8");

beforeEach(() => {
  for (const name of Object.keys(DEFAULTS)) vi.stubEnv(name, undefined);
  process.chdir(temporaryFolder());
  return () => {
    vi.unstubAllEnvs();
    process.chdir(ROOT);
  };
});

function settingsOf(content) {
  writeFileSync(".env", content);
  return readSettings();
}

describe(".env", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");

  test.each([
    ["as it is", INDENTED],
    ["with CRLF", INDENTED.replaceAll("\n", "\r\n")],
    ["with CR", INDENTED.replaceAll("\n", "\r")],
    ["with a byte-order mark", `\uFEFF${INDENTED}`],
    ["with every line indented", INDENTED.replace(/^/gm, "\t")],
    ["in UTF-16", utf16(`\uFEFF${INDENTED.replaceAll("\n", "\r\n")}`)],
    ["in UTF-16 with no mark", utf16(INDENTED)],
    ["in big-endian UTF-16", utf16(`\uFEFF${INDENTED}`).swap16()],
    ["under a comment in GBK", Buffer.from(`# \xcc\xe2\xbf\xe2\n${INDENTED}`, "latin1")],
    ["among another program's lines", `OTHER="a"b#c\nnonsense\n${INDENTED}`],
  ])("indented.env is read whole %s", (_, content) => {
    expect(settingsOf(content)).toEqual({
      ...DEFAULTS,
      TRUST_PROXY: 1,
      ADMIN_TOKEN: TOKEN,
      DATABASE_URL: "file:./real.db",
    });
  });

  test.each(["", " ", "\t", '""', " # none", "# none"])(
    "ADMIN_TOKEN=%j is not set, and leaves the next line alone",
    (value) => {
      expect(settingsOf(`ADMIN_TOKEN=${value}\nPORT=80\n`)).toEqual({ ...DEFAULTS, PORT: 80 });
    },
  );

  // Version 1 gave these same values.
  test.each([
    [`export ADMIN_TOKEN=${TOKEN}`, TOKEN],
    [`ADMIN_TOKEN = ${TOKEN} # ours`, TOKEN],
    [`ADMIN_TOKEN="${TOKEN}#1" # say "ours"`, `${TOKEN}#1`],
    [`ADMIN_TOKEN='${TOKEN}"$HOME\\n'`, `${TOKEN}"$HOME\\n`],
    [`ADMIN_TOKEN=\`${TOKEN}\``, TOKEN],
    [`ADMIN_TOKEN=${TOKEN}==`, `${TOKEN}==`],
    [`ADMIN_TOKEN="${TOKEN}";`, TOKEN],
    [`ADMIN_TOKEN="${TOKEN}" // ours`, TOKEN],
    [`ADMIN_TOKEN=old\nADMIN_TOKEN=${TOKEN}`, TOKEN],
    ["PORT=80#web", 80],
    ['DATABASE_URL="file:C:\\data\\real.db"', "file:C:\\data\\real.db"],
    ["DATABASE_URL=file:./我的 题库.db", "file:./我的 题库.db"],
    [
      'CORS_ORIGINS="http://a.example,\n  http://b.example"',
      ["http://a.example", "http://b.example"],
    ],
    [
      'CORS_ORIGINS="http://a.example\\nhttp://b.example"',
      ["http://a.example", "http://b.example"],
    ],
  ])("reads %j", (line, value) => {
    const [name] = /[A-Z_]+/.exec(line);
    expect(settingsOf(`${line}\nMETRICS=on`)).toEqual({
      ...DEFAULTS,
      [name]: value,
      METRICS: true,
    });
  });

  test("any token comes through quotes unchanged", () => {
    const tokens = fc.stringMatching(/^[!-~]{16,24}$/);
    fc.assert(
      fc.property(tokens, fc.constantFrom(..."\"'`"), (token, quote) => {
        fc.pre(!token.includes(quote));
        expect(settingsOf(`ADMIN_TOKEN=${quote}${token}${quote}\n`).ADMIN_TOKEN).toBe(token);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("a Windows path keeps its \\n", () => {
    expect(settingsOf('DATABASE_URL="file:C:\\new\\a.db"').DATABASE_URL).toBe("file:C:\\new\\a.db");
  });

  test.each([
    [`ADMIN_TOKEN=${TOKEN}#1`, "holds a #"],
    ["DATABASE_URL=file:./club#2.db", "holds a #"],
    [`ADMIN_TOKEN="${TOKEN}\nHOST="::1"`, "must end at its closing quote"],
    [`ADMIN_TOKEN:${TOKEN}`, "must be written ADMIN_TOKEN=value"],
    [`ADMIN_TOKEN＝${TOKEN}`, "must be written ADMIN_TOKEN=value"],
    [`set ADMIN_TOKEN=${TOKEN}`, "must be written ADMIN_TOKEN=value"],
    [`$env:ADMIN_TOKEN="${TOKEN}"`, "must be written ADMIN_TOKEN=value"],
    [Buffer.from("DATABASE_URL=file:\xcc\xe2\xbf\xe2.db", "latin1"), "is not UTF-8"],
  ])("refuses %s", (content, problem) => {
    const [name] = /[A-Z_]+/.exec(content);
    expect(() => settingsOf(content)).toThrow(`${name} in .env ${problem}`);
    expect(() => readSettings()).not.toThrow(TOKEN);
  });

  test("a bad line stops only what would use it", () => {
    writeFileSync(".env", 'ADMIN_TOKEN="open\nDATABASE_URL=file:a.db\nPORT=80');
    expect(readDatabaseSettings().DATABASE_URL).toBe("file:a.db");
    vi.stubEnv("ADMIN_TOKEN", TOKEN);
    vi.stubEnv("PORT", " ");
    expect(readSettings()).toMatchObject({ ADMIN_TOKEN: TOKEN, PORT: 80 });
  });

  test("a folder of that name is ignored", () => {
    mkdirSync(".env");
    expect(readSettings()).toEqual(DEFAULTS);
  });

  test("a file that cannot be read stops the start", () => {
    symlinkSync(".env", ".env");
    expect(() => readSettings()).toThrow("Cannot read .env (ELOOP).");
  });

  test(".env.example lists every setting, with its default", () => {
    const example = readFileSync(join(ROOT, ".env.example"), "utf8");
    expect(example.match(/(?<=^#)\w+(?==)/gm).sort()).toEqual(Object.keys(DEFAULTS).sort());
    expect(settingsOf(example.replace(/^#(?=\w)/gm, ""))).toEqual(DEFAULTS);
  });

  test("Prisma's tools read it too", () => {
    writeFileSync(".env", "  \nDATABASE_URL=postgresql://localhost/mahjong\n");
    const prisma = join(ROOT, "node_modules/prisma/build/index.js");
    const printed = execFileSync(
      process.execPath,
      [prisma, "validate", "--config", join(ROOT, "prisma.config.ts")],
      {
        encoding: "utf8",
        stdio: "pipe",
        env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
      },
    );
    expect(printed).toMatch(/postgresql.schema\.prisma is valid/);
  });
});

test("PLAYERS is open unless it is closed, and a near miss is refused", () => {
  expect([readSettings({}).PLAYERS, readSettings({ PLAYERS: "CLOSED" }).PLAYERS]).toEqual([
    "open",
    "closed",
  ]);
  expect(() => readSettings({ PLAYERS: "close" })).toThrow("PLAYERS must be one of open, closed.");
});

describe("TIME_ZONE", () => {
  test.each(["CST", "cst", "IST", "BST", "PST", "AST"])("refuses %s by name", (zone) => {
    expect(() => readSettings({ TIME_ZONE: zone })).toThrow(
      `TIME_ZONE must be a zone such as Asia/Shanghai: ${zone} stands for more than one.`,
    );
  });

  test.each([
    ["UTC", "UTC"],
    ["GMT", "UTC"],
    ["PRC", "Asia/Shanghai"],
    ["JST", "Asia/Tokyo"],
    ["asia/shanghai", "Asia/Shanghai"],
    ["America/Chicago", "America/Chicago"],
  ])("takes %s as %s", (zone, name) => {
    expect(readSettings({ TIME_ZONE: zone }).TIME_ZONE).toBe(name);
  });

  test("takes every zone that Node lists", () => {
    const zones = Intl.supportedValuesOf("timeZone");
    expect(zones.map((zone) => readSettings({ TIME_ZONE: zone }).TIME_ZONE)).toEqual(zones);
  });
});
