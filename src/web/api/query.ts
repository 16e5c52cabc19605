import { useEffect, useState } from "preact/hooks";
import { Failure, type Operation, request } from "./client.js";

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
