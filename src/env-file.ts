// Reads `.env` with dotenv, and refuses a token or a database URL that dotenv would drop or cut.
import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { CodedError } from "./mahjong/errors.js";
import { detectEncoding } from "./transfer/encoding.js";

export function badSetting(message: string): CodedError {
  return new CodedError("BAD_SETTING", message);
}

/** Losing one of these would leave the server open, or start it on an empty archive. */
const CHECKED = ["ADMIN_TOKEN", "DATABASE_URL"];
/** Earlier releases took these, and dotenv would make them part of the value. */
const SEMICOLON_OR_SLASHES_AFTER_QUOTES =
  /^([^=\n]*=[ \t]*(?:"[^"\n]*"|'[^'\n]*'))[ \t]*(?:;[ \t]*$|;?[ \t]*\/\/.*)/gm;
const QUOTED = /^(?:"[^"]*"|'[^']*'|`[^`]*`)[^\S\n]*(?:#|\n|$)/;

/** Only the lines of `names` are checked, since the file may serve other programs too. */
export function readEnvFile(names: readonly string[]): Record<string, string> {
  const bytes = readBytes();
  const { encoding } = detectEncoding(bytes);
  if (!encoding) throw badSetting("Cannot read .env. Save it as UTF-8.");
  const text = new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(SEMICOLON_OR_SLASHES_AFTER_QUOTES, "$1");
  // Backslashes are hidden from dotenv, which finds two line breaks in "file:C:\new\real.db".
  const parsed = parse(text.replaceAll("\\", "\0"));
  const values: Record<string, string> = {};
  for (const name of names) {
    const value = parsed[name]?.replaceAll("\0", "\\").trim();
    if (value) values[name] = value;
    if (!CHECKED.includes(name)) continue;
    checkLines(text, name);
    // A path that was decoded by a wrong guess would name a new, empty archive.
    const isGuessed = !encoding.startsWith("utf") && /\P{ASCII}/u.test(value ?? "");
    if (isGuessed || value?.includes("\uFFFD"))
      refuse(name, "is not UTF-8. Save the file as UTF-8");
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
    } else if (/^[^#\n]*[^#\s]#/.test(rest)) {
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
