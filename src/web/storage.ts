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
}
