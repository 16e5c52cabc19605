import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 400;

/** `text` as it was when the typing last paused. */
export function useSettled(text: string | undefined): string | undefined {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
