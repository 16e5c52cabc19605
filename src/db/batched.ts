import DataLoader from "dataloader";

/**
 * Turns a look-up of many keys into one of a single key: the calls made in one turn of the event
 * loop share a statement. Nothing is cached, so nothing can be stale.
 */
export function batched<Key, Value>(
  findAll: (keys: Key[]) => Promise<ReadonlyMap<Key, Value>>,
): (key: Key) => Promise<Value | undefined> {
  const loader = new DataLoader(
    async (keys: readonly Key[]) => {
      const found = await findAll([...new Set(keys)]);
      return keys.map((key) => found.get(key));
    },
    { cache: false, batchScheduleFn: setImmediate },
  );
  return (key) => loader.load(key);
}
