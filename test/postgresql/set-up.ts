import { startCluster } from "../support/cluster.js";

export default async function setUp() {
  const cluster = await startCluster();
  process.env.TEST_POSTGRES_URL = cluster.url;
  return () => cluster.remove();
}
