// Serves our own schema with the peer that the first argument names, as its guide sets it up.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Plugin } from "graphql-yoga";
import { schema } from "../dist/schema/index.js";

const LOOPBACK = { host: "127.0.0.1", port: 0 };

const context = () => ({ spend() {} });

async function yogaWith(plugins: Plugin[]): Promise<string> {
  const { createYoga } = await import("graphql-yoga");
  const server = createServer(createYoga({ schema, context, plugins })).listen(LOOPBACK);
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const PEERS: Record<string, () => Promise<string>> = {
  yoga: () => yogaWith([]),
  "yoga-jit": async () => yogaWith([(await import("@envelop/graphql-jit")).useGraphQlJit()]),
  async mercurius() {
    const { fastify } = await import("fastify");
    const { default: mercurius } = await import("mercurius");
    return `${await fastify().register(mercurius, { schema, context, jit: 1 }).listen(LOOPBACK)}/`;
  },
  async apollo() {
    const { ApolloServer } = await import("@apollo/server");
    const { startStandaloneServer } = await import("@apollo/server/standalone");
    return (
      await startStandaloneServer(new ApolloServer({ schema }), {
        listen: LOOPBACK,
        context: async () => context(),
      })
    ).url;
  },
};

console.log(`${await PEERS[process.argv[2] ?? ""]?.()}graphql`);
