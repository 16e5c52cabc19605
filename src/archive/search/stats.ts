import type { Database } from "../../db/database.js";
import type { Shelf } from "../../db/generated/sqlite/client.js";
import { lastSeq } from "../../db/sql.js";
import { themesIn } from "../../puzzles/codec.js";
import type { PuzzleKind } from "../../puzzles/kinds.js";
import { THEMES } from "../../puzzles/themes.js";
import { once } from "../paging.js";
import { allOf, kindsIn, ofKinds } from "./filter.js";

export const TOP_TAG_COUNT = 20;

export interface Count {
  readonly key: string;
  readonly count: number;
}

/** The lists hold only the keys that some puzzle has. */
export interface ShelfStats {
  readonly total: number;
  readonly byWaitCount: Count[];
  readonly byDifficulty: Count[];
  readonly byTheme: Count[];
}

/** Each of the two statements runs at most once, and only if it is asked for. */
export interface Stats {
  shelves(): Promise<ShelfStats>;
  tags(): Promise<Count[]>;
}

/** As in a filter, `WAITS` alone by default. */
type Kinds = readonly PuzzleKind[] | null;

export function openStats(db: Database, kinds?: Kinds): Stats {
  return {
    shelves: once(() => shelfStats(db, kinds)),
    tags: once(() => topTags(db, kinds)),
  };
}

export async function shelfStats(db: Database, kinds?: Kinds): Promise<ShelfStats> {
  const shelves = await db.scan(
    (tx) => tx.$queryRaw<(Shelf & { count: bigint })[]>`
      SELECT s.*, x."count" FROM "Shelf" s
      JOIN (
        SELECT "shelfId", count(*) AS "count" FROM "Puzzle"
        WHERE ${allOf(ofKinds(kindsIn(kinds), '"shelfId"'))} GROUP BY "shelfId"
      ) x ON x."shelfId" = s."id"`,
  );
  const count = (matches: (shelf: Shelf) => boolean): number =>
    shelves.filter(matches).reduce((sum, shelf) => sum + Number(shelf.count), 0);
  const countBy = (column: "waitCount" | "difficulty"): Count[] =>
    [...new Set(shelves.map((shelf) => shelf[column]))]
      .sort((a, b) => a - b)
      .map((value) => ({ key: String(value), count: count((shelf) => shelf[column] === value) }));
  return {
    total: count(() => true),
    byWaitCount: countBy("waitCount"),
    byDifficulty: countBy("difficulty"),
    byTheme: THEMES.map((theme) => ({
      key: theme,
      count: count((shelf) => themesIn(shelf.themeMask).includes(theme)),
    })).filter((entry) => entry.count > 0),
  };
}

export async function topTags(db: Database, kinds?: Kinds): Promise<Count[]> {
  const rows = await db.scan(
    (tx) => tx.$queryRaw<{ tag: string; count: bigint }[]>`
      SELECT "tag", count(*) AS "count" FROM "PuzzleTag"
      WHERE ${allOf(ofKinds(kindsIn(kinds), '"shelfId"'))} GROUP BY "tag"
      ORDER BY count(*) DESC, "tag" COLLATE ${db.dialect.byCodePoint} LIMIT ${TOP_TAG_COUNT}`,
  );
  return rows.map(({ tag, count }) => ({ key: tag, count: Number(count) }));
}

const REFRESH_MS = 5_000;

/** Gives the approximate number of puzzles without waiting, and refreshes it in the background. */
export function sizeEstimator(db: Database): () => number {
  let size = 0;
  let lookedAt = Number.NEGATIVE_INFINITY;
  const look = async (): Promise<void> => {
    size = await db.read(lastSeq);
  };
  const estimate = (): number => {
    if (performance.now() - lookedAt > REFRESH_MS) {
      lookedAt = performance.now();
      // An outage is reported by the request that meets it. The last figure will do until then.
      look().catch(() => {});
    }
    return size;
  };
  estimate();
  return estimate;
}
