import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { decodeText, encodingNamed } from "../../src/transfer/encoding.js";
import { readLines } from "../../src/transfer/lines.js";

const TEXT = "11168T\r\n一万,五筒 九条\r\n";
const gbk = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");
const utf16 = (text) => Buffer.from(text, "utf16le");

async function* inChunks(whole, size) {
  for (let start = 0; start < whole.length; start += size) yield whole.slice(start, start + size);
}

async function decode(bytes, size = bytes.length, options = {}) {
  let text = "";
  for await (const part of decodeText(inChunks(bytes, size), options)) text += part;
  return text;
}

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["GBK", gbk("3131313638540d0a d2bb cdf2 2c cee5 cdb2 20 bec5 ccf5 0d0a")],
])("decodes %s, however the bytes are cut", async (_name, bytes) => {
  for (const size of [1, 2, 3, 7, 1000]) expect(await decode(bytes, size)).toBe(TEXT);
});

it("reads valid UTF-8 without a warning", async () => {
  for (const text of [
    "Chơi hay\n",
    "1 и 4\n",
    "ǎ ő ș\n",
    "\ufffd\n",
    "café\n",
    "α\n",
    "один\n",
    "5 × 3°\n",
    "Маджонг\n",
    "🀐🀑",
    "",
    "1",
  ]) {
    expect(await decode(Buffer.from(text), 5, { warn: expect.unreachable })).toBe(text);
  }
});

it.each([
  [gbk(`504b0304 1400 0000 0800 ${"00".repeat(40)}`), /workbook.*Save it as CSV/],
  [gbk("d0cf11e0a1b11ae1"), /Excel workbook/],
  [gbk("fffe0000 31000000"), /Save it as UTF-8/],
  [gbk("1f8b08000000"), /gzip/],
  [readFileSync("test/fixtures/v1/puzzles.db"), /a backup/],
  [readFileSync("test/fixtures/v1/puzzles.db").subarray(0, 65_536), /a backup/],
  [gbk("313233b8550a"), /--encoding/],
  [Buffer.concat([Buffer.from(TEXT), gbk("ff0a")]), /not valid UTF-8 near line 3/],
  [Buffer.from("caf\xe9\n", "latin1"), /Save it as UTF-8.*--encoding/],
  [utf16(`\ufeff${TEXT}`).subarray(0, -1), /not valid UTF-16/],
])("names the cause when bytes are not text (%#)", async (bytes, message) => {
  const refusal = { code: "BAD_USER_INPUT", message: expect.stringMatching(message) };
  await expect(decode(bytes)).rejects.toMatchObject(refusal);
});

it("reads UTF-16 without a mark, and says so", async () => {
  expect(await decodeWithWarnings(utf16(TEXT))).toEqual([TEXT, expect.stringMatching("as UTF-16")]);
});

it("warns of Latin-1 that passes for Chinese", async () => {
  const [, warning] = await decodeWithWarnings(Buffer.from("M\xfcller's \xe9tude\n", "latin1"));
  expect(warning).toMatch("--encoding");
});

it("does not take one stray NUL for UTF-16", async () => {
  expect(await decode(Buffer.from("九莲\0宝灯\n"))).toBe("九莲\0宝灯\n");
});

it("numbers lines alike, however the text is cut", async () => {
  for (const size of [1, 2, 3, 100]) {
    const numbered = [];
    for await (const lines of readLines(inChunks("a\r\n\r\nbc\rd\n\ne", size))) {
      numbered.push(...lines.map(({ number, text }) => `${number}${text}`));
    }
    expect(numbered).toEqual(["1a", "2", "3bc", "4d", "5", "6e"]);
  }
});

async function decodeWithWarnings(bytes, options = {}) {
  const warnings = [];
  const text = await decode(bytes, 1000, { ...options, warn: (message) => warnings.push(message) });
  return [text, ...warnings];
}

it.each([
  ["Big5", "麻將練習", "b3c2b14ebd6db2df"],
  ["Big5", "清一色", "b24da440a6e2"],
  ["Big5", "手牌", "a4e2b550"],
  ["GBK", "麻将练习", "c2e9bdabc1b7cfb0"],
  ["GBK", "麻將練習", "c2e98ca2be9ac195"],
  ["GBK", "九莲宝灯", "bec5c1abb1a6b5c6"],
  ["GBK", "北京", "b1b1bea9"],
])("reads %s %s, and says so", async (name, text, hex) => {
  expect(await decodeWithWarnings(gbk(`${hex}0a`))).toEqual([
    `${text}\n`,
    expect.stringMatching(`read as ${name}, .*--encoding`),
  ]);
});

it("warns of Hong Kong's Big5, whose additions become private-use characters", async () => {
  const [text, ...warnings] = await decodeWithWarnings(gbk("b3c2b14e 9def 0a"), {
    encoding: "big5",
  });
  expect([text, warnings]).toEqual([
    expect.stringMatching(/^麻將\p{Co}/u),
    [expect.stringMatching("private-use.*--encoding")],
  ]);
});

it("warns of GBK that is by chance valid UTF-8, and reads it when it is named", async () => {
  const bytes = gbk("cab5d5bd 2c d1a7cfb0");
  const [, ...warnings] = await decodeWithWarnings(bytes);
  expect(warnings).toEqual([expect.stringMatching("read as UTF-8, .*--encoding")]);
  expect(await decodeWithWarnings(bytes, { encoding: encodingNamed("GBK") })).toEqual([
    "实战,学习",
  ]);
});

it("reads JSON Lines as UTF-8, whatever comes first", async () => {
  const accents = readFileSync(new URL("files/short-accents.jsonl", import.meta.url), "utf8");
  for (const text of [
    `${accents}{"title":"九莲宝灯"}\n`,
    '{"title":"1Ͳ"}',
    '[\n  {"title":"1Ͳ"}]',
    '{"a":"\ufeff"}',
  ]) {
    for (const size of [1, 3, 1000]) {
      expect(await decode(Buffer.from(text), size, { warn: expect.unreachable })).toBe(text);
    }
  }
});

it("takes a named encoding, unless a byte-order mark says otherwise", async () => {
  const options = { encoding: encodingNamed("Latin-1") };
  expect(await decodeWithWarnings(gbk("e9 92 80"), options)).toEqual(["é’€"]);
  expect(await decodeWithWarnings(Buffer.from("\ufeffé"), options)).toEqual(["é"]);
  const names = ["UTF8", "utf16", "cp936", "cp950", "klingon"];
  expect(names.map(encodingNamed)).toEqual(["utf-8", "utf-16le", "gb18030", "big5", undefined]);
});
