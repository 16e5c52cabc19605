import { useLayoutEffect, useState } from "preact/hooks";

type StorageArea = "localStorage" | "sessionStorage";

/** Used when the browser blocks storage or it is full; it lasts until the page is closed. */
const unsaved = new Map<string, string>();

export function recall(name: string, area: StorageArea = "localStorage"): string | undefined {
  try {
    return unsaved.get(name) ?? window[area].getItem(`chengdu-mahjong.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, area: StorageArea = "localStorage"): void {
  try {
    window[area].setItem(`chengdu-mahjong.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  dispatchEvent(new Event("storage"));
}

export function forget(name: string, area: StorageArea = "localStorage"): void {
  unsaved.delete(name);
  try {
    window[area].removeItem(`chengdu-mahjong.${name}`);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  dispatchEvent(new Event("storage"));
}

/** Damaged text counts as none. The caller checks the shape. */
export function recallObject<Value>(name: string, area?: StorageArea): Partial<Value> {
  try {
    return Object(JSON.parse(recall(name, area) ?? "{}"));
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

/** An idempotency key. Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
