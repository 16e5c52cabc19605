/** Works on the next item while the caller uses this one. */
export async function* oneAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let item = await items.next(); !item.done; ) {
      const next = items.next();
      // A failure is thrown when that item is awaited, below.
      next.catch(() => {});
      yield item.value;
      item = await next;
    }
  } finally {
    // Not awaited, since input that is slow to come would hold up the caller's own failure.
    items.return(undefined).catch(() => {});
  }
}
