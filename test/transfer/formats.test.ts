import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/transfer/encoding.js";
import { chunksOf, EXAMPLE, NINE_GATES, NOT_READY, nthHand, read } from "./support.js";

const ROWS = `${EXAMPLE},Example,"a, b"\n${NINE_GATES},九莲宝灯,\n`;
const CLEAN = `hand,title,tags\n${ROWS}`;
const withDelimiter = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const titlesOf = ({ drafts }) => drafts.map((draft) => draft.title);

describe("gives the clean file's result", () => {
  test("which is", async () => {
    expect(await read(CLEAN)).toMatchObject({
      drafts: [
        { submittedHand: EXAMPLE, rules: "BASIC", title: "Example", tags: ["a", "b"] },
        { submittedHand: NINE_GATES, rules: "BASIC", title: "九莲宝灯", tags: [] },
      ],
      problems: [],
    });
  });

  test.each(
    Object.entries({
      semicolons: withDelimiter(";"),
      tabs: withDelimiter("\t"),
      "full-width commas": withDelimiter("，"),
      "spaces around the commas": withDelimiter(" , "),
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      "no last line end": CLEAN.trimEnd(),
      "a title above the header": `Hands, week "1\n\nsep=,\n${CLEAN}`,
      "empty rows": `\n,,\n${CLEAN.replaceAll("\n", "\n,,\n \n")}`,
      "empty columns": CLEAN.replace(/^(.+)$/gm, ",$1,,"),
      "short rows": CLEAN.replace(",\n", "\n"),
      comments: `# hands\n${CLEAN}# the end\n`,
      "headings in other cases": `" HAND ",Title (optional),tag\n${ROWS}`,
      "Chinese headings": `手牌,标题,標籤\n${ROWS}`,
      "another order": `tags\ttitle\thand\na，b\tExample\t${EXAMPLE}\n\t九莲宝灯\t${NINE_GATES}`,
      "two files joined": `hand,title,tags\n${EXAMPLE},Example,a;b\n\ufeffhand,tags,title\n${NINE_GATES},,九莲宝灯`,
      "JSON Lines": `{"Hand":"${EXAMPLE}","标题":"Example","tags":["a","b"]}\n\n{"hand":"${NINE_GATES}","title":"九莲宝灯","tags":null},`,
    }),
  )("with %s", async (_, text) => {
    expect(await read(text)).toEqual(await read(CLEAN));
    expect(await read(chunksOf(text, 1))).toEqual(await read(CLEAN));
  });

  const gbk = (text) =>
    Buffer.from(text.replace("九莲宝灯", "\xbe\xc5\xc1\xab\xb1\xa6\xb5\xc6"), "latin1");
  test.each(
    Object.entries({
      "UTF-8 with a mark": Buffer.from(`\ufeff${CLEAN}`),
      "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
      "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
      GBK: gbk(CLEAN),
      "GBK after a long ASCII start": gbk(CLEAN.replace("\n", `${" ".repeat(70_000)}\n`)),
    }),
  )("in %s", async (_, bytes) => {
    expect(await read(decodeText(chunksOf(bytes, 4_099)))).toEqual(await read(CLEAN));
  });

  test("with no header, once the columns are named", async () => {
    const columns = ["hand", "title", "tags"];
    expect(await read(ROWS.replace(/,(?! )/g, "\t"), { columns })).toEqual(await read(CLEAN));
  });
});

test.each([
  [ROWS, /Line 1 holds more than a hand.*--columns/],
  [`tiles,name\n${ROWS}`, /no header above it names a hand column/],
  [`hand,Hands\n${ROWS}`, /names the column hand twice/],
  [`[{"hand":"${EXAMPLE}"}]`, /not JSON Lines/],
  [`{\n  "hand": "${EXAMPLE}"\n}`, /not JSON Lines/],
  ['<?xml version="1.0"?><Workbook>', /Save it as CSV/],
  ["PK\x03\x04rest", /workbook.*Save it as CSV/],
  ["\xd0\xcf\x11\xe0rest", /workbook.*Save it as CSV/],
  [`hand,title\n${EXAMPLE},M\xfcller's \xe9tude\n`, /Latin-1. Save it as UTF-8/],
])("refuses the whole of %j", async (text, message) => {
  await expect(read(decodeText(chunksOf(Buffer.from(text, "latin1"))))).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringMatching(message),
  });
});

describe("a list", () => {
  test("may part its tiles with commas, tabs and quotes", async () => {
    const hands = ["1W,1W,1W,2345678999W", "111W\t234567W\t8999W", '"111W", "2345678999W"'];
    const { drafts, problems } = await read(`${hands.join("\n")}\n"${hands[0]}";;\n`);
    expect(drafts.map((draft) => draft.submittedHand)).toEqual([...hands, hands[0]]);
    expect(problems).toEqual([]);
  });

  test("may have a heading, and may start with a meld", async () => {
    const { drafts, problems } = await read("Week 1\n手牌\n[555W]1W,1W,1W,2345678W\n");
    expect([drafts.length, problems]).toEqual([1, []]);
    expect((await read("[555W]1112345678W")).drafts).toHaveLength(1);
  });

  test("has its bad lines rejected, the first one too", async () => {
    const { drafts, problems } = await read(`123T\n\n${EXAMPLE}\n${NINE_GATES},1W\n`);
    expect(drafts).toHaveLength(1);
    expect(problems).toEqual([
      expect.stringMatching(/^1 rejection: Read 3 tiles/),
      expect.stringMatching(/^4 rejection: Read 14 tiles/),
    ]);
  });
});

describe("a table", () => {
  test("counts lines, not rows", async () => {
    const { problems } = await read(`Title\nhand,note\r\n${EXAMPLE},"a\r\nb\nc"\r\n\r\n1T,x\r\n`);
    expect(problems).toEqual([expect.stringMatching(/^7 rejection/)]);
  });

  test("names each column that it leaves out, once", async () => {
    const { problems } = await read(
      `hand,author,,difficulty\n${EXAMPLE},a,b,9\n${NOT_READY},a,b,9`,
    );
    expect(problems).toEqual([
      '1 warning: The column "author" is not known, and is left out.',
      "2 warning: Column 3 has no heading, and is left out.",
    ]);
  });

  test("rejects a row with more cells than headings", async () => {
    const { drafts, problems } = await read(`hand,title\n${EXAMPLE},One, two\n`);
    expect([drafts, problems]).toEqual([[], [expect.stringMatching(/^2 rejection.* 3 cells/)]]);
  });

  test("does not take a title that starts with # for a comment", async () => {
    const result = await read(`title,hand\n# a comment\n#1,${EXAMPLE}\n#2,123T\n`);
    expect(titlesOf(result)).toEqual(["#1"]);
    expect(result.problems).toEqual([expect.stringMatching(/^4 rejection/)]);
  });

  test("keeps quotation marks that are part of a text", async () => {
    const text = `hand\ttitle\n${EXAMPLE}\t5" tiles\n${NINE_GATES}\t"Nine" gates\n${NOT_READY}\tx`;
    expect(titlesOf(await read(text))).toEqual(['5" tiles', '"Nine" gates', "x"]);
  });

  test.each([
    ["the file ends", 2, ""],
    ["another cell is quoted", 2, '"b, c"'],
    ["thousands of rows follow", 4_000, ""],
  ])("loses only the row of an unclosed quote when %s", async (_, count, title) => {
    const rows = Array.from({ length: count }, (_, index) => `${nthHand(index)},${title}\n`);
    const { drafts, problems } = await read(`hand,title\n${EXAMPLE},"oops\n${rows.join("")}`);
    expect(drafts).toHaveLength(count);
    expect(problems).toEqual([expect.stringMatching(/^2 rejection: A quotation mark is never/)]);
  });

  test("warns when two stray quotes make one cell of several rows", async () => {
    const { problems } = await read(
      `hand,title\n${EXAMPLE},"a\n${NINE_GATES},b\n${NOT_READY},c"\n`,
    );
    expect(problems).toEqual([expect.stringMatching(/^2 warning: .* line 4 .* look like rows/)]);
  });
});

test("JSON Lines rejects a bad line and names an unknown key once", async () => {
  const good = `{"hand":"${EXAMPLE}","by":"me"}`;
  const { drafts, problems } = await read(
    `${good}\n{"hand":\n[1]\n${good}\n{"hand":"1","手牌":"2"}`,
  );
  expect(drafts).toHaveLength(2);
  expect(problems).toEqual([
    '1 warning: The column "by" is not known, and is left out.',
    expect.stringMatching(/^2 rejection: The line is not valid JSON/),
    expect.stringMatching(/^3 rejection: The line is no JSON object/),
    expect.stringMatching(/^5 rejection: "手牌" gives hand a second time/),
  ]);
});

test.each([
  ["a list", "\n", EXAMPLE],
  ["a table", "hand,title\n", `${EXAMPLE},x`],
  ["JSON Lines", "\n", `{"hand":"${EXAMPLE}"}`],
])("%s goes on after a line longer than any string can be", async (_, start, row) => {
  async function* text() {
    yield `${start}${row}\n`;
    const piece = "1".repeat(2 ** 20);
    for (let count = 0; count < 520; count++) yield piece;
    yield `\n${row}`;
  }
  const { drafts, problems } = await read(text());
  expect(drafts).toHaveLength(2);
  expect(problems).toEqual([expect.stringMatching(/^3 rejection: The line is over 100,000/)]);
});
