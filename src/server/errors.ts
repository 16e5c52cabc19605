// Errors as a client sees them: always with a code, and never with our internals.
import type { ServerResponse } from "node:http";
import { GraphQLError } from "graphql";
import { asCoded } from "../schema/errors.js";

interface Details {
  readonly reason?: string;
  readonly limit?: number;
  readonly found?: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** GraphQL over HTTP wants 200 for a well-formed request that accepts only application/json. */
  readonly spec?: boolean;
}

/** A refused request. It looks the same whether it is thrown inside Yoga or sent before it. */
export class Refusal extends GraphQLError {
  constructor(
    private readonly status: number,
    code: string,
    message: string,
    private readonly details: Details = {},
  ) {
    const { headers, spec, ...facts } = details;
    super(message, { extensions: { code, ...facts, http: { status, headers, spec } } });
  }

  /** The whole response, as JSON. */
  get body(): string {
    const { http: _, ...extensions } = this.extensions;
    return JSON.stringify({ errors: [{ message: this.message, extensions }] });
  }

  send(response: ServerResponse): void {
    const headers = { ...this.details.headers, "Content-Type": "application/json; charset=utf-8" };
    response.writeHead(this.status, headers).end(this.body);
  }
}

/** graphql-js quotes a bad value whole, and it may be a megabyte. */
const MAX_MESSAGE_LENGTH = 1_000;

/** The error as the client may see it, always with a code. `report` gets the ones that are masked. */
export function presentError(error: unknown, report: (fault: unknown) => void): GraphQLError {
  if (error instanceof Refusal) return error;
  const outer = error instanceof GraphQLError ? error : undefined;
  const place = { nodes: outer?.nodes, path: outer?.path };
  const cause = outer?.originalError ?? error;

  // With no path, nothing has run, and GraphQL over HTTP has a status for that.
  const http = place.path ? undefined : { status: 400, spec: true };

  const coded = asCoded(cause);
  if (coded) {
    const { message, ...extensions } = coded;
    return new GraphQLError(message, { ...place, extensions: { ...extensions, http } });
  }
  // Before execution, graphql-js complains only of the request. During it, an error with no code
  // is about a value that one of our resolvers returned.
  if (cause instanceof GraphQLError && (!place.path || cause.extensions.code)) {
    const extensions = { code: "BAD_USER_INPUT", http, ...cause.extensions };
    return new GraphQLError(cause.message, { ...place, extensions });
  }
  report(cause);
  return new GraphQLError("Unexpected error.", {
    ...place,
    extensions: { code: "INTERNAL_SERVER_ERROR" },
  });
}

/** Cuts out the middle, since the end says what is wrong. */
export function shorten(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, MAX_MESSAGE_LENGTH / 2)}…${message.slice(-MAX_MESSAGE_LENGTH / 2)}`;
}
