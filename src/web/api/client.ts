import type { TypedDocumentString } from "../generated/operations.js";

/** An operation's text, which carries the types of its result and variables. */
export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

/** What the server puts in an error's `extensions`. The page adds the code `OFFLINE`. */
export interface FailureDetails {
  code?: string;
  reason?: string;
  field?: string;
}

export class Failure extends Error {
  constructor(
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message);
  }

  static from(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure(String(error));
  }
}

interface Reply<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: FailureDetails }[];
}

const PATIENCE_MS = 30_000;

/** Sends one operation. It resolves with the whole result or rejects with a `Failure`. */
export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  token?: string,
): Promise<Result> {
  const response = await fetch("graphql", {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/graphql-response+json, application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query: operation.toString(), variables }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => {
    throw new Failure(String(error), { code: "OFFLINE" });
  });

  // Refusals come with a 4xx or 5xx status and a GraphQL body; a proxy's error page has none.
  const reply: Reply<Result> = await response.json().catch(() => ({}));
  const [error] = reply.errors ?? [];
  if (error) throw new Failure(error.message, error.extensions);
  if (!reply.data) throw new Failure(`HTTP ${response.status}`, { code: "UNAVAILABLE" });
  return reply.data;
}
