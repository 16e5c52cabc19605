import type { Archive } from "../archive.js";
import { badInput } from "../errors.js";
import type { Puzzle } from "../puzzle.js";
import { countMatches, type PuzzleFilter, toCriteria } from "./filter.js";
import { readSlice } from "./keyset.js";
import {
  comesBefore,
  cursorOf,
  type PuzzleOrder,
  readCursor,
  reversed,
  SORTS,
  sortKeyOf,
} from "./order.js";
import { siftSlice } from "./sift.js";

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export interface PageRequest {
  readonly filter?: PuzzleFilter | null;
  readonly orderBy: PuzzleOrder;
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

/** Each part goes to the database only when it is asked for, and then once. */
export interface Page<Node> {
  nodes(): Promise<Node[]>;
  /** Of one of its nodes. */
  cursorOf(node: Node): string;
  hasNextPage(): Promise<boolean>;
  hasPreviousPage(): Promise<boolean>;
  totalCount(): Promise<number>;
}

export function openPage(archive: Archive, request: PageRequest): Page<Puzzle> {
  const { orderBy: order } = request;
  const criteria = toCriteria(request.filter);
  const read = criteria.scan.length > 0 ? siftSlice : readSlice;
  const size = pageSize(request);
  const [after, before] = (["after", "before"] as const).map((field) => {
    const cursor = request[field];
    return cursor == null ? undefined : readCursor(field, cursor, order);
  });

  // A backward page is a forward page of the reversed order.
  const isBackward = request.last != null || (request.first == null && !!before && !after);
  const sort = isBackward ? reversed(SORTS[order]) : SORTS[order];
  const [start, end] = isBackward ? [before, after] : [after, before];

  // One more than is shown tells whether there are more. As Relay has it, none beyond `end` count.
  const fetched = once(async () => {
    const puzzles = await read(archive, { criteria, sort, after: start, limit: size + 1 });
    return puzzles.filter((puzzle) => !end || comesBefore(sortKeyOf(puzzle, sort), end, sort));
  });
  const shown = async (): Promise<Puzzle[]> => (await fetched()).slice(0, size);
  const hasMoreAhead = async (): Promise<boolean> => (await fetched()).length > size;
  const hasMoreBehind = once(async () => {
    if (!start) return false;
    // One step on, so that the cursor's own puzzle counts.
    const from = { ...start, seq: start.seq + (sort.oldestFirst ? 1 : -1) };
    const behind = await read(archive, {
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
    totalCount: once(() => countMatches(archive, criteria)),
  };
}

export function pageSize(
  { first, last }: Pick<PageRequest, "first" | "last">,
  max = MAX_PAGE_SIZE,
): number {
  if (first != null && last != null) throw badInput("last", "cannot be used together with first.");
  const size = first ?? last ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > max) {
    throw badInput(first != null ? "first" : "last", `must be from 0 to ${max}, not ${size}.`, max);
  }
  return size;
}

/** Runs `load` when it is first needed, and not again. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => {
    result ??= load();
    return result;
  };
}
