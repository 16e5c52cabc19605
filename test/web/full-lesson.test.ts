import { expect, test } from "vitest";
import {
  LessonDocument,
  ManagedCollectionDocument,
  WorksheetPuzzlesDocument,
} from "../../src/web/generated/operations.js";
import { startTestProcess } from "../support/process.js";

const PUPIL = { "x-forwarded-for": "192.0.2.1" };

test("500 move puzzles load for thirty pupils at one address, within the default limits", async () => {
  const server = await startTestProcess();
  const others = ["BAMBOO", "DOTS", "CHARACTERS"].map((voidSuit) => ({
    voidSuit,
    discards: ["123456789D", "1467W"],
  }));
  const inputs = Array.from({ length: 500 }, (_, place) => ({
    kind: "MOVE",
    bestMoves: ["9W"],
    table: {
      hand: "123456789T23559W",
      voidSuit: "DOTS",
      others,
      wall: place % 10,
      passedFan: Math.floor(place / 10),
    },
  }));
  const { createCollection } = await server.data(
    'mutation { createCollection(input: { title: "Full" }) { collection { id } } }',
  );
  const { id } = createCollection.collection;
  const save = `mutation ($id: ID!, $inputs: [SavePuzzleInput!]!) {
    savePuzzles(inputs: $inputs, collectionId: $id) { created }
  }`;
  for (let from = 0; from < inputs.length; from += 100)
    await server.data(save, { id, inputs: inputs.slice(from, from + 100) });

  const screens = [WorksheetPuzzlesDocument, ManagedCollectionDocument];
  for (const screen of [...screens, ...Array(30).fill(LessonDocument)]) {
    const { collection } = await server.data(String(screen), { id, withKey: true }, PUPIL);
    expect(collection.puzzles.nodes).toHaveLength(500);
  }
});
