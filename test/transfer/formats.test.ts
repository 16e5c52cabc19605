import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BATCH_SIZE } from "../../src/transfer/batch.js";
import { decodeText } from "../../src/transfer/encoding.js";
import { importPuzzles } from "../../src/transfer/import.js";
import { chunksOf, dryRun, EXAMPLE, NINE_GATES, NOT_READY, nthHand, read } from "./support.js";

const ROWS = `${EXAMPLE},Example,"a, b"\n${NINE_GATES},九莲宝灯,\n`;
const CLEAN = `hand,title,tags\n${ROWS}`;
const withDelimiter = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const OBJECTS = [
  { hand: EXAMPLE, title: "Example", tags: ["a", "b"] },
  { hand: NINE_GATES, title: "九莲宝灯" },
];
const fileNamed = (name) => readFileSync(new URL(`files/${name}`, import.meta.url), "utf8");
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
      "a JSON array on one line": JSON.stringify(OBJECTS),
      "a pretty JSON array": `\ufeff\r\n${JSON.stringify(OBJECTS, null, 2).replaceAll("\n", "\r\n")}`,
      "a JSON array from Markdown": `\`\`\`json\n// [1]\n${JSON.stringify(OBJECTS)}\n\`\`\`\n`,
      "two JSON arrays joined": OBJECTS.map((row) => JSON.stringify([row])).join("\n"),
      "pretty JSON objects": OBJECTS.map((row) => JSON.stringify(row, null, 2)).join("\n"),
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
  ['<?xml version="1.0"?><Workbook>', /Save it as CSV/],
  [Buffer.from("504b030414000000".padEnd(100, "0"), "hex"), /workbook.*Save it as CSV/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), /Excel workbook, save it as CSV/],
])("refuses the whole of a file (%#)", async (text, message) => {
  await expect(read(decodeText(chunksOf(Buffer.from(text))))).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringMatching(message),
  });
});

describe("a list", () => {
  test("may separate its tiles with commas, tabs and quotes", async () => {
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

  test("may have a count on its first line", async () => {
    const { drafts, problems } = await read(fileNamed("count-line.txt"));
    expect(drafts).toHaveLength(2);
    expect(problems).toEqual(['1 warning: "2" is taken for the number of hands, and skipped.']);
  });

  test.each(["Week 1", "Test hands 2025-03-01", "Top 10 waits", "清一色 1万到9万", "第一组"])(
    "may have the title %s, but only above its hands",
    async (title) => {
      expect((await read(`${title}\n\n1\n${EXAMPLE}\n${title}\n`)).problems).toEqual([
        `1 warning: "${title}" is taken for a title, and skipped.`,
        expect.stringMatching(/^3 warning/),
        expect.stringMatching(/^5 rejection/),
      ]);
      expect((await read(title)).problems).toEqual([expect.stringMatching(/^1 rejection/)]);
    },
  );

  test.each(["1112345678999", "11168Txx55234666W", "1T2T3T east", "一二三万四五", "东东东南南南"])(
    "does not take the bad hand %s for a title",
    async (hand) => {
      const { problems } = await read(`${hand}\n${EXAMPLE}`);
      expect(problems).toEqual([expect.stringMatching(/^1 rejection/)]);
    },
  );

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
])("%s goes on after a line that is too long", async (_, start, row) => {
  async function* text() {
    yield `${start}${row}\n`;
    for (let count = 0; count < 20; count++) yield "1234 ".repeat(10_000);
    yield `\n${row}`;
  }
  const { drafts, problems } = await read(text());
  expect(drafts).toHaveLength(2);
  expect(problems).toEqual([expect.stringMatching(/^3 rejection: The line is over 100,000/)]);
});

test("a line may be longer than any string can be", async () => {
  async function* text() {
    yield `${EXAMPLE}\n`;
    const piece = "1".repeat(2 ** 20);
    for (let count = 0; count < 520; count++) yield piece;
    yield `\n${EXAMPLE}`;
  }
  expect(await read(text())).toMatchObject({ drafts: [{}, {}], problems: [expect.any(String)] });
});

test("a JSON hand may be a list of tiles", async () => {
  expect(await read(fileNamed("hand-as-list.jsonl"))).toMatchObject({
    drafts: [{ hand: "1D2D3D6D7D8D9D9D2W3W4W5W6W", title: "tiles as a list" }],
    problems: [],
  });
  expect((await read('{"hand":[1,2]}')).problems).toEqual([expect.stringMatching("list of texts")]);
});

describe("a JSON array", () => {
  const good = JSON.stringify({ hand: EXAMPLE, note: 'a "]}, \\' });

  test("names each bad row by its line and its number, and reads on", async () => {
    const long = `{"note":"${"x".repeat(200_000)}"}`;
    const text = `[${good},7,"1T",\n{"hand":"1T"},{\n"hand":"a"b"\n},${long},"${NINE_GATES}",${good}]`;
    const { created, alreadyThere, problems } = await dryRun(undefined, text);
    expect([created, alreadyThere]).toEqual([2, 1]);
    expect(problems.map(({ line, item, message }) => `${line}:${item} ${message}`)).toEqual([
      expect.stringMatching(/^1:2 The row is no JSON object/),
      expect.stringMatching(/^1:3 The row is no JSON object/),
      expect.stringMatching(/^2:4 Read 1 tile/),
      expect.stringMatching(/^2:5 The row is not valid JSON/),
      expect.stringMatching(/^4:6 The row is far too long/),
    ]);
  });

  test("that is cut short anywhere is reported", async () => {
    const text = `[${good},${good}]`;
    for (let length = 1; length < text.length; length++) {
      expect((await read(text.slice(0, length))).problems).not.toEqual([]);
    }
    expect(await read("[ ]")).toEqual({ drafts: [], problems: [] });
  });

  test("is stored as it arrives", async () => {
    async function* endless() {
      yield "[";
      for (;;) yield `${good},`.repeat(100);
    }
    const reports = importPuzzles(undefined, endless());
    expect((await reports.next()).value).toMatchObject({
      alreadyThere: BATCH_SIZE - 1,
      problems: [],
    });
    await reports.return();
  });
});
