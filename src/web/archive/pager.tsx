import type { JSX } from "preact";
import { type Address, Link } from "../address.js";
import type { ArchivePageQuery } from "../generated/operations.js";
import { useArchiveWords } from "./words.js";

export type Page = ArchivePageQuery["puzzles"];

export const PAGE_SIZE = 12;

/** The place of a page's first puzzle, from 1. A cursor does not tell it, so the address does. */
export function firstNumberOn(
  { nodes, pageInfo }: Page,
  address: Address,
  total = Infinity,
): number | undefined {
  if (nodes.length === 0) return undefined;
  if (!pageInfo.hasPreviousPage) return 1;
  const last = total - nodes.length + 1;
  const from = pageInfo.hasNextPage ? Math.min(Number(address.from), last) : last;
  return Number.isInteger(from) && from > 0 ? from : undefined;
}

interface PagerProps {
  firstPage: Address;
  pageInfo: Page["pageInfo"];
  from: number | undefined;
}

export function Pager({ firstPage, pageInfo, from }: PagerProps): JSX.Element {
  const words = useArchiveWords();
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = pageInfo;
  const moved = (step: number): Address => ({
    ...firstPage,
    from: from ? String(Math.max(1, from + step)) : undefined,
  });
  return (
    <div class="row pager">
      {hasPreviousPage && startCursor && (
        <Link to={{ ...moved(-PAGE_SIZE), before: startCursor }} class="button">
          {words.previous}
        </Link>
      )}
      {hasNextPage && endCursor && (
        <Link to={{ ...moved(PAGE_SIZE), after: endCursor }} class="button">
          {words.next}
        </Link>
      )}
    </div>
  );
}
