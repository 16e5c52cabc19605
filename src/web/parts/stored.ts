/** What an edit needs to know of a puzzle as it is stored, since others may be editing it too. */
import { type Address, hrefOf } from "../address.js";
import { Failure, request } from "../api.js";
import {
  StoredPuzzleDocument,
  type StoredPuzzleQuery,
  type WholeTableFragment,
} from "../generated/operations.js";
import { solveAddress } from "../table/solve-address.js";

export const DELETED = new Failure("The puzzle has been deleted.", { code: "NOT_FOUND" });

export async function fetchPuzzle(id: string): Promise<NonNullable<StoredPuzzleQuery["puzzle"]>> {
  const { puzzle } = await request(StoredPuzzleDocument, { id });
  if (!puzzle) throw DELETED;
  return puzzle;
}

/** A hash, which is short enough for an address. The order of the seen tiles is not stored. */
export function versionOf(table: WholeTableFragment): string {
  const text = hrefOf(solveAddress({ ...table, seen: table.seen.toSorted() }));
  const hash = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0);
  return (hash >>> 0).toString(36);
}

/** Opens a puzzle's table in Solve, to be saved back. */
export function editAddress(id: string, table: WholeTableFragment): Address {
  return { ...solveAddress(table), edit: id, version: versionOf(table) };
}
