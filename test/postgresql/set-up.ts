import { startCluster } from "../support/cluster.js";

export default async function setUp(project) {
  const cluster = await startCluster();
  project.provide("postgresUrl", cluster.url);
  return () => cluster.remove();
}
