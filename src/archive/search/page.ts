import type { Database } from "../../db/database.js";
import type { Puzzle } from "../../puzzles/draft.js";
import { once, type Page, pageSize } from "../paging.js";
import { type PuzzleFilter, toCriteria } from "./filter.js";
import { countMatches } from "./matches.js";
import {
  comesBefore,
  cursorOf,
  type PuzzleOrder,
  readCursor,
  reversed,
  SORTS,
  sortKeyOf,
} from "./order.js";
import { scanPuzzles } from "./scan.js";

export interface PageRequest {
  readonly filter?: PuzzleFilter | null;
  readonly orderBy: PuzzleOrder;
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

export function openPage(db: Database, request: PageRequest): Page<Puzzle> {
  const { orderBy: order } = request;
  const criteria = toCriteria(request.filter);
  const size = pageSize(request);
  const [after, before] = (["after", "before"] as const).map((field) => {
    const cursor = request[field];
    return cursor == null ? undefined : readCursor(field, cursor, order);
  });

  // A backward page is a forward page of the reversed order.
  const isBackward = request.last != null || (request.first == null && !!before && !after);
  const sort = isBackward ? reversed(SORTS[order]) : SORTS[order];
  const [start, end] = isBackward ? [before, after] : [after, before];

  // One extra row tells whether there is a next page. As Relay specifies, none beyond `end` count.
  const fetched = once(async () => {
    const puzzles = await scanPuzzles(db, { criteria, sort, after: start, limit: size + 1 });
    return puzzles.filter((puzzle) => !end || comesBefore(sortKeyOf(puzzle, sort), end, sort));
  });
  const shown = async (): Promise<Puzzle[]> => (await fetched()).slice(0, size);
  const hasMoreAhead = async (): Promise<boolean> => (await fetched()).length > size;
  const hasMoreBehind = once(async () => {
    if (!start) return false;
    // A scan leaves out the cursor's own puzzle, which counts here. So it starts just beyond it.
    const from = { ...start, seq: start.seq + (sort.oldestFirst ? 1 : -1) };
    const behind = await scanPuzzles(db, {
      criteria,
      sort: reversed(sort),
      after: from,
      limit: 1,
    });
    return behind.length > 0;
  });

  return {
    cursorOf: (puzzle) => cursorOf(puzzle, order),
    nodes: async () => (isBackward ? (await shown()).toReversed() : shown()),
    hasNextPage: isBackward ? hasMoreBehind : hasMoreAhead,
    hasPreviousPage: isBackward ? hasMoreAhead : hasMoreBehind,
    totalCount: once(() => countMatches(db, criteria)),
  };
}
