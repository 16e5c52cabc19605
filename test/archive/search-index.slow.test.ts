// What the indexes find is compared with reading every puzzle here.
import { Readable } from "node:stream";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { streamPuzzles } from "../../src/archive/files/stream.js";
import { openArchive } from "../../src/archive/open.js";
import { nextPuzzle } from "../../src/archive/players/next.js";
import { deletePuzzle } from "../../src/archive/puzzles/deleted.js";
import { updatePuzzle } from "../../src/archive/puzzles/edit.js";
import { saveDrafts } from "../../src/archive/puzzles/save.js";
import { toCriteria } from "../../src/archive/search/filter.js";
import { findCandidates } from "../../src/archive/search/matches.js";
import { comesBefore, cursorOf, SORTS, sortKeyOf } from "../../src/archive/search/order.js";
import { openPage } from "../../src/archive/search/page.js";
import { randomPuzzle } from "../../src/archive/search/random.js";
import { SCAN_BATCH } from "../../src/archive/search/scan.js";
import { backUp } from "../../src/db/sqlite/backup.js";
import { parseTiles } from "../../src/mahjong/parse.js";
import { pick, randomBelow, seededRandom } from "../../src/mahjong/random.js";
import { waitMaskOf } from "../../src/puzzles/codec.js";
import { draftPuzzle } from "../../src/puzzles/draft.js";
import { foldForSearch } from "../../src/puzzles/texts.js";
import { exportEverything } from "../../src/transfer/everything.js";
import { importPuzzles } from "../../src/transfer/import.js";
import { freshDatabaseUrl, openTestArchive, POSTGRES_URL } from "../support/database.js";
import { distinctHands, EXERCISE, NINE_GATES } from "../support/hands.js";

/** What folds, what the databases' own syntaxes use, and characters of every length in bytes. */
const PIECES = [
  ...[
    "wait",
    "WAITING",
    "Ｗａｉｔ",
    "hand",
    "NEAR",
    "AND",
    "1T",
    "42",
    "Straße",
    "İ",
    "ΟΔΟΣ",
    "ﬁ",
    "㍿",
  ],
  ...[
    "七对",
    "清一色",
    "听",
    "。",
    "ｶﾞ",
    "한글",
    "é",
    "e\u0301",
    "\u0301",
    "я",
    "🀄",
    "𠀀",
    "\ufdfa",
  ],
  ...[..." \n\t'\"\\%_!*:&|｜^-(\u0001\u0085\u1680\u2028\u3000\ufeff\uffff"],
];
const random = seededRandom(1);
const awkwardText = () =>
  Array.from({ length: randomBelow(9, random) }, () => pick(PIECES, random)).join("");
const ids = (puzzles) => puzzles.map((puzzle) => puzzle.id);

const url = freshDatabaseUrl();
let archive: Awaited<ReturnType<typeof openArchive>>;
beforeAll(async () => {
  archive = await openArchive(url);
  const drafts = distinctHands(5 * SCAN_BATCH.min).map((hand, index) => ({
    ...draftPuzzle({
      ...(index % 50 === 0 && !hand.includes("T")
        ? { hand: `${hand}1T`, kind: "DISCARD", bestDiscards: ["1T"] }
        : { hand }),
      rules: "BASIC",
      title: awkwardText(),
      note: `${index < 1_100 ? "early " : ""}${index % 400 ? "" : "seldom "}${awkwardText()}`,
      tags: [index % 7 ? "most" : "some", ...(index % 2 ? ["odd"] : []), `set ${index % 300}`],
    }),
    // Many share a date, and dates do not follow the order of arrival.
    createdAt: new Date(1_000 * Math.floor(index / 100 + randomBelow(3, random))),
  }));
  await saveDrafts(archive, drafts);
});
afterAll(() => archive.close());

async function streamed(filter) {
  const puzzles = [];
  for await (const batch of streamPuzzles(archive, filter)) puzzles.push(...batch);
  return puzzles;
}

/** Reads the archive, and then tells the matches of any filter in any order. */
async function readEverything() {
  const puzzles = (await streamed({})).map((puzzle) => ({
    ...puzzle,
    folded: [puzzle.title, puzzle.note].map((text) => foldForSearch(text ?? "")),
  }));
  return (filter, order = "OLDEST") => {
    const { search = "", waitsOn = [], tags = [], difficulty = { min: 0 } } = filter;
    const { kinds = ["WAITS"], anyTags } = filter;
    const [text, mask] = [foldForSearch(search), waitMaskOf(waitsOn.flatMap((w) => parseTiles(w)))];
    const sort = SORTS[order];
    return puzzles
      .filter((puzzle) => puzzle.folded.some((folded) => folded.includes(text)))
      .filter((puzzle) => (puzzle.waitMask & mask) === mask && puzzle.difficulty >= difficulty.min)
      .filter((puzzle) => tags.every((tag) => puzzle.tags.includes(tag)))
      .filter((puzzle) => anyTags?.some((tag) => puzzle.tags.includes(tag)) ?? true)
      .filter((puzzle) => kinds.includes(puzzle.kind))
      .sort((a, b) => (comesBefore(sortKeyOf(a, sort), sortKeyOf(b, sort), sort) ? -1 : 1));
  };
}

/** Searches for pieces of the texts, cut anywhere. */
async function expectSearchesRight(texts) {
  const matchesOf = await readEverything();
  for (const characters of texts.filter(Boolean).map((text) => [...text])) {
    const start = randomBelow(characters.length, random);
    const search = characters.slice(start, start + 1 + randomBelow(14, random)).join("");
    const page = openPage(archive, { orderBy: "OLDEST", filter: { search } });
    const matches = matchesOf({ search });
    expect([search, await page.totalCount(), ids(await page.nodes())]).toEqual([
      search,
      matches.length,
      ids(matches.slice(0, 20)),
    ]);
  }
}

const countEntries = async () =>
  Number((await archive.read((db) => db.$queryRaw`SELECT count(*) AS n FROM "PuzzleGrams"`))[0].n);

test("a search finds what reading every text finds", async () => {
  const puzzles = (await streamed({})).slice(0, 60);
  await expectSearchesRight(puzzles.flatMap(({ title, note }) => [title, note]));
});

test.each([
  { search: "seldom" },
  { search: "early" },
  { search: "absent" },
  { search: "ß" },
  { search: "七对", difficulty: { min: 2 } },
  { search: "wait", tags: ["most", "odd"] },
  { search: "seldom", tags: ["some"] },
  { search: "early", waitsOn: ["258D"] },
  { search: "early", kinds: ["DISCARD"] },
  { search: "seldom", kinds: ["WAITS", "DISCARD"] },
  { anyTags: ["set 1", "set 2"], search: "early" },
  { anyTags: ["some", "set 1"], search: "hand" },
  { waitsOn: ["5D"] },
  { waitsOn: ["1T", "4T", "7T"] },
  { waitsOn: ["1T5D9W"] },
])("pages, counts, picks and exports of %j are right in every order", async (filter) => {
  const matchesOf = await readEverything();
  for (const orderBy of Object.keys(SORTS)) {
    const matches = matchesOf(filter, orderBy);
    const read = async (request) =>
      ids(await openPage(archive, { orderBy, filter, ...request }).nodes());
    expect(await read({ first: 100 })).toEqual(ids(matches.slice(0, 100)));
    const middle = matches.length >> 1;
    if (middle === 0) continue;
    const cursor = cursorOf(matches[middle], orderBy);
    expect(await read({ after: cursor })).toEqual(ids(matches.slice(middle + 1, middle + 21)));
    expect(await read({ before: cursor })).toEqual(ids(matches.slice(0, middle).slice(-20)));
  }
  const all = ids(matchesOf(filter));
  expect(await openPage(archive, { orderBy: "NEWEST", filter }).totalCount()).toBe(all.length);
  expect(ids(await streamed({ kinds: ["WAITS"], ...filter }))).toEqual(all);
  expect((await randomPuzzle(archive, filter, all.slice(1, 1_000)))?.id).toBeOneOf([
    all[0],
    ...all.slice(1_000),
  ]);
});

test("the narrowest index is asked, and none for what is too short or in too many", async () => {
  const proposed = async (filter) => {
    const candidates = await findCandidates(archive, toCriteria(filter));
    return candidates && (await archive.read((client) => client.$queryRaw(candidates))).length;
  };
  const matchesOf = await readEverything();
  expect(await proposed({ search: "seldom", waitsOn: ["5D"] })).toBe(7);
  const [waitsOn, kinds] = [["258D"], ["WAITS", "DISCARD"]];
  expect(await proposed({ search: "wait", waitsOn })).toBe(matchesOf({ waitsOn, kinds }).length);
  expect(await proposed({ search: "七" })).toBe(matchesOf({ search: "七", kinds }).length);
  expect(await proposed({ search: "wa" })).toBeUndefined();
  expect(await proposed({ search: "early" })).toBeUndefined();
});

test.runIf(POSTGRES_URL)("PostgreSQL plans a common word as it does a rare one", async () => {
  await archive.write((client) => client.$executeRaw`ANALYZE "PuzzleGrams"`);
  const planOf = (search) => {
    const candidates = archive.dialect.grams.find(toCriteria({ search }).terms);
    return archive.read((client) => client.$queryRaw`EXPLAIN ${candidates}`);
  };
  expect(await planOf("early")).toEqual(await planOf("seldom"));
});

test("the index follows edits and deletes", async () => {
  const puzzles = (await streamed({})).slice(-60);
  const texts = [];
  for (const [index, { id, title }] of puzzles.entries()) {
    const changes = [
      { title: awkwardText() },
      { note: awkwardText() },
      { title: null, note: null },
    ];
    const change = changes[index % 4];
    await (change ? updatePuzzle(archive, id, change) : deletePuzzle(archive, id));
    texts.push(title, change?.title, change?.note);
  }
  await expectSearchesRight(texts);

  const [{ id }] = puzzles;
  await updatePuzzle(archive, id, { title: "unheard" });
  const before = await countEntries();
  await deletePuzzle(archive, id);
  expect(await countEntries()).toBe(before - 1);
});

test("a corrected hand is found by its new waits, which no puzzle had before", async () => {
  const filter = { waitsOn: ["123456789W"] };
  const count = () => openPage(archive, { orderBy: "NEWEST", filter }).totalCount();
  expect(await count()).toBe(0);
  const [{ id }] = await streamed({ kinds: ["WAITS"] });
  await updatePuzzle(archive, id, { hand: NINE_GATES });
  expect(await count()).toBe(1);
  expect((await nextPuzzle(archive, null, { filter }))?.id).toBe(id);
});

test("the indexes follow an import that updates, and the restoring of everything", async () => {
  const [source, copy] = [await openTestArchive(), await openTestArchive()];
  const load = async (into, text, options = {}) => {
    for await (const { problems } of importPuzzles(into, Readable.from(text), options))
      expect(problems).toEqual([]);
  };
  await load(source, `id,hand,title\nfirst,${EXERCISE},draft\n`);
  await load(source, `id,hand,title\nfirst,${NINE_GATES},九莲宝灯\n`, { update: true });
  await load(copy, exportEverything(source));
  for (const stored of [source, copy]) {
    const counts = [{ search: "宝灯" }, { waitsOn: ["159W"] }, { search: "draft" }].map((filter) =>
      openPage(stored, { orderBy: "NEWEST", filter }).totalCount(),
    );
    expect(await Promise.all(counts)).toEqual([1, 1, 0]);
  }
});

test.skipIf(POSTGRES_URL)("a backup holds the index", async () => {
  const copy = freshDatabaseUrl();
  await backUp(url, copy.slice("file:".length));
  const request = { orderBy: "NEWEST", filter: { search: "seldom" } };
  const count = await openPage(await openTestArchive(copy), request).totalCount();
  expect(count).toBe((await readEverything())(request.filter).length);
});

test("the longest texts are found to their last character", async () => {
  const archive = await openTestArchive();
  const notes = Array.from({ length: 40 }, (_, index) =>
    Array.from({ length: 2_000 }, (_, at) =>
      index % 8 ? String.fromCodePoint(0x20000 + index * 500 + at) : "\ufdfa",
    ),
  );
  const drafts = distinctHands(40).map((hand, index) =>
    draftPuzzle({ hand, rules: "BASIC", note: notes[index].join("") }),
  );
  await saveDrafts(archive, drafts);
  const count = (note) =>
    openPage(archive, {
      orderBy: "NEWEST",
      filter: { search: note.slice(-200).join("") },
    }).totalCount();
  expect([await count(notes[0]), await count(notes[39])]).toEqual([5, 1]);
});

test("an upgrade fills the index, also one that is partly there", async () => {
  const before = await countEntries();
  await archive.write(async (client) => {
    await client.$executeRaw`DELETE FROM "PuzzleGrams" WHERE "rowid" > 30`;
    await client.backfill.deleteMany({ where: { name: "search" } });
  });
  const report = vi.fn();
  await openTestArchive(url, { report });
  expect(report).toHaveBeenLastCalledWith("Upgrading the puzzles (search): 100%", "info");
  expect(await countEntries()).toBe(before);
  await expectSearchesRight(Array.from({ length: 20 }, awkwardText));
});
