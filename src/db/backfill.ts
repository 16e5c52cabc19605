// The part of an upgrade that SQL cannot do, such as filling a new column from the solver. Backfills
// run after all SQL migrations and before the archive is used. Each batch is one transaction that
// also locks and moves the backfill's bookmark, so a killed process loses nothing, and processes that
// start together take batches in turn and never do one twice.
import type { Driver, Report, Transaction } from "./driver.js";
import { UnusableDatabase, unavailable } from "./errors.js";
import type { Puzzle as PuzzleRow } from "./generated/sqlite/client.js";
import { lastSeq } from "./sql.js";

const BATCH_SIZE = 500;

export interface Backfill {
  /** Stored, so that it runs once per archive. */
  readonly name: string;
  /** Gets every puzzle once, in order of arrival. It holds the write lock, so it must be brief. */
  fill(tx: Transaction, rows: readonly PuzzleRow[]): Promise<void>;
}

/** The first puzzle that is still to be done, or null once all are. */
type Bookmark = number | null;

export async function runBackfill(
  driver: Driver,
  backfill: Backfill,
  report: Report,
  isClosed: () => boolean,
): Promise<void> {
  const look = async (): Promise<Bookmark> =>
    bookmarkIn(
      await driver.read(
        (tx) => tx.$queryRaw`SELECT "nextSeq" FROM "Backfill" WHERE "name" = ${backfill.name}`,
      ),
    );
  let next = await look();
  if (next === null) return;
  const last = await driver.read(lastSeq);
  let reported: number | undefined;
  for (;;) {
    const percent = next === null ? 100 : 5 * Math.floor((20 * next) / (last + 1));
    if (last > 0 && percent !== reported)
      report(`Upgrading the puzzles (${backfill.name}): ${percent}%`, "info");
    reported = percent;
    if (next === null) return;
    if (isClosed()) throw unavailable("The archive is closing.");
    try {
      next = await driver.write((tx) => fillBatch(tx, backfill));
    } catch (error) {
      if (!driver.describeOutage(error)) {
        const reason = (error as Error).message.trim().split("\n").at(-1);
        throw new UnusableDatabase(`The backfill ${backfill.name} failed: ${reason}`, {
          cause: error,
        });
      }
      // Losing the lock to a process that is doing the same work is no failure.
      const now = await look();
      if (now === next) throw error;
      next = now;
    }
  }
}

async function fillBatch(tx: Transaction, { name, fill }: Backfill): Promise<Bookmark> {
  // The update changes nothing, but locks the row.
  const first = bookmarkIn(
    await tx.$queryRaw`
    INSERT INTO "Backfill" ("name", "nextSeq") VALUES (${name}, 0)
    ON CONFLICT ("name") DO UPDATE SET "name" = excluded."name" RETURNING "nextSeq"`,
  );
  if (first === null) return null;
  const rows = await tx.puzzle.findMany({
    where: { seq: { gte: first } },
    orderBy: { seq: "asc" },
    take: BATCH_SIZE,
  });
  const last = rows.at(-1);
  if (last) await fill(tx, rows);
  const next = last ? last.seq + 1 : null;
  await tx.$executeRaw`UPDATE "Backfill" SET "nextSeq" = ${next} WHERE "name" = ${name}`;
  return next;
}

function bookmarkIn([row]: { nextSeq: number | bigint | null }[]): Bookmark {
  return row?.nextSeq === null ? null : Number(row?.nextSeq ?? 0);
}
