/** The server's real refusals, as the page words them. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { explain, MAX_TAG_LENGTH, MAX_TAGS } from "../../src/web/language/failures.js";
import { startServerProcess } from "../support/process.js";

const list = (length) => JSON.stringify(Array.from({ length }, (_, place) => `t${place}`));
const save = (fields) =>
  `savePuzzle(input: { hand: "1112345678999W", ${fields} }) { puzzle { id } }`;

let server: Awaited<ReturnType<typeof startServerProcess>>;
let fullyTagged: string;
beforeAll(async () => {
  server = await startServerProcess();
  const { savePuzzle } = await server.data(`mutation { ${save(`tags: ${list(MAX_TAGS)}`)} }`);
  fullyTagged = savePuzzle.puzzle.id;
});
afterAll(() => server.stop());

async function refusalOf(field) {
  const { errors } = await server.graphql(`mutation { ${field.replace("$id", fullyTagged)} }`);
  return errors[0].extensions;
}

const create = (type, fields) => `create${type}(input: { ${fields} }) { __typename }`;
const retag = (fields) => `tagPuzzles(input: { ${fields} }) { __typename }`;

test.each([
  ["title may have at most 200", "标题最多 200", save(`title: "${"x".repeat(201)}"`)],
  ["note may have at most 2,000", "备注最多 2000", save(`note: "${"x".repeat(2001)}"`)],
  ["note holds a character", "备注含有", save('note: "\\u0000"')],
  ["tag holds a character", "标签含有", save('tags: ["\\u0000"]')],
  ["title is blank", "标题是空的", create("Collection", 'title: " "')],
  ["limit is 500", "上限是 500", create("Collection", `title: "A", puzzleIds: ${list(501)}`)],
  ["name is blank", "名字是空的", create("Player", 'name: " "')],
  ["name may have at most", "名字最多", create("Player", `name: "${"x".repeat(99)}"`)],
  ["more than 20 tags", "超过 20 个标签", retag('ids: ["$id"], add: ["one more"]')],
  ["both added and removed", "既添加又去掉", retag('ids: ["$id"], add: ["a"], remove: ["a"]')],
  ["or player is no longer", "学员已经不在了", 'deletePlayer(id: "gone") { deletedId }'],
])("a player is told: %s", async (inEnglish, inChinese, field) => {
  const details = await refusalOf(field);
  expect(explain(details, "en")).toContain(inEnglish);
  expect(explain(details, "zh-CN")).toContain(inChinese);
});

test("the limits on tags that the page names are the server's", async () => {
  expect((await refusalOf(save(`tags: ${list(99)}`))).limit).toBe(MAX_TAGS);
  expect((await refusalOf(save(`tags: ["${"x".repeat(99)}"]`))).limit).toBe(MAX_TAG_LENGTH);
});
