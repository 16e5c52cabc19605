import type { ServerResponse } from "node:http";
import { GraphQLError } from "graphql";

interface Details {
  readonly reason?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** GraphQL over HTTP wants 200 for a well-formed request that accepts only application/json. */
  readonly spec?: boolean;
}

/** A guard's "no". It looks the same whether it is thrown inside GraphQL or sent before it. */
export class Refusal extends GraphQLError {
  constructor(
    private readonly status: number,
    code: string,
    message: string,
    private readonly details: Details = {},
  ) {
    const { reason, headers, spec } = details;
    super(message, {
      extensions: { code, ...(reason && { reason }), http: { status, headers, spec } },
    });
  }

  send(response: ServerResponse): void {
    const { http: _, ...extensions } = this.extensions;
    const headers = { ...this.details.headers, "Content-Type": "application/json; charset=utf-8" };
    response.writeHead(this.status, headers);
    response.end(JSON.stringify({ errors: [{ message: this.message, extensions }] }));
  }
}
