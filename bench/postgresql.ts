import pg from "pg";
import { findPostgres, startCluster } from "../test/support/cluster.js";
import { applyLoad, bodyOf, distinctHands, SAVE } from "./load.js";
import { startProduct } from "./processes.js";
import { figure, type Row, reported } from "./report.js";
import { scaleRows } from "./scale.js";

/** On a private cluster with PostgreSQL's default settings. */
export async function run(): Promise<Row[]> {
  if (!findPostgres()) return [reported("PostgreSQL", "not measured: it is not installed")];
  const { url, remove } = await startCluster();
  // What autovacuum does soon after an import, so that it does not run during the measurements.
  const vacuum = async (): Promise<void> => {
    const pool = new pg.Pool({ connectionString: url });
    await pool.query("VACUUM ANALYZE");
    await pool.end();
  };
  try {
    const scale = await scaleRows(`${url}?schema=small`, `${url}?schema=large`, vacuum);
    return [...scale, await poolRow(`${url}?schema=pool`)];
  } finally {
    remove();
  }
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
