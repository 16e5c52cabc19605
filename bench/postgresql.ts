import pg from "pg";
import { findPostgres, startCluster } from "../test/support/cluster.js";
import { applyLoad, bodyOf, distinctHands, SAVE } from "./load.js";
import { startProduct } from "./processes.js";
import { figure, type Row, reported } from "./report.js";
import { collect, scaleRows } from "./scale.js";

/** On a private cluster with PostgreSQL's default settings. */
export async function run(): Promise<Row[]> {
  if (!findPostgres()) return [reported("PostgreSQL", "not measured: it is not installed")];
  const { url, remove } = await startCluster();
  try {
    return await collect(allRows(url));
  } finally {
    remove();
  }
}

async function* allRows(url: string): AsyncGenerator<Row> {
  const query = async (text: string) => {
    const pool = new pg.Pool({ connectionString: url });
    return (await pool.query(text).finally(() => pool.end())).rows;
  };
  yield* scaleRows({
    urlOf: (name) => `${url}?schema=${name}`,
    // So that autovacuum does not run during the measurements.
    settle: async () => void (await query("VACUUM ANALYZE")),
    async sizesOf(name) {
      const size = (relation: string) => `pg_total_relation_size('${name}."${relation}"')::float`;
      const [sizes] = await query(`
        SELECT sum(pg_total_relation_size(oid))::float AS "all", ${size("PuzzleGrams")} AS "search",
          ${size("WaitSet")} + ${size("Puzzle_waitMask_idx")} AS "waitsOn"
        FROM pg_class WHERE relkind = 'r' AND relnamespace = '${name}'::regnamespace`);
      return sizes;
    },
  });
  yield poolRow(`${url}?schema=pool`);
}

async function poolRow(DATABASE_URL: string): Promise<Row> {
  const unsaved = distinctHands(40_000, 7).map((hand) => bodyOf(SAVE, { input: { hand } }));
  const rates: string[] = [];
  for (const size of ["2", "4", "10", "20"]) {
    const server = await startProduct({ DATABASE_URL, DATABASE_POOL_SIZE: size });
    await applyLoad(server, { connections: 32, bodies: unsaved.splice(0, 3200) });
    const { perSecond } = await applyLoad(server, {
      connections: 32,
      bodies: unsaved.splice(0, 6400),
    });
    await server.stop();
    rates.push(`${figure(perSecond)} with ${size}`);
  }
  return reported(
    "saves a second from 32 clients on one server, by `DATABASE_POOL_SIZE`",
    rates.join("; "),
  );
}
