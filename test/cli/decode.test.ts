import { expect, it } from "vitest";
import { decodeText } from "../../src/cli/decode.js";
import { readLines } from "../../src/cli/hand-lines.js";

const TEXT = "11168T\r\n一万,五筒 九条\r\n";
const gbk = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");
const utf16 = (text) => Buffer.from(text, "utf16le");

async function* inChunks(whole, size) {
  for (let start = 0; start < whole.length; start += size) yield whole.slice(start, start + size);
}

async function decode(bytes, size = bytes.length) {
  let text = "";
  for await (const part of decodeText(inChunks(bytes, size))) text += part;
  return text;
}

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 without a mark", utf16(TEXT)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["GBK", gbk("3131313638540d0a d2bb cdf2 2c cee5 cdb2 20 bec5 ccf5 0d0a")],
])("decodes %s, however the bytes are cut", async (_name, bytes) => {
  for (const size of [1, 2, 3, 7, 1000]) expect(await decode(bytes, size)).toBe(TEXT);
});

it("tells GBK that is by chance valid UTF-8 from real UTF-8", async () => {
  expect(await decode(gbk("313233 cdb2 0a"))).toBe("123筒\n");
  expect(await decode(gbk("cab5d5bd 2c d1a7cfb0 0a"))).toBe("实战,学习\n");
  for (const text of ["café\n", "α\n", "один\n", "5 × 3°\n", "Маджонг\n", "🀐🀑", "", "1"]) {
    expect(await decode(Buffer.from(text), 5)).toBe(text);
  }
});

it.each([
  [Buffer.from("PK\x03\x04rest"), /workbook.*Save it as CSV/],
  [gbk("d0cf11e0a1b11ae1"), /Excel workbook/],
  [gbk("fffe0000 31000000"), /UTF-32/],
  [Buffer.concat([Buffer.from(TEXT), gbk("ff0a")]), /not valid UTF-8 near line 3/],
  [Buffer.from("caf\xe9\n", "latin1"), /Latin-1.*Save it as UTF-8/],
  [utf16(`\ufeff${TEXT}`).subarray(0, -1), /not valid UTF-16/],
])("names the cause when bytes are not text (%#)", async (bytes, message) => {
  const refusal = { code: "BAD_USER_INPUT", message: expect.stringMatching(message) };
  await expect(decode(bytes)).rejects.toMatchObject(refusal);
});

it("tells the byte order of unmarked UTF-16 that starts with 一", async () => {
  expect(await decode(utf16("一万\n"))).toBe("一万\n");
  expect(await decode(utf16("一万\n").swap16())).toBe("一万\n");
});

it("does not take one stray NUL for UTF-16", async () => {
  expect(await decode(Buffer.from("九莲\0宝灯\n"))).toBe("九莲\0宝灯\n");
});

it("numbers lines alike, however the text is cut", async () => {
  for (const size of [1, 2, 3, 100]) {
    const numbered = [];
    for await (const { firstNumber, lines } of readLines(inChunks("a\r\n\r\nbc\rd\n\ne", size))) {
      numbered.push(...lines.map((line, offset) => `${firstNumber + offset}${line}`));
    }
    expect(numbered).toEqual(["1a", "2", "3bc", "4d", "5", "6e"]);
  }
});
