import { useEffect, useRef, useState } from "preact/hooks";
import type { TypedDocumentString } from "./generated/operations.js";

/** An operation's text, which carries the types of its result and variables. */
export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

/** What the server puts in an error's `extensions`. The page adds the code `OFFLINE`. */
interface FailureDetails {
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

export interface Query<Result> {
  /** While `loading`, this is the previous result, so that the page dims and does not jump. */
  data: Result | undefined;
  failure: Failure | undefined;
  loading: boolean;
  reload(): void;
}

interface Outcome<Result> {
  question: string;
  data?: Result;
  failure?: Failure;
}

/**
 * Runs a query whenever its variables change, and ignores replies that have been overtaken.
 * With no variables there is nothing to ask yet.
 */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
): Query<Result> {
  const [reloads, setReloads] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Result>>();
  const question = JSON.stringify([variables, reloads]);

  // `question` holds the variables by value; the object itself is new on every render.
  useEffect(() => {
    if (variables === undefined) return setOutcome({ question });
    let wanted = true;
    request(operation, variables).then(
      (data) => wanted && setOutcome({ question, data }),
      (error: unknown) => wanted && setOutcome({ question, failure: Failure.from(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [operation, question]);

  const loading = outcome?.question !== question;
  return {
    data: outcome?.data,
    failure: loading ? undefined : outcome?.failure,
    loading,
    reload: () => setReloads((count) => count + 1),
  };
}

interface Action {
  run(): Promise<void>;
  busy: boolean;
  failure: Failure | undefined;
}

/** Work started by a button. A second press while it runs does nothing. */
export function useAction(work: () => Promise<void>): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function run(): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      setFailure(Failure.from(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { run, busy, failure };
}
