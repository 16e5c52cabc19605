import { useLayoutEffect, useState } from "preact/hooks";

type Shelf = "localStorage" | "sessionStorage";

/** Stands in when the browser blocks storage or it is full; it lasts until the page is closed. */
const unsaved = new Map<string, string>();

export function recall(name: string, shelf: Shelf = "localStorage"): string | undefined {
  try {
    return unsaved.get(name) ?? window[shelf].getItem(`chengdu-mahjong.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`chengdu-mahjong.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  dispatchEvent(new Event("storage"));
}

export function forget(name: string, shelf: Shelf = "localStorage"): void {
  unsaved.delete(name);
  try {
    window[shelf].removeItem(`chengdu-mahjong.${name}`);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  dispatchEvent(new Event("storage"));
}

/** Damaged text counts as none. The caller checks the shape. */
export function recallObject<Value>(name: string, shelf?: Shelf): Partial<Value> {
  try {
    return Object(JSON.parse(recall(name, shelf) ?? "{}"));
  } catch {
    return {};
  }
}

/** Redraws when anything is stored. The browser tells of other tabs, and `remember` of this one. */
export function useStorage(): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const redraw = (): void => setChanges((changes) => changes + 1);
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
}

/** A random key that makes a retry safe. Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
