import { expect, test } from "vitest";
import { COURSE, puzzlesOfCourse } from "../../src/web/practise/course.js";
import { PHONE } from "./learner.js";
import { openSite, textOf } from "./site.js";

test("version 2's starter course is offered the lesson of moves, and gains only that", async () => {
  const { server, page, button } = await openSite({ viewport: PHONE });
  const { createCollection } = await server.data(
    "mutation ($input: CreateCollectionInput!) { createCollection(input: $input) { collection { id } } }",
    { input: COURSE.en },
  );
  const { id } = createCollection.collection;
  await server.data(
    "mutation ($id: ID, $inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs, collectionId: $id) { created } }",
    { id, inputs: puzzlesOfCourse("en").slice(0, 3) },
  );
  await page.goto(`/?collection=${id}`);
  await button("Add the lesson").click();
  await textOf(page.locator(".how-far")).toBe("0 of 11 answered");
  expect(await button("Add the lesson").count()).toBe(0);
});
