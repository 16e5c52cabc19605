/**
 * Turns bytes into text as they arrive, in the encodings that people's programs save: UTF-8,
 * UTF-16 (PowerShell, Excel's "Unicode text") and GBK (Chinese Windows).
 *
 * UTF-16 shows in the first bytes. UTF-8 and GBK agree on ASCII, so that passes straight through,
 * and the choice between them waits for the first bytes on which they differ.
 */
import { isAscii } from "node:buffer";
import { TextDecoder } from "node:util";
import { badInput } from "../mahjong/errors.js";

const SIGNATURE_LENGTH = 4;
const LINE_FEED = 0x0a;
/** Enough text to tell UTF-8 from GBK when no line ends sooner. */
const SAMPLE_LENGTH = 4096;

const NOT_TEXT: readonly [signature: string, description: string][] = [
  ["504b0304", "a workbook or a zip file. Save it as CSV or plain text."],
  ["d0cf11e0", "an Excel workbook. Save it as CSV or plain text."],
  ["1f8b", "compressed with gzip. Unpack it first."],
  ["fffe0000", "UTF-32. Save it as UTF-8."],
  ["0000feff", "UTF-32. Save it as UTF-8."],
];

/** What UTF-8 text of two-byte characters looks like: accents, or a word in one alphabet. */
const ALPHABETIC =
  /^([\u00a0-\u017f]+|[\u0386-\u03ce]+|[\u0400-\u045f]{2,}|[\u05d0-\u05ea]{2,}|[\u0621-\u064a]{2,})$/;

/**
 * Drops a byte-order mark. Damaged bytes are a `BAD_USER_INPUT` or, for a reader that will refuse
 * their line anyway, are replaced by U+FFFD.
 */
export async function* decodeText(
  bytes: AsyncIterable<Uint8Array>,
  damage: "refuse" | "replace" = "refuse",
): AsyncIterable<string> {
  const decoder = new GuessingDecoder(damage === "refuse");
  for await (const chunk of bytes) {
    const text = decoder.decode(chunk, false);
    if (text !== "") yield text;
  }
  const rest = decoder.decode(new Uint8Array(), true);
  if (rest !== "") yield rest;
}

class GuessingDecoder {
  private decoder: TextDecoder | undefined;
  private undecided = Buffer.alloc(0);
  private isAtStart = true;
  private line = 1;

  constructor(private readonly isStrict: boolean) {}

  decode(chunk: Uint8Array, isLast: boolean): string {
    const text = this.toText(chunk, isLast);
    if (this.isStrict) this.line += countLineFeeds(text);
    return text;
  }

  private toText(chunk: Uint8Array, isLast: boolean): string {
    if (this.decoder) return decodeFrom(this.line, this.decoder, chunk, isLast);

    const bytes = Buffer.concat([this.undecided, chunk]);
    this.undecided = bytes;
    if (this.isAtStart && bytes.length < SIGNATURE_LENGTH && !isLast) return "";
    const declared = this.isAtStart ? encodingFromStart(bytes) : undefined;
    this.isAtStart = false;

    if (!declared && isAscii(bytes)) {
      this.undecided = Buffer.alloc(0);
      return bytes.toString("latin1");
    }
    if (!declared && !isLast && !isEnoughToGuess(bytes)) return "";
    const encoding = declared ?? guessEncoding(bytes, isLast);
    if (encoding === "latin1" && this.isStrict) {
      throw badInput("The input is neither UTF-8 nor GBK, but perhaps Latin-1. Save it as UTF-8.");
    }
    this.decoder = new TextDecoder(encoding, { fatal: this.isStrict });
    return decodeFrom(this.line, this.decoder, bytes, isLast);
  }
}

function encodingFromStart(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, SIGNATURE_LENGTH);
  const refusal = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (refusal) throw badInput(`The input is ${refusal[1]}`);
  if (start.startsWith("efbbbf")) return "utf-8";
  if (start.startsWith("fffe")) return "utf-16le";
  if (start.startsWith("feff")) return "utf-16be";
  // Without a mark, UTF-16 shows by the zero byte in each ASCII character.
  const zeroAt = bytes.subarray(0, 64).indexOf(0);
  if (zeroAt === -1) return undefined;
  // So does 一, on the other side. A line feed leaves no doubt.
  const feedAt = bytes.findIndex((byte, at) => byte === LINE_FEED && bytes[at ^ 1] === 0);
  const isStray = feedAt === -1 && bytes.subarray(0, 64).lastIndexOf(0) === zeroAt;
  if (isStray) return undefined;
  return (feedAt === -1 ? zeroAt : feedAt ^ 1) % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** A whole line will do, so that someone typing at a terminal is answered at once. */
function isEnoughToGuess(bytes: Buffer): boolean {
  const firstUnknown = bytes.findIndex((byte) => byte >= 0x80);
  return bytes.at(-1) === LINE_FEED || bytes.length - firstUnknown >= SAMPLE_LENGTH;
}

function guessEncoding(bytes: Buffer, isLast: boolean): string {
  const text = new TextDecoder().decode(bytes, { stream: !isLast });
  const wide = text.match(/[\u0800-\ufffc]/g)?.length ?? 0;
  const broken = text.match(/\ufffd/g)?.length ?? 0;
  // Damaged UTF-8 is mostly whole characters. Taking it for GBK would garble it silently.
  if (broken > 0 && wide > broken) return "utf-8";
  if (broken > 0) return looksWestern(bytes) ? "latin1" : "gb18030";
  // Many common GBK characters are by chance valid UTF-8 too, but for letters that make no word.
  const mayBeGbk = wide === 0 && !bytes.some((byte) => byte >= 0x80 && byte <= 0xa0);
  const runs = text.match(/\P{ASCII}+/gu) ?? [];
  return mayBeGbk && !runs.every((run) => ALPHABETIC.test(run)) ? "gb18030" : "utf-8";
}

/** Accents stand alone among ASCII, where GBK would read `Müller` as `M黮ler`. So do 萬 and 條. */
function looksWestern(bytes: Buffer): boolean {
  const text = bytes.toString("latin1").replace(/\xc8f|\x97l/g, "\xff\xff");
  const runs = text.match(/[\x80-\xff]+/g) ?? [];
  return runs.filter((run) => run.length === 1).length > runs.length / 2;
}

function decodeFrom(
  line: number,
  decoder: TextDecoder,
  bytes: Uint8Array,
  isLast: boolean,
): string {
  try {
    return decoder.decode(bytes, { stream: !isLast });
  } catch {
    const text = new TextDecoder(decoder.encoding).decode(bytes);
    // The first few may be the end of a character that the last chunk began.
    const place = line + countLineFeeds(text.slice(0, Math.max(0, text.indexOf("\ufffd", 3))));
    const encoding = decoder.encoding === "gb18030" ? "GBK" : decoder.encoding.toUpperCase();
    throw badInput(
      `The input is not valid ${encoding} near line ${place}: it is damaged or in another encoding. Save it as UTF-8.`,
    );
  }
}

function countLineFeeds(text: string): number {
  return text.split("\n").length - 1;
}
