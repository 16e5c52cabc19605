// Reads `.env` with dotenv, and refuses the lines that dotenv would skip or cut without a word.
import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { CodedError } from "./mahjong/errors.js";

export function badSetting(message: string): CodedError {
  return new CodedError("BAD_SETTING", message);
}

/** In these a `#` may be meant as part of the value, as shells and Docker would take it. */
const FREE_TEXTS = ["ADMIN_TOKEN", "DATABASE_URL"];
const QUOTED = /^(?:"[^"]*"|'[^']*'|`[^`]*`)[^\S\n]*(?:#|\n|$)/;
const SEMICOLON_OR_SLASHES_AFTER_QUOTES =
  /^([^=\n]*=[ \t]*(?:"[^"\n]*"|'[^'\n]*'))[ \t]*(?:;[ \t]*$|;?[ \t]*\/\/.*)/gm;

/** Only the lines of `names` are checked, since the file may serve other programs too. */
export function readEnvFile(names: readonly string[]): Record<string, string> {
  const text = decode(readBytes())
    .replace(/\r\n?/g, "\n")
    .replace(SEMICOLON_OR_SLASHES_AFTER_QUOTES, "$1");
  // Backslashes are hidden from dotenv, which finds two line breaks in "file:C:\new\real.db".
  const parsed = parse(text.replaceAll("\\", "\0"));
  const values: Record<string, string> = {};
  for (const name of names) {
    checkLines(text, name);
    const value = parsed[name]?.replaceAll("\0", "\\").trim();
    if (value?.includes("\uFFFD")) refuse(name, "is not UTF-8. Save the file as UTF-8");
    if (value) values[name] = value;
  }
  return values;
}

function checkLines(text: string, name: string): void {
  const lines = new RegExp(
    `^[^\\S\\n]*(export +|set +|\\$env:)?${name}[^\\S\\n]*([=:＝：])[^\\S\\n]*`,
    "gm",
  );
  for (const { 0: start, 1: prefix = "export", 2: sign, index } of text.matchAll(lines)) {
    const rest = text.slice(index + start.length);
    if (prefix.trim() !== "export" || sign !== "=") refuse(name, `must be written ${name}=value`);
    if (/^["'`]/.test(rest)) {
      if (!QUOTED.test(rest)) refuse(name, "must end at its closing quote");
    } else if (FREE_TEXTS.includes(name) && /^[^#\n]*[^#\s]#/.test(rest)) {
      refuse(name, "holds a #. Put the value in quotes, or a space before a comment");
    }
  }
}

function refuse(name: string, problem: string): never {
  throw badSetting(`${name} in .env ${problem}.`);
}

function readBytes(): Uint8Array {
  try {
    return readFileSync(".env");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of this name is usually Python's.
    if (code === "ENOENT" || code === "EISDIR") return new Uint8Array();
    throw badSetting(`Cannot read .env (${code}).`);
  }
}

/** PowerShell's > writes UTF-16. The decoder drops a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || second === 0) encoding = "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}
