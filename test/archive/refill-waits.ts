// A backfill as a release would ship one: the solver fills a column. It also counts its visits.
// As a program, it opens the given archive and is killed in the middle of its second batch.
import { fileURLToPath } from "node:url";
import { openArchive } from "../../dist/archive/open.js";
import { draftPuzzle } from "../../dist/puzzles/draft.js";

export const refillWaits = {
  name: "waits",
  async fill(tx, rows) {
    const masks = tx.dialect.select(
      rows.map(({ seq, hand, rules }) => [seq, draftPuzzle({ hand, rules }).waitMask]),
    );
    await tx.$executeRaw`
      WITH solved ("seq", "mask") AS (${masks})
      UPDATE "Puzzle" SET "waitMask" = "mask", "attemptCount" = "attemptCount" + 1
      FROM solved WHERE solved."seq" = "Puzzle"."seq"`;
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const fill = async (tx, rows) => {
    await refillWaits.fill(tx, rows);
    if (rows[0].seq > 1) process.kill(process.pid, "SIGKILL");
  };
  await openArchive(process.argv[2], { backfills: [{ ...refillWaits, fill }] });
}
