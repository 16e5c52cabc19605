// A teacher corrects or deletes a puzzle that a pupil has open, or has answered.
import { expect, test } from "vitest";
import { collect, join } from "../support/players.js";
import { answer, NOT_READY, PHONE, signIn, streakOn, WAITS_ON_1D_4D } from "./learner.js";
import { openSite, textOf } from "./site.js";

const noticeOn = (page) =>
  expect.poll(async () => (await page.locator(".practise-notice").allInnerTexts()).join());
const correct = (server, id, changes) =>
  server.data(`mutation { updatePuzzle(input: { id: "${id}", ${changes} }) { puzzle { id } } }`);

test("an answer to a hand that has changed counts nothing, and the new hand is shown", async () => {
  const { server, page, save, button } = await openSite({ viewport: PHONE });
  const id = await save({ hand: WAITS_ON_1D_4D });
  const player = await join(server, "Ann");
  await signIn(page, player);
  await page.goto(`/?puzzle=${id}`);
  for (const name of ["1 dots", "4 dots"]) await button(name).click();
  await correct(server, id, `hand: "${NOT_READY}"`);
  await button("Submit").click();
  await noticeOn(page).toContain("This puzzle has changed");
  expect(await player.data("{ me { attemptCount rating { value } } }")).toEqual({
    me: { attemptCount: 0, rating: { value: 1500 } },
  });
  await answer(page, "Not ready").toBe("Correct!");
  await noticeOn(page).toBe("");
});

test.each(["a visitor", "a player"])("a corrected discard is open again for %s", async (who) => {
  const { server, page, save, link } = await openSite();
  const id = await save({ hand: "123456789T23599D", kind: "DISCARD", bestDiscards: ["2D"] });
  const lesson = `/?collection=${await collect(server, [{ id }])}`;
  if (who === "a player") await signIn(page, await join(server, who));
  await page.goto(`${lesson}&puzzle=${id}`);
  await answer(page, "5 dots").toBe("Not quite");
  await correct(server, id, 'bestDiscards: ["5D"]');

  await page.goto(lesson);
  await textOf(page.locator(".how-far")).toBe("0 of 1 answered");
  await link("Start").click();
  await answer(page, "5 dots").toBe("Correct!");
  await streakOn(page).toEqual(["1", expect.any(String)]);
});

test("a puzzle that is deleted during an answer is said to be gone, wherever it was open", async () => {
  const { server, page, save, button } = await openSite();
  async function answerDeleted(address, id) {
    await page.goto(address);
    await button("Not ready").click();
    await server.data(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
    await save({ hand: WAITS_ON_1D_4D });
    await button("Submit").click();
  }

  await answerDeleted("/?view=practise", await save({ hand: NOT_READY }));
  await noticeOn(page).toContain("you had open has been deleted");
  expect(await page.locator("main").innerText()).not.toContain("Submit again");

  const id = await save({ hand: NOT_READY });
  await answerDeleted(`/?collection=${await collect(server, [{ id }])}&puzzle=${id}`, id);
  await noticeOn(page).toBe("That puzzle is no longer in this collection.");

  const linked = await save({ hand: NOT_READY });
  await answerDeleted(`/?puzzle=${linked}`, linked);
  await textOf(page.locator("main h2")).toBe("There is no such puzzle");
});
