import { useRef, useState } from "preact/hooks";
import { Failure } from "./client.js";

export interface Action {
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
