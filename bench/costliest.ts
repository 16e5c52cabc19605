// The slowest requests that the limits let through. Each shape is grown until it is refused, and
// the largest that passes is timed.
import { getIntrospectionQuery } from "graphql";
import { ask, bodyOf, distinctHands, post } from "./load.js";
import { startProduct } from "./processes.js";
import { type Row, under } from "./report.js";

/** No hand has more readings. */
const HARDEST = "3334445556667T";
const repeat = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join(" ");
const aliased = (count: number, field: string): string =>
  repeat(count, (index) => `a${index}: ${field}`);

/** The archive field keeps the operation from being compiled. */
const batchOf =
  (fields: string, hand = HARDEST) =>
  (count: number): string =>
    bodyOf(
      `query ($hands: [String!]!) { puzzle(id: "") { id }
      ${aliased(Math.ceil(count / 1000), `waitsBatch(hands: $hands) { error { message } waits { ${fields} } }`)} }`,
      { hands: Array(Math.floor(count / Math.ceil(count / 1000))).fill(hand) },
    );

const LONG_TEXTS = {
  note: "万".repeat(100),
  tags: Array.from({ length: 20 }, (_, index) => `tag ${index}`),
};
let unsaved: string[] = [];

/** One variable, read by every alias. The count is all that is selected, to leave the most room. */
const filterOf =
  (name: string, type: string, text: unknown) =>
  (size: number): string =>
    bodyOf(
      `query ($text: ${type}) { ${aliased(size, `puzzles(filter: { ${name}: $text }) { totalCount }`)} }`,
      { text },
    );

const batchUnderPages =
  (field: string) =>
  (size: number): string =>
    JSON.stringify(
      Array(20).fill({ query: `{ puzzles(first: 100) { nodes { ${aliased(size, field)} } } }` }),
    );

/** Normalising sorts these marks, in time that grows with the square of their number. */
const marks = (count: number): string => `a${"\u0301".repeat(count)}${"\u0316".repeat(count)}`;

const SHAPES: Record<string, (size: number) => string> = {
  "batches of readings": batchOf(
    "details { readings { shape groups { kind tiles melded takesWinningTile } } }",
  ),
  "batches of scores": batchOf(
    "details { score(scoring: { preset: ONLINE }) { fan items { pattern fan } } }",
  ),
  "batches of best scores": batchOf("bestScore(scoring: { preset: ONLINE }) { fan }"),
  "batches of copies left": batchOf("details { tile remaining }", "1112345678999W"),
  "batches of scores with wildcards": batchOf(
    "bestScore(scoring: { preset: ONLINE }) { fan }",
    "333444555TJJJJ",
  ),
  "batches of notices with wildcards": batchOf("notices { code }", "3344555T178DJJJ"),
  "batches of bad hands": batchOf("count", "1112345678999"),
  analyses: (size) =>
    bodyOf(
      `{ puzzle(id: "") { id } ${aliased(size, 'analyze(hand: "147T258D369W11599W", rules: BASIC) { voidSuitAdvice { suit } discards { improvingTiles { tile remaining } } }')} }`,
    ),
  introspection: (size) =>
    bodyOf(
      getIntrospectionQuery().replace(
        /__schema \{/,
        `${aliased(size, "__schema { types { fields { description type { fields { description args { description } } } } } }")} $&`,
      ),
    ),
  "saves with 20 tags each": (size) =>
    bodyOf(
      `mutation ($inputs: [SavePuzzleInput!]!) { ${aliased(size, "savePuzzles(inputs: $inputs) { puzzle { id tags } }")} }`,
      { inputs: unsaved.splice(0, 1000).map((hand) => ({ hand, ...LONG_TEXTS })) },
    ),
  "saves of tables with many exchanges": (size) =>
    bodyOf("mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { created } }", {
      inputs: Array.from({ length: size }, (_, index) => ({
        table: { hand: "11223345566789T", phase: "EXCHANGE", passedFan: index % 1000 },
        bestMoves: ["exchange 123T"],
      })),
    }),
  "pages of tables": (size) =>
    bodyOf(
      `{ ${aliased(size, "puzzles(first: 100, filter: { kinds: MOVE }) { nodes { waits { tiles } table { wall } } }")} }`,
    ),
  "full pages": (size) =>
    bodyOf(
      `{ ${aliased(size, "puzzles(first: 100) { nodes { id hand note tags waits { tiles } } }")} }`,
    ),
  "pages of the longest notes": (size) =>
    bodyOf(`{ puzzles(first: 100) { nodes { ${aliased(size, "note")} } } }`),
  "fields that wait, in a batch": batchUnderPages("collections(first: 0) { id }"),
  "ratings, in a batch": batchUnderPages("rating { value }"),
  "searches with counts": (size) =>
    bodyOf(
      `{ ${aliased(size, 'puzzles(filter: { search: "none" }) { nodes { id } totalCount }')} }`,
    ),
  "a tag of combining marks": (size) => filterOf("tags", "[String!]", marks(1000 * size))(1),
  "lists of tags that fold alike": filterOf(
    "tags",
    "[String!]",
    Array(1000).fill("\uFDFA\uFDFA".padEnd(100)),
  ),
  "a tag that swells when it is folded": filterOf("tags", "[String!]", "\uFDFA".repeat(300_000)),
  "lists of long tile texts": filterOf("waitsOn", "[String!]", Array(1000).fill("1T".repeat(250))),
  "long literals in a fragment": (size) =>
    bodyOf(
      `{ ${aliased(size, `waits(hand: "${HARDEST}") { ${"...F ".repeat(5)} }`)} }
      fragment F on Waits { bestScore(scoring: { fan: [${"{ pattern: FLUSH, fan: 1 }".repeat(1000)}] }) { fan } }`,
    ),
  "a query that is compiled": (size) =>
    bodyOf(
      `{ ${aliased(size, `analyze(hand: "${HARDEST}7T", rules: BASIC) { shanten discards { tile shanten improvingTiles { tile remaining } } }`)} }`,
    ),
  "one field repeated, with long arguments": (size) =>
    bodyOf(`{ ${repeat(20, () => `waitsBatch(hands: [${'"" '.repeat(size)}]) { __typename }`)} }`),
  "a batch of invalid queries": (size) =>
    JSON.stringify(
      Array(20).fill({ query: `{ ${repeat(size, (index) => `...{w${index}:waits{text}}`)} }` }),
    ),
  "many fragments": (size) =>
    bodyOf(
      `{ ${repeat(size, (index) => `...F${index}`)} } ${repeat(size, (index) => `fragment F${index} on Query { f${index} }`)}`,
    ),
};

export async function run(): Promise<Row[]> {
  unsaved = distinctHands(30_000, 3);
  const server = await startProduct();
  const rows: Row[] = [];
  // The newest puzzles fill the first page.
  const saveLongNotes = (): Promise<string> =>
    ask(
      server,
      bodyOf(
        "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { created } }",
        {
          inputs: unsaved.splice(0, 100).map((hand) => ({ hand, note: "万".repeat(2000) })),
        },
      ),
    );
  for (const [name, shape] of Object.entries(SHAPES)) {
    await saveLongNotes();
    let slowest = 0;
    const passes = async (size: number): Promise<boolean> => {
      const body = shape(size);
      const start = performance.now();
      const text = await (await post(server, body)).text();
      slowest = Math.max(slowest, performance.now() - start);
      return !text.includes('"code":"LIMIT_EXCEEDED"');
    };
    let [allowed, refused] = [0, 1];
    while (await passes(refused)) [allowed, refused] = [refused, 2 * refused];
    while (refused > allowed * 1.02 + 1) {
      const size = Math.floor((allowed + refused) / 2);
      if (await passes(size)) allowed = size;
      else refused = size;
    }
    if (allowed === 0) throw new Error(`The smallest request of ${name} is refused.`);
    rows.push(under(name, slowest, 1000, "ms"));
  }
  await server.stop();
  return rows;
}
