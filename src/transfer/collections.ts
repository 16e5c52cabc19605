// The collections that a file's rows name. They are filled at the file's end, when all of their order
// is known. An import takes no puzzle out of one.

import { MAX_COLLECTION_SIZE } from "../archive/collections/read.js";
import type { Destination } from "../archive/files/destination.js";
import { withMissing } from "../archive/files/merge.js";
import { failure, NO_LINE, type Place, type Problem, quote, warning } from "./row.js";

export interface CollectionReport {
  readonly title: string;
  readonly isNew: boolean;
  readonly added: number;
  readonly isReordered: boolean;
  readonly size: number;
}

interface Listing {
  /** Where each puzzle is first named, by its id, in order. */
  readonly places: Map<string, Place>;
  /** Of the rows past the limit, only the first is kept. */
  overflow?: { readonly first: Place; count: number };
}

export class CollectionFiller {
  readonly #listings = new Map<string, Listing>();

  add(title: string, puzzleId: string, { line, item }: Place): void {
    const listing: Listing = this.#listings.get(title) ?? { places: new Map() };
    this.#listings.set(title, listing);
    if (listing.places.has(puzzleId)) return;
    if (listing.places.size < MAX_COLLECTION_SIZE)
      return void listing.places.set(puzzleId, { line, item });
    listing.overflow ??= { first: { line, item }, count: 0 };
    listing.overflow.count++;
  }

  /** Puzzles that a collection holds already are moved only if `mayReorder`. */
  async *fill(
    destination: Destination,
    mayReorder: boolean,
  ): AsyncGenerator<{ collection: CollectionReport; problems: Problem[] }> {
    for (const [title, { places, overflow }] of this.#listings) {
      const old = await destination.findCollection(title);
      const held = old?.puzzleIds ?? [];
      const missing = [...places.keys()].filter((id) => !held.includes(id));
      const unfit = missing.splice(MAX_COLLECTION_SIZE - held.length);
      const listed = [...places.keys()].filter((id) => !unfit.includes(id));

      const sorted = reordered(held, listed);
      const differs = sorted.some((id, at) => id !== held[at]);
      const isReordered = differs && mayReorder;
      const puzzleIds = withMissing(isReordered ? sorted : held, listed);
      if (isReordered || missing.length > 0) await destination.arrange(title, old, puzzleIds);

      const problems = [];
      const name = `The collection ${quote(title)}`;
      const firstOut = places.get(unfit[0] ?? "") ?? overflow?.first;
      if (firstOut) {
        const count = (unfit.length + (overflow?.count ?? 0)).toLocaleString("en");
        const outcome = `Saved but not added, from this row on: ${count}. Name another collection for them.`;
        problems.push(
          failure(firstOut, `${name} is full at ${MAX_COLLECTION_SIZE} puzzles. ${outcome}`),
        );
      }
      if (differs && !mayReorder) {
        problems.push(
          warning(NO_LINE, `${name} is in another order. Use --update to apply the file's.`),
        );
      }
      const size = puzzleIds.length;
      yield {
        collection: { title, isNew: !old, added: missing.length, isReordered, size },
        problems,
      };
    }
  }
}

/** The listed puzzles change places among themselves, and the others stay where they are. */
function reordered(held: readonly string[], listed: readonly string[]): string[] {
  const inOrder = listed.filter((id) => held.includes(id));
  return held.map((id) => (listed.includes(id) ? (inOrder.shift() as string) : id));
}
