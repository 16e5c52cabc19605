/**
 * Turns bytes into text as they arrive, in the encodings that people's programs save: UTF-8,
 * UTF-16 (PowerShell, Excel's "Unicode text"), and GBK or Big5 (Chinese Windows).
 *
 * UTF-16 shows in the first bytes. The others agree on ASCII, so that passes straight through, and
 * the choice waits for the first bytes on which they differ. Detection libraries need far more
 * text than a title or two: chardet takes nearly every short GBK or Big5 file for Latin-1.
 */
import { isAscii } from "node:buffer";
import { TextDecoder } from "node:util";
import { attempt, badInput, isOk } from "../mahjong/errors.js";
import { parseTiles } from "../mahjong/parse.js";
import { columnNamed, quote } from "./row.js";

const SIGNATURE_LENGTH = 4;
const LINE_FEED = 0x0a;
/** Enough text to guess from when no line ends sooner. */
const SAMPLE_LENGTH = 4096;

const [UTF8, GBK, BIG5, LATIN1] = ["utf-8", "gb18030", "big5", "windows-1252"] as const;
const NAMES: Record<string, string> = { [GBK]: "GBK", [BIG5]: "Big5", [LATIN1]: "Latin-1" };
const REMEDY = "Save it as UTF-8, or name its encoding with --encoding.";

const NOT_TEXT: readonly [signature: string, description: string][] = [
  ["504b0304", "a workbook or a zip file. Save it as CSV or plain text."],
  ["d0cf11e0", "an Excel workbook. Save it as CSV or plain text."],
  ["1f8b", "compressed with gzip. Unpack it first."],
  ["fffe0000", "UTF-32. Save it as UTF-8."],
  ["0000feff", "UTF-32. Save it as UTF-8."],
];

/** Characters that notes on mahjong are full of, and that a wrong reading seldom gives. */
const FAMILIAR =
  /[一二三四五六七八九十万萬条條筒麻将將牌听聽胡碰杠槓对對子顺順刻清色门門缺张張题題练練习習实實战戰难難单單双雙面边邊例第何切打摸叫番的是不了在有这這个個我你，。？！]/g;
/** What a wrong reading is full of: gaps, private characters, kana, bopomofo, Greek and Cyrillic. */
const STRANGE = /[\ufffd\p{Co}\u3041-\u312f\u0391-\u0451]/gu;
const ONE_ALPHABET =
  /^(.|[\u00a0-\u024f]+|\p{sc=Greek}+|\p{sc=Cyrillic}+|\p{sc=Hebrew}+|\p{scx=Arabic}+)$/u;

export interface DecodeOptions {
  /** From `encodingNamed`. It replaces the guess, but a byte-order mark still wins. */
  readonly encoding?: string;
  /** Damaged bytes become U+FFFD instead of an error, for a reader that refuses only their line. */
  readonly replacesDamage?: boolean;
  /** Told when the guess is anything but Unicode, or is in doubt. */
  readonly warn?: (message: string) => void;
}

/** The standard name of an encoding, if Node can read it. */
export function encodingNamed(name: string): string | undefined {
  const label = name
    .replace(/^cp936$/i, GBK)
    .replace(/^(cp950|big-5)$/i, BIG5)
    .replace(/^(utf|latin)-?/i, (_, word: string) => (/utf/i.test(word) ? "utf-" : word));
  try {
    const { encoding } = new TextDecoder(label);
    return encoding === "gbk" ? GBK : encoding;
  } catch {
    return undefined;
  }
}

/** Drops a byte-order mark. Input that is not text, or is damaged, is a `BAD_USER_INPUT`. */
export async function* decodeText(
  bytes: AsyncIterable<Uint8Array>,
  options: DecodeOptions = {},
): AsyncIterable<string> {
  const decoder = new GuessingDecoder(options);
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
  /** The first characters that are not spaces. */
  private opening = "";
  private line = 1;

  constructor(private readonly options: DecodeOptions) {}

  decode(chunk: Uint8Array, isLast: boolean): string {
    const text = this.toText(chunk, isLast);
    if (!this.options.replacesDamage) this.line += countLineFeeds(text);
    return text;
  }

  private toText(chunk: Uint8Array, isLast: boolean): string {
    if (this.decoder) return decodeFrom(this.line, this.decoder, chunk, isLast);

    const bytes = Buffer.concat([this.undecided, chunk]);
    this.undecided = bytes;
    const { isAtStart, options } = this;
    if (isAtStart && bytes.length < SIGNATURE_LENGTH && !isLast) return "";
    const known = isAtStart && (markedEncoding(bytes) ?? options.encoding ?? unmarkedUtf16(bytes));
    this.isAtStart = false;
    if (this.opening.length < 2) this.opening += bytes.toString("latin1").replace(/\s/g, "");

    if (!known && isAscii(bytes)) {
      this.undecided = Buffer.alloc(0);
      return bytes.toString("latin1");
    }
    if (!known && !isLast && !isEnoughToGuess(bytes)) return "";
    const encoding = known || guessEncoding(bytes, isLast, /^\[?\{/.test(this.opening), options);
    // Past the start, U+FEFF is part of someone's text.
    this.decoder = new TextDecoder(encoding, { fatal: !options.replacesDamage, ignoreBOM: !known });
    return decodeFrom(this.line, this.decoder, bytes, isLast);
  }
}

function markedEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString("hex", 0, SIGNATURE_LENGTH);
  const refusal = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (refusal) throw badInput(`The input is ${refusal[1]}`);
  if (start.startsWith("efbbbf")) return UTF8;
  if (start.startsWith("fffe")) return "utf-16le";
  return start.startsWith("feff") ? "utf-16be" : undefined;
}

/** UTF-16 has a zero byte in each ASCII character, and the side it is on gives the byte order. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const zeroAt = bytes.subarray(0, 64).indexOf(0);
  if (zeroAt === -1) return undefined;
  // 一 has its zero on the other side, so a line feed is better evidence.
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

function guessEncoding(
  bytes: Buffer,
  isLast: boolean,
  isJson: boolean,
  { replacesDamage, warn }: DecodeOptions,
): string {
  const readAs = (encoding: string) => new TextDecoder(encoding).decode(bytes, { stream: !isLast });
  const announce = (encoding: string): string => {
    const reading = `${nameOf(encoding)}, which gives ${quote(nonAsciiIn(readAs(encoding))[0])}`;
    warn?.(`The input is read as ${reading}. If that is wrong, use --encoding.`);
    return encoding;
  };

  const text = readAs(UTF8);
  const broken = count(text, /\ufffd/g) - count(bytes.toString("latin1"), /\xef\xbf\xbd/g);
  const long = count(text, /[\u0800-\ufffc]/g);
  // Damaged UTF-8 is mostly whole characters. Taking it for GBK would garble all of them.
  if (long > broken || (broken === 0 && isJson)) return UTF8;
  if (broken === 0) {
    // A few GBK characters, such as 筒, are by chance valid as short UTF-8 characters.
    if (countMeaningful(text) === 0 && countMeaningful(readAs(GBK)) > 0) return announce(GBK);
    const mixesAlphabets = !nonAsciiIn(text).every((word) => ONE_ALPHABET.test(word));
    return mixesAlphabets && count(readAs(GBK), FAMILIAR) > 0 ? announce(UTF8) : UTF8;
  }

  const [best] = likelyFirst(bytes)
    .map((encoding) => ({ encoding, sense: senseOf(readAs(encoding)) }))
    .sort((a, b) => b.sense - a.sense);
  // Any bytes at all are valid Latin-1, so it needs evidence in its favour.
  if (best && (best.encoding !== LATIN1 || best.sense > 0)) return announce(best.encoding);
  if (replacesDamage) return UTF8;
  throw badInput(`The input is not UTF-8, GBK or Big5, but perhaps Latin-1. ${REMEDY}`);
}

/** Settles a tie by the shape of the bytes. */
function likelyFirst(bytes: Buffer): string[] {
  const lengths = nonAsciiIn(bytes.toString("latin1")).map((run) => run.length);
  // Accents stand alone among ASCII, where GBK would read `Müller` as `M黮ler`.
  const singles = lengths.filter((length) => length === 1).length;
  if (singles > lengths.length / 2) return [LATIN1, BIG5, GBK];
  // Many common Big5 characters end in an ASCII byte, and no common GBK character does.
  return lengths.some((length) => length % 2 === 1) ? [BIG5, GBK, LATIN1] : [GBK, BIG5, LATIN1];
}

function senseOf(text: string): number {
  return 10 * countMeaningful(text) + count(text, FAMILIAR) - count(text, STRANGE);
}

/** The cells beyond ASCII that are tiles or headings. */
function countMeaningful(text: string): number {
  return text
    .split(/[\r\n\t,;|"]/)
    .filter((cell) => /\P{ASCII}/u.test(cell) && cell.length < 100)
    .filter((cell) => columnNamed(cell) || isTiles(cell)).length;
}

function isTiles(text: string): boolean {
  const tiles = attempt(parseTiles, text);
  return isOk(tiles) && tiles.length > 0;
}

function decodeFrom(
  line: number,
  decoder: TextDecoder,
  bytes: Uint8Array,
  isLast: boolean,
): string {
  try {
    // Always as a stream: otherwise some Node versions lose Latin-1's curly quotes and its €.
    return decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");
  } catch {
    const text = new TextDecoder(decoder.encoding).decode(bytes);
    // The first few may be the end of a character that the last chunk began.
    const place = line + countLineFeeds(text.slice(0, Math.max(0, text.indexOf("\ufffd", 3))));
    const fault = `not valid ${nameOf(decoder.encoding)} near line ${place}`;
    throw badInput(`The input is ${fault}: it is damaged or in another encoding. ${REMEDY}`);
  }
}

function nameOf(encoding: string): string {
  return NAMES[encoding] ?? encoding.toUpperCase();
}

function nonAsciiIn(text: string): string[] {
  return text.match(/\P{ASCII}+/gu) ?? [];
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function countLineFeeds(text: string): number {
  return text.split("\n").length - 1;
}
