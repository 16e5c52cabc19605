// Turns bytes into text as they arrive. The usual encodings agree on ASCII, so that passes straight
// through, and jschardet is asked about the first bytes that are not ASCII.

import { createRequire } from "node:module";
import { TextDecoder } from "node:util";
import { ImportError } from "./codes.js";
import { quote } from "./row.js";

/** Enough text to detect from when no line ends sooner. */
const SAMPLE_LENGTH = 4096;
/** Given more candidates, jschardet takes damaged UTF-8 for Latin-9. */
const CANDIDATES = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 big5".split(" ");
const NAMES: Record<string, string> = { gb18030: "GBK", big5: "Big5" };
const REMEDY = "Save it as UTF-8, or name its encoding with --encoding.";
/** A few GBK words are valid UTF-8, where they give rare letters: 筒 gives Ͳ. JSON is always UTF-8. */
const LIKE_GBK = /^(?![\s[]*\{)\p{ASCII}*[\u0240-\u02b8\u0370-\u037f\u0460-\u07ff]/u;
/** By a part of the MIME type. */
const NOT_TEXT = Object.entries({
  sqlite: "a database or a backup. To use it, name it in DATABASE_URL.",
  gzip: "compressed with gzip. Unpack it first.",
  "zip|document": "a workbook or a zip file. Save it as CSV or plain text.",
});

export interface DecodeOptions {
  /** From `encodingNamed`. It replaces detection, but a byte-order mark still wins. */
  readonly encoding?: string;
  /** Damaged bytes become U+FFFD instead of an error, for a reader that refuses only their line. */
  readonly replacesDamage?: boolean;
  /** Told when the text may have been misread. */
  readonly warn?: (message: string) => void;
}

/** The standard name of an encoding, if Node can read it. */
export function encodingNamed(name: string): string | undefined {
  const label = name
    .replace(/^cp936$/i, "gbk")
    .replace(/^(cp950|big-5)$/i, "big5")
    .replace(/^utf-?(8|16)-?(sig)?/i, "utf-$1")
    .replace(/^latin-/i, "latin");
  try {
    return new TextDecoder(label).encoding.replace("gbk", "gb18030");
  } catch {
    return undefined;
  }
}

/** The encoding is undefined for bytes that are not text that Node can read. */
export function detectEncoding(bytes: Uint8Array): { encoding?: string; mimeType?: string | null } {
  // jschardet takes 100 ms and 60 MB to load, and it would call these bytes UTF-8 too.
  if (!/[\0\ufffd]/.test(new TextDecoder().decode(bytes, { stream: true })))
    return { encoding: "utf-8" };
  const { chardet }: typeof import("jschardet") = createRequire(import.meta.url)("jschardet");
  const options = { includeEncodings: CANDIDATES, noMatchEncoding: "utf-8" };
  const { encoding, mimeType } = chardet.detect(bytes, options);
  // It does not tell the byte order of a mark.
  const name = encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding;
  return { encoding: encodingNamed(name ?? ""), mimeType };
}

/** Drops a byte-order mark. Input that is not text, or is damaged, is a `BAD_USER_INPUT`. */
export async function* decodeText(
  chunks: AsyncIterable<Uint8Array>,
  options: DecodeOptions = {},
): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  let line = 1;
  let warn = options.warn;

  function decode(isLast: boolean): string {
    const bytes = held;
    if (!decoder) {
      const start = bytes.findIndex((byte) => byte === 0 || byte >= 0x80);
      // A whole line will do, so that someone typing at a terminal is answered at once.
      if (!isLast && bytes.at(-1) !== 0x0a && bytes.length - start < SAMPLE_LENGTH) return "";
      if (start !== -1 || options.encoding) decoder = decoderFor(bytes, options);
    }
    held = Buffer.alloc(0);
    const text = decoder ? decodeFrom(line, decoder, bytes, isLast) : bytes.toString();
    line += countLineFeeds(text);
    // Hong Kong's additions to Big5 come out like this.
    if (warn && /[\ue000-\uf8ff]/.test(text)) {
      warn(`The input has private-use characters, which may be misread. ${REMEDY}`);
      warn = undefined;
    }
    return text;
  }

  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    yield decode(false);
  }
  yield decode(true);
}

function decoderFor(sample: Buffer, options: DecodeOptions): TextDecoder {
  const detected = detectEncoding(sample);
  const notText = NOT_TEXT.find(([type]) => detected.mimeType?.match(type));
  if (notText) throw new ImportError("OTHER_FORMAT", `The input is ${notText[1]}`);
  const isMarked = /^(efbbbf|fffe|feff)/.test(sample.toString("hex", 0, 3));
  const encoding = isMarked ? detected.encoding : (options.encoding ?? detected.encoding);
  if (!encoding)
    throw new ImportError(
      "OTHER_FORMAT",
      `The input is not text that can be read. ${REMEDY} If it is an Excel workbook, save it as CSV.`,
    );

  const text = new TextDecoder(encoding).decode(sample);
  if (!isMarked && !options.encoding && (encoding !== "utf-8" || LIKE_GBK.test(text))) {
    const example = quote(/\P{ASCII}+/u.exec(text)?.[0] ?? text);
    const reading = `${displayName(encoding)}, which gives ${example}`;
    options.warn?.(`The input is read as ${reading}. If that is wrong, use --encoding.`);
  }
  return new TextDecoder(encoding, { fatal: !options.replacesDamage, ignoreBOM: !isMarked });
}

function decodeFrom(line: number, decoder: TextDecoder, bytes: Buffer, isLast: boolean): string {
  try {
    // Always as a stream: otherwise some Node versions lose Latin-1's curly quotes and its €.
    return decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");
  } catch {
    const text = new TextDecoder(decoder.encoding).decode(bytes);
    // The first few may be the end of a character that the last chunk began.
    const place = line + countLineFeeds(text.slice(0, Math.max(0, text.indexOf("\ufffd", 3))));
    const fault = `not valid ${displayName(decoder.encoding)} near line ${place}`;
    throw new ImportError(
      "DAMAGED_TEXT",
      `The input is ${fault}: it is damaged or in another encoding. ${REMEDY}`,
    );
  }
}

function displayName(encoding: string): string {
  return NAMES[encoding] ?? encoding.toUpperCase();
}

function countLineFeeds(text: string): number {
  return text.split("\n").length - 1;
}
