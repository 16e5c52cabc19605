import { distinctHands } from "./hands.js";

export const JOIN = `mutation ($name: String!) {
  createPlayer(input: { name: $name }) { token player { id name } } }`;

export const ANSWER = `mutation ($input: SubmitAnswerInput!) {
  submitAnswer(input: $input) {
    correct missed wrong
    attempt { tiles correct rating ratingChange createdAt }
    player { attemptCount solvedCount rating { value } }
    puzzle { attemptCount solvedCount rating { value } }
  } }`;

export const bearing = (token) => ({ authorization: `Bearer ${token}` });

/** The server as one caller sees it. */
export function callerOn(server, headers = {}) {
  const data = (query, variables?) => server.data(query, variables, headers);
  const submit = async (puzzle, tiles, key?) =>
    (await data(ANSWER, { input: { puzzleId: puzzle.id, tiles, key } })).submitAnswer;
  return {
    headers,
    data,
    graphql: (query, variables?) => server.graphql(query, variables, headers),
    submit,
    solve: (puzzle, key?) => submit(puzzle, puzzle.waits.tiles, key),
    /** The puzzle must be ready. */
    miss: (puzzle, key?) => submit(puzzle, [], key),
  };
}

export async function join(server, name, headers = {}) {
  const { token, player } = (await server.data(JOIN, { name }, headers)).createPlayer;
  return { ...player, token, ...callerOn(server, bearing(token)) };
}

/** Saves that many ready hands. */
export async function stock(server, count, headers = {}) {
  const { savePuzzles } = await server.data(
    `mutation ($inputs: [SavePuzzleInput!]!) {
      savePuzzles(inputs: $inputs) { puzzle { id difficulty themes waits { tiles } } } }`,
    { inputs: distinctHands(count).map((hand) => ({ hand })) },
    headers,
  );
  return savePuzzles.map(({ puzzle }) => puzzle);
}

export async function collect(server, puzzles, headers = {}) {
  const { createCollection } = await server.data(
    'mutation ($ids: [ID!]) { createCollection(input: { title: "Lesson", puzzleIds: $ids }) { collection { id } } }',
    { ids: puzzles.map(({ id }) => id) },
    headers,
  );
  return createCollection.collection.id;
}
