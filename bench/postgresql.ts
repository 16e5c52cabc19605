import pg from "pg";
import { findPostgres, startCluster } from "../test/support/cluster.js";
import { type Row, reported } from "./report.js";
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
    return await scaleRows(`${url}?schema=small`, `${url}?schema=large`, vacuum);
  } finally {
    remove();
  }
}
