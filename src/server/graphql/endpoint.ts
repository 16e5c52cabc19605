// Yoga behind a lean front. Nearly every request is a JSON POST that succeeds, and for that Yoga's
// Fetch-style Request and Response cost more than the answer. So its parameters go straight into
// Yoga's pipeline, and the result straight out. Anything else takes Yoga's own HTTP handling.
import type { IncomingMessage, ServerResponse } from "node:http";
import { type ExecutionResult, GraphQLError, type GraphQLSchema } from "graphql";
import { createYoga, type GraphQLParams, processRegularResult } from "graphql-yoga";
import type { Context } from "../../schema/builder.js";
import { readBody } from "../body.js";
import { targetOf } from "../caller.js";
import { type Exchange, noteOutcome, withHeaders } from "../exchange.js";
import { Refusal } from "../refusal.js";
import type { Guards, RequestContext } from "./execution.js";
import { useGuards, useQueryStringErrors } from "./plugins.js";

export type Endpoint = (
  request: IncomingMessage,
  response: ServerResponse,
  exchange: Exchange,
) => Promise<void>;

/** Parsing and checking it is work, also for a request that is then refused. */
const COST_PER_BODY_CHARACTER = 0.25;
const JSON_TYPE = "application/json";
const GRAPHQL_RESPONSE_TYPE = "application/graphql-response+json";

/** The Accept headers of common clients, and the type that Yoga answers each with. */
const ANSWER_TYPES = new Map([
  ["*/*", JSON_TYPE],
  [JSON_TYPE, JSON_TYPE],
  ["application/json, text/plain, */*", JSON_TYPE],
  [GRAPHQL_RESPONSE_TYPE, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE}, ${JSON_TYPE}`, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE},${JSON_TYPE};q=0.9`, GRAPHQL_RESPONSE_TYPE],
  [`${GRAPHQL_RESPONSE_TYPE}, ${JSON_TYPE};q=0.9`, GRAPHQL_RESPONSE_TYPE],
]);

export function graphqlEndpoint(
  schema: GraphQLSchema,
  { archive, today, archiveSize }: Context,
  guards: Guards,
): Endpoint {
  const ignore = (): void => {};
  const yoga = createYoga<RequestContext>({
    schema,
    plugins: [useQueryStringErrors(), useGuards(schema, guards)],
    logging: {
      debug: ignore,
      info: ignore,
      warn: ignore,
      error: (err) => guards.log.error({ err }, "unexpected error"),
    },
    maskedErrors: { isDev: false },
    // The rest is done in front of Yoga, for every route, or by the plugins above.
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
    maxRequestBodySize: false,
    parserAndValidationCache: false,
  });
  // All that Yoga's pipeline asks of a request is its method.
  const aPost = new yoga.fetchAPI.Request("http://localhost/graphql", { method: "POST" });

  return async (request, response, exchange) => {
    const { method, headers } = request;
    const context = { archive, today, archiveSize, exchange };
    const body = method === "POST" ? await readJsonBody(request) : undefined;
    exchange.usage.paidCharacters = body?.length ?? 0;
    const { client } = exchange.caller;
    if (body && client !== undefined)
      await guards.rateLimit.charge(client, body.length * COST_PER_BODY_CHARACTER);
    const answerType = ANSWER_TYPES.get(headers.accept ?? "*/*");
    const params = answerType && body && plainParams(body);

    if (!params) {
      const init = {
        method,
        body,
        headers: { accept: headers.accept ?? "*/*", "content-type": JSON_TYPE },
      };
      return relay(
        await yoga.fetch(`http://localhost/graphql${targetOf(request).search}`, init, context),
        withHeaders(response, exchange),
      );
    }
    let result: ExecutionResult;
    try {
      result = (await yoga.getResultForParams(
        { params, request: aPost },
        context,
      )) as ExecutionResult;
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      result = { errors: [error] };
    }
    noteOutcome(exchange, result);
    if (result.errors)
      return relay(
        processRegularResult(result, yoga.fetchAPI, answerType),
        withHeaders(response, exchange),
      );
    const bytes = Buffer.from(JSON.stringify(result));
    withHeaders(response, exchange)
      .setHeader("Content-Type", `${answerType}; charset=utf-8`)
      .end(bytes);
  };
}

/** A page on any site can post a form without asking first, but not JSON. */
function readJsonBody(request: IncomingMessage): Promise<string> {
  if (/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? ""))
    return readBody(request);
  throw new Refusal(415, "BAD_REQUEST", 'Post JSON, with "Content-Type: application/json".');
}

/** Undefined for a body that Yoga should explain to its sender. */
function plainParams(body: string): GraphQLParams | undefined {
  try {
    const params: unknown = JSON.parse(body);
    return typeof params === "object" && params && !Array.isArray(params) ? params : undefined;
  } catch {
    return undefined;
  }
}

async function relay(answer: Response, response: ServerResponse): Promise<void> {
  const text = Buffer.from(await answer.arrayBuffer());
  response.statusCode = answer.status;
  answer.headers.forEach((value, name) => {
    response.setHeader(name, value);
  });
  response.end(text);
}
