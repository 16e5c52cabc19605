// The collections that a file's rows name. They are filled at the file's end, when all of their order
// is known. An import takes no puzzle out of one.

import type { Members } from "../archive/collections/edit.js";
import { MAX_COLLECTION_SIZE } from "../archive/collections/read.js";
import { withMissing } from "../archive/files/merge.js";
import { newPlan, type Plan } from "./plan.js";
import { excerpt, failure, NO_LINE, type Place, quote, warning } from "./row.js";

interface Listing {
  /** Where each puzzle is first named, by its id, in order. */
  readonly places: Map<string, Place>;
  /** Of the rows past the limit, only the first is kept. */
  overflow?: { readonly first: Place; count: number };
}

/** By the collection's title. */
export type Listings = Map<string, Listing>;

export function addToListing(listings: Listings, title: string, id: string, row: Place): void {
  const listing: Listing = listings.get(title) ?? { places: new Map() };
  const place = { line: row.line, item: row.item };
  listings.set(title, listing);
  if (listing.places.has(id)) return;
  if (listing.places.size < MAX_COLLECTION_SIZE) return void listing.places.set(id, place);
  listing.overflow ??= { first: place, count: 0 };
  listing.overflow.count++;
}

/** Puzzles that the collection holds already are moved only if `mayReorder`. */
export function planCollection(
  title: string,
  { places, overflow }: Listing,
  old: Members | undefined,
  mayReorder: boolean,
): Plan {
  const held = old?.puzzleIds ?? [];
  const listed = [...places.keys()];
  const sorted = reordered(held, listed);
  const differs = sorted.some((id, at) => id !== held[at]);
  const isReordered = differs && mayReorder;
  const { puzzleIds, leftOut } = withMissing(isReordered ? sorted : held, listed);
  const added = puzzleIds.length - held.length;

  const problems = [];
  const name = `The collection ${quote(title)}`;
  const firstOut = places.get(leftOut[0] ?? "") ?? overflow?.first;
  if (firstOut) {
    const count = leftOut.length + (overflow?.count ?? 0);
    const outcome = `Saved but not added, from this row on: ${count.toLocaleString("en")}. Name another collection for them.`;
    const message = `${name} is full at ${MAX_COLLECTION_SIZE} puzzles. ${outcome}`;
    problems.push(failure(firstOut, "COLLECTION_FULL", message, { value: excerpt(title), count }));
  }
  if (differs && !mayReorder) {
    const message = `${name} is in another order. Use --update to apply the file's.`;
    problems.push(warning(NO_LINE, "OTHER_ORDER", message, { value: excerpt(title) }));
  }
  const isChanged = isReordered || added > 0;
  return newPlan({
    collection: { title, old, puzzleIds, added, isReordered, isChanged },
    problems,
  });
}

/** The listed puzzles change places among themselves, and the others stay where they are. */
function reordered(held: readonly string[], listed: readonly string[]): string[] {
  const inOrder = listed.filter((id) => held.includes(id));
  return held.map((id) => (listed.includes(id) ? (inOrder.shift() as string) : id));
}
