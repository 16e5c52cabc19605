// The slowest requests that the limits let through. Each shape is grown until it is refused, and
// the largest that passes is timed.
import { getIntrospectionQuery } from "graphql";
import { bodyOf, distinctHands, post } from "./load.js";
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

const SHAPES: Record<string, (size: number) => string> = {
  "batches of readings": batchOf(
    "details { readings { shape groups { kind tiles melded takesWinningTile } } }",
  ),
  "batches of scores": batchOf(
    "details { score(scoring: { preset: ONLINE }) { fan items { pattern fan } } }",
  ),
  "batches of best scores": batchOf("bestScore(scoring: { preset: ONLINE }) { fan }"),
  "batches of copies left": batchOf("details { tile remaining }", "1112345678999W"),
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
  "full pages": (size) =>
    bodyOf(
      `{ ${aliased(size, "puzzles(first: 100) { nodes { id hand note tags waits { tiles } } }")} }`,
    ),
  "one field repeated, with long arguments": (size) =>
    bodyOf(`{ ${repeat(20, () => `waitsBatch(hands: [${'"" '.repeat(size)}]) { __typename }`)} }`),
  "many fragments": (size) =>
    bodyOf(
      `{ ${repeat(size, (index) => `...F${index}`)} } ${repeat(size, (index) => `fragment F${index} on Query { f${index} }`)}`,
    ),
};

export async function run(): Promise<Row[]> {
  unsaved = distinctHands(30_000, 3);
  const server = await startProduct();
  const rows: Row[] = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    let slowest = 0;
    const passes = async (size: number): Promise<boolean> => {
      const body = shape(size);
      const start = performance.now();
      const text = await (await post(server, body)).text();
      slowest = Math.max(slowest, performance.now() - start);
      return !text.includes("LIMIT_EXCEEDED");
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
