// Rows are stored a batch at a time, so an import can be stopped anywhere and run again, and a
// running server gets the write lock between batches.

import { setImmediate as nextTurn } from "node:timers/promises";
import { bytesOf } from "../archive/puzzles/save.js";
import type { Draft } from "../puzzles/draft.js";
import type { Source } from "./row.js";

// A batch ends at the first of three limits, which bound its memory and its hold on the write lock.
export const BATCH_SIZE = 5_000;
const BATCH_BYTES = 1_000_000;
/** Characters read, since a short piece of a string keeps all of that string in memory. */
const BATCH_INPUT = 8_000_000;
/** Reading pauses this often, so that the batch being stored can send its next statement. */
const ROWS_PER_TURN = 20;

/** Groups the items that `read` finds in the source. All the items of a batch have one `type`. */
export async function* readBatches<
  From extends Source,
  Item extends { draft?: Draft; type?: unknown },
>(
  source: From,
  read: (source: From | AsyncIterable<string>) => AsyncIterable<Item>,
  maxSize: (item: Item) => number,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let [bytes, input] = [0, 0];
  async function* measured(text: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const chunk of text) {
      input += chunk.length;
      yield chunk;
    }
  }
  const endBatch = (): Item[] => {
    [bytes, input] = [0, 0];
    const items = batch;
    batch = [];
    return items;
  };
  for await (const item of read(Array.isArray(source) ? source : measured(source))) {
    if (batch[0] && batch[0].type !== item.type) yield endBatch();
    batch.push(item);
    if (item.draft) bytes += bytesOf(item.draft);
    if (batch.length % ROWS_PER_TURN === 0) await nextTurn();
    if (batch.length >= maxSize(item) || bytes >= BATCH_BYTES || input >= BATCH_INPUT)
      yield endBatch();
  }
  if (batch.length > 0) yield batch;
}
