import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Database } from "../../db/database.js";
import type { Transaction } from "../../db/driver.js";
import type { Puzzle } from "../../puzzles/draft.js";
import type { PuzzleKind } from "../../puzzles/kinds.js";
import { toCriteria } from "../search/filter.js";
import { pickAtRandom } from "../search/random.js";
import { toPuzzle } from "./row.js";

/** A pick is retried only if its puzzle is deleted meanwhile. */
const MAX_TRIES = 3;

/** Tells the calendar day of a moment in a time zone, as YYYY-MM-DD. */
export function calendarOf(timeZone: string): (moment: Date) => string {
  const format = new Intl.DateTimeFormat("en", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  return (moment) => {
    const parts = Object.fromEntries(
      format.formatToParts(moment).map((part) => [part.type, part.value]),
    );
    return `${parts.year}-${parts.month}-${parts.day}`;
  };
}

/** The first pick to be stored stands for everyone. Deleting its puzzle makes room for another. */
export async function dailyPuzzle(
  db: Database,
  day: string,
  kind: PuzzleKind = "WAITS",
): Promise<Puzzle | null> {
  let picked = await db.read((tx) => pickOf(tx, day, kind));
  for (let tries = 0; !picked && tries < MAX_TRIES; tries++) {
    const seq = await candidate(db, kind);
    if (seq === undefined) break;
    picked = await db.write(async (tx) => {
      await tx.$executeRaw`
        INSERT INTO "DailyPick" ("day", "kind", "seq")
        SELECT ${day}, "kind", "seq" FROM "Puzzle" WHERE "seq" = ${seq} ON CONFLICT DO NOTHING`;
      return pickOf(tx, day, kind);
    });
  }
  return picked;
}

async function pickOf(tx: Transaction, day: string, kind: PuzzleKind): Promise<Puzzle | null> {
  const where = { day_kind: { day, kind } };
  const pick = await tx.dailyPick.findUnique({ where, include: { puzzle: true } });
  return pick?.puzzle ? toPuzzle(pick.puzzle) : null;
}

/** A puzzle that was never the daily one, or else the one that was so longest ago. */
async function candidate(db: Database, kind: PuzzleKind): Promise<number | undefined> {
  const neverPicked = sql`x."seq" NOT IN (SELECT "seq" FROM "DailyPick")`;
  const fresh = await pickAtRandom(db, toCriteria({ kinds: [kind] }), [neverPicked]);
  if (fresh) return fresh.seq;
  const [stalest] = await db.scan((tx) =>
    tx.dailyPick.groupBy({
      by: "seq",
      where: { kind },
      orderBy: { _max: { day: "asc" } },
      take: 1,
    }),
  );
  return stalest?.seq;
}
