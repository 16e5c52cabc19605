/**
 * A collection's unsaved order. The browser keeps it, so it outlasts a look at another screen. It is
 * laid over the collection as that is now, so only another reordering can conflict with it.
 */
import { isSame } from "../parts/fields.js";
import { forget, recallObject, remember } from "../storage.js";

export interface Draft {
  ids: string[];
  removed: string[];
  /** The order that it began from, and each one sent since: a response may have been lost. */
  expected: string[][];
}

interface Identified {
  id: string;
}

export const idsOf = (puzzles: Identified[]): string[] => puzzles.map(({ id }) => id);

export function loadDraft(collectionId: string): Draft | undefined {
  const { ids, removed, expected } = recallObject<Draft>(`order.${collectionId}`);
  const isWhole = Array.isArray(ids) && Array.isArray(removed) && Array.isArray(expected);
  return isWhole && expected.every(Array.isArray) ? { ids, removed, expected } : undefined;
}

export function keepDraft(collectionId: string, draft: Draft): void {
  remember(`order.${collectionId}`, JSON.stringify(draft));
}

export function dropDraft(collectionId: string): void {
  forget(`order.${collectionId}`);
}

/** Puzzles that were added since the draft began come last. */
export function applyDraft<Puzzle extends Identified>(
  draft: Draft | undefined,
  puzzles: Puzzle[],
): Puzzle[] {
  if (!draft) return puzzles;
  const places = new Map(draft.ids.map((id, place) => [id, place]));
  const placeOf = ({ id }: Puzzle): number => places.get(id) ?? places.size;
  return puzzles
    .filter(({ id }) => !draft.removed.includes(id))
    .sort((one, other) => placeOf(one) - placeOf(other));
}

export function isUnsaved(draft: Draft | undefined, puzzles: Identified[]): boolean {
  return !isSame(idsOf(applyDraft(draft, puzzles)), idsOf(puzzles));
}

/** Whether someone else has reordered the puzzles. Adding or removing some does not count. */
export function conflicts(draft: Draft, puzzles: Identified[]): boolean {
  const current = idsOf(puzzles);
  return !draft.expected.some((order) =>
    isSame(
      order.filter((id) => current.includes(id)),
      current.filter((id) => order.includes(id)),
    ),
  );
}
