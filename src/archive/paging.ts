// What every paged list has in common: its size, its cursors, and a page that is read on demand.
import { badField } from "../mahjong/errors.js";

const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

export interface ForwardRequest {
  readonly first?: number | null;
  readonly after?: string | null;
}

/** Each part goes to the database only when it is asked for, and then once. */
export interface Page<Node> {
  nodes(): Promise<Node[]>;
  /** The node must be one of this page's. */
  cursorOf(node: Node): string;
  hasNextPage(): Promise<boolean>;
  hasPreviousPage(): Promise<boolean>;
  totalCount(): Promise<number>;
}

export function pageSize(
  { first, last }: { readonly first?: number | null; readonly last?: number | null },
  max = MAX_PAGE_SIZE,
): number {
  if (first != null && last != null) throw badField("last", "cannot be used together with first.");
  const size = first ?? last ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > max) {
    throw badField(first != null ? "first" : "last", `must be from 0 to ${max}, not ${size}.`, max);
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

/** `name` tells which list the cursor is of. */
export function toCursor(name: string, ...numbers: number[]): string {
  return Buffer.from([name, ...numbers].join(":")).toString("base64url");
}

export const MAX_SEQ = 2 ** 31 - 2;
const MAX_CURSOR_LENGTH = 100;

export function decodeCursor(cursor: string): string {
  return cursor.length > MAX_CURSOR_LENGTH ? "" : Buffer.from(cursor, "base64url").toString();
}

/** The numbers that `toCursor` was given, or none if there is no cursor. */
export function readNumberCursor(
  after: string | null | undefined,
  name: string,
  count: number,
): number[] {
  if (after == null) return [];
  const [itsName, ...parts] = decodeCursor(after).split(":");
  const isNumber = (part: string): boolean => /^\d{1,10}$/.test(part) && Number(part) <= MAX_SEQ;
  if (itsName === name && parts.length === count && parts.every(isNumber)) return parts.map(Number);
  throw badField("after", "is not a cursor of this list. Take one from pageInfo or from an edge.");
}

/** A page of rows in reverse order of arrival. `read` gets Prisma's arguments for it. */
export function newestFirst<Row extends { readonly seq: number }>(
  cursorName: string,
  request: ForwardRequest,
  read: (
    seq: { lt?: number; gte?: number },
    page: { orderBy: { seq: "desc" }; take: number },
  ) => Promise<Row[]>,
  count: () => Promise<number>,
): Page<Row> {
  const size = pageSize(request);
  const [after] = readNumberCursor(request.after, cursorName, 1);
  const fetched = once(() => read({ lt: after }, { orderBy: { seq: "desc" }, take: size + 1 }));
  return {
    nodes: async () => (await fetched()).slice(0, size),
    cursorOf: ({ seq }) => toCursor(cursorName, seq),
    hasNextPage: async () => (await fetched()).length > size,
    hasPreviousPage: once(
      async () =>
        after !== undefined &&
        (await read({ gte: after }, { orderBy: { seq: "desc" }, take: 1 })).length > 0,
    ),
    totalCount: once(count),
  };
}
