import { sqltag as sql } from "@prisma/client/runtime/client";
import type { Archive } from "./archive.js";
import type { Client } from "./database.js";
import { type Puzzle, type PuzzleRow, toPuzzle } from "./puzzle.js";
import { toCriteria } from "./search/filter.js";
import { pickAtRandom } from "./search/random.js";

/** A try fails only when its puzzle is deleted under it. */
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
export async function dailyPuzzle(archive: Archive, day: string): Promise<Puzzle | null> {
  let picked = await archive.read((client) => pickOf(client, day));
  for (let tries = 0; !picked && tries < MAX_TRIES; tries++) {
    const seq = await candidate(archive);
    if (seq === undefined) break;
    picked = await archive.write(async (client) => {
      await client.$executeRaw`
        INSERT INTO "DailyPick" ("day", "seq") SELECT ${day}, "seq" FROM "Puzzle" WHERE "seq" = ${seq}
        ON CONFLICT DO NOTHING`;
      return pickOf(client, day);
    });
  }
  return picked;
}

async function pickOf(client: Client, day: string): Promise<Puzzle | null> {
  const [row] = await client.$queryRaw<PuzzleRow[]>`
    SELECT p.* FROM "DailyPick" d JOIN "Puzzle" p ON p."seq" = d."seq" WHERE d."day" = ${day}`;
  return row ? toPuzzle(row) : null;
}

/** A puzzle that was never the daily one, or else the one that was so longest ago. */
async function candidate(archive: Archive): Promise<number | undefined> {
  const neverPicked = sql`x."seq" NOT IN (SELECT "seq" FROM "DailyPick")`;
  const fresh = await pickAtRandom(archive, toCriteria({}), [neverPicked]);
  if (fresh) return fresh.seq;
  const [stalest] = await archive.scan((client) =>
    client.dailyPick.groupBy({ by: "seq", orderBy: { _max: { day: "asc" } }, take: 1 }),
  );
  return stalest?.seq;
}
