import { SAVE } from "./hands.js";

/**
 * Eight clients save `hands` until none is left or the server is gone. `onSaved` hears each
 * acknowledgement with the count so far. Returns the acknowledged ids and the errors' codes.
 */
export async function saveConcurrently({ graphql }, hands, onSaved = () => {}) {
  const waiting = [...hands];
  const ids = [];
  const codes = new Set();
  const client = async () => {
    for (let hand = waiting.pop(); hand; hand = waiting.pop()) {
      const answer = await graphql(SAVE, { input: { hand, tags: ["load"] } }).catch(
        () => undefined,
      );
      if (!answer) return;
      if (answer.errors) codes.add(answer.errors[0].extensions.code);
      else onSaved(ids.push(answer.data.savePuzzle.puzzle.id));
    }
  };
  await Promise.all(Array.from({ length: 8 }, client));
  return { ids, codes: [...codes] };
}

/** Those of `ids` that a search by the load's tag does not find. */
export async function missingFrom({ data }, ids) {
  const missing = new Set(ids);
  for (let after = null, hasMore = true; hasMore; ) {
    const { puzzles } = await data(
      'query ($after: String) { puzzles(filter: { tags: ["load"] }, first: 100, after: $after) { nodes { id } pageInfo { endCursor hasNextPage } } }',
      { after },
    );
    for (const { id } of puzzles.nodes) missing.delete(id);
    ({ endCursor: after, hasNextPage: hasMore } = puzzles.pageInfo);
  }
  return [...missing];
}
