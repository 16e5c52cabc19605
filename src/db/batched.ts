/**
 * Turns a look-up of many keys into one of a single key: the calls made in one turn of the event
 * loop share a statement. Nothing is cached, so nothing can be stale.
 */
export function batched<Key, Value>(
  findAll: (keys: Key[]) => Promise<ReadonlyMap<Key, Value>>,
): (key: Key) => Promise<Value | undefined> {
  let open: { keys: Set<Key>; found: Promise<ReadonlyMap<Key, Value>> } | undefined;
  return async (key) => {
    if (!open) {
      const keys = new Set<Key>();
      const found = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined;
        return findAll([...keys]);
      });
      open = { keys, found };
    }
    open.keys.add(key);
    return (await open.found).get(key);
  };
}
