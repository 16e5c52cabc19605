/**
 * The page's data layer. Screens read with `useQuery` and act with `useAction`, and these two
 * settle every race: a response is shown only for the question that it answers, and an action's
 * outcome only on the screen that began it. TanStack Query does the caching.
 */
import {
  keepPreviousData,
  QueryClient,
  skipToken,
  useQuery as useCached,
} from "@tanstack/preact-query";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ErrorDetails } from "../mahjong/errors.js";
import type { TypedDocumentString } from "./generated/operations.js";

/** An operation's text, which carries the types of its result and variables. */
export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

/** What the server puts in an error's `extensions`. The page adds the code `OFFLINE`. */
export interface FailureDetails extends ErrorDetails {
  position?: number;
  code?: string;
  reason?: string;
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

interface ResponseBody<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: FailureDetails }[];
}

const TIMEOUT_MS = 30_000;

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
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    throw new Failure(String(error), { code: "OFFLINE" });
  });

  // Refusals come with a 4xx or 5xx status and a GraphQL body; a proxy's error page has none.
  const body: ResponseBody<Result> = await response.json().catch(() => ({}));
  const [error] = body.errors ?? [];
  if (error) throw new Failure(error.message, error.extensions);
  if (!body.data) throw new Failure(`HTTP ${response.status}`, { code: "UNAVAILABLE" });
  return body.data;
}

export const cache = new QueryClient({
  // A failure is shown at once, with a button to try again, also when the browser is offline.
  // That mode turns `refetchOnReconnect` off unless it is asked for.
  defaultOptions: { queries: { retry: false, networkMode: "always", refetchOnReconnect: true } },
});

export interface Query<Result> {
  data: Result | undefined;
  /** `data` answers the previous question. It is kept so that the page dims and does not jump. */
  outdated: boolean;
  failure: Failure | undefined;
  reload(): void;
}

/**
 * Reads the archive. A result seen before is shown at once and fetched again, as it is when the tab
 * comes back into view, the network returns or the archive is changed. With no variables there is
 * nothing to ask yet.
 */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
  token?: string,
): Query<Result> {
  const ask = variables && (() => request(operation, variables, token));
  return useCachedQuery(["archive", operation.toString(), variables, token], ask, () => false);
}

/** Asks the solver. Its answer never changes, so a question is asked again only until `isFinal`. */
export function useSolution<Question, Result>(
  solve: (question: Question) => Promise<Result>,
  question: Question | undefined,
  isFinal: (result: Result) => boolean,
): Query<Result> {
  return useCachedQuery(["solver", question], question && (() => solve(question)), isFinal);
}

/** Saves `useSolution` a request, when another response has already answered the question. */
export function keepSolution(question: unknown, result: unknown): void {
  cache.setQueryData(["solver", question], result);
}

function useCachedQuery<Result>(
  queryKey: unknown[],
  queryFn: (() => Promise<Result>) | null | undefined,
  isFinal: (result: Result) => boolean,
): Query<Result> {
  const { data, isPlaceholderData, error, isFetching, refetch } = useCached({
    queryKey,
    queryFn: queryFn ?? skipToken,
    staleTime: ({ state }) => (state.data && isFinal(state.data) ? Infinity : 0),
    placeholderData: queryFn ? keepPreviousData : undefined,
  });
  return {
    data,
    outdated: isPlaceholderData,
    failure: error && !isFetching ? Failure.from(error) : undefined,
    reload: () => refetch(),
  };
}

/** Puts what a mutation returned into every kept result of a query. */
export function revise<Result, Variables>(
  operation: Operation<Result, Variables>,
  change: (result: Result) => Result,
): void {
  const queryKey = ["archive", operation.toString()];
  cache.setQueriesData<Result>({ queryKey }, (result) => result && change(result));
}

let otherTabs: BroadcastChannel | undefined;
try {
  otherTabs = new BroadcastChannel("chengdu-mahjong");
  otherTabs.onmessage = refreshArchive;
} catch {
  // Firefox refuses where cookies are blocked. A tab then catches up when it comes into view.
}

/** Has this tab and the others fetch again what they show of the archive. */
export function archiveChanged(): void {
  refreshArchive();
  otherTabs?.postMessage("changed");
}

function refreshArchive(): void {
  cache.invalidateQueries({ queryKey: ["archive"] });
}

export interface Action {
  run(): Promise<void>;
  /** Forgets the failure. */
  dismiss(): void;
  busy: boolean;
  failure: Failure | undefined;
}

/**
 * Work started by a button. A second press while it runs does nothing. `onDone` is skipped if the
 * user has gone elsewhere meanwhile, so that a late response cannot pull them back.
 */
export function useAction<Result>(
  work: () => Promise<Result>,
  onDone?: (result: Result) => void,
): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const finish = useRef(onDone);
  useLayoutEffect(() => {
    finish.current = onDone;
    return () => {
      finish.current = undefined;
    };
  });

  async function run(): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      const result = await work();
      finish.current?.(result);
    } catch (error) {
      setFailure(Failure.from(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { run, dismiss: () => setFailure(undefined), busy, failure };
}
