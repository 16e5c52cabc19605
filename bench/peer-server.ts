// Serves our own schema with the peer that the first argument names, as its guide sets it up.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buildSchema, type GraphQLSchema } from "graphql";
import type { Plugin } from "graphql-yoga";
import { destination } from "pino";
import { schema } from "../dist/schema/index.js";

const LOOPBACK = { host: "127.0.0.1", port: 0 };

const context = () => ({ spend() {} });

async function yogaWith(plugins: Plugin[]): Promise<string> {
  const { createYoga } = await import("graphql-yoga");
  const server = createServer(createYoga({ schema, context, plugins })).listen(LOOPBACK);
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function mercuriusWith(served: GraphQLSchema, logger: boolean): Promise<string> {
  const { fastify } = await import("fastify");
  const { default: mercurius } = await import("mercurius");
  const app = fastify({ logger: logger && { stream: destination({ dest: 2, sync: false }) } });
  return `${await app.register(mercurius, { schema: served, context, jit: 1 }).listen(LOOPBACK)}/`;
}

/** The baseline: the same query, resolved without looking at the hand. */
function idleSchema(): GraphQLSchema {
  const idle = buildSchema(
    "type Waits { count: Int!, tiles: [String!]! } type Query { waits(hand: String!): Waits! }",
  );
  const result = { count: 2, tiles: ["1T", "4T"] };
  for (const field of Object.values(idle.getQueryType()?.getFields() ?? {}))
    field.resolve = () => result;
  return idle;
}

const PEERS: Record<string, () => Promise<string>> = {
  yoga: () => yogaWith([]),
  "yoga-jit": async () => yogaWith([(await import("@envelop/graphql-jit")).useGraphQlJit()]),
  mercurius: () => mercuriusWith(schema, false),
  "mercurius-idle": () => mercuriusWith(idleSchema(), false),
  "mercurius-logging": () => mercuriusWith(schema, true),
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
