// Move puzzles, as their author saves, finds and corrects them.
import { expect, test } from "vitest";
import { join } from "../support/players.js";
import { openSite, textOf } from "./site.js";

const CLAIM = { hand: "2345677T234558D", voidSuit: "CHARACTERS", offered: "7T", wall: 30 };
const CLAIM_IN_SOLVE = `/?hand=${CLAIM.hand}&rules=CHENGDU&void=CHARACTERS&offered=7T&wall=30`;

const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name });

async function storedOn(server, fields) {
  const query = `{ puzzles(filter: { kinds: [WAITS, DISCARD, MOVE] }) { nodes { ${fields} } } }`;
  return (await server.data(query)).puzzles.nodes;
}

async function correct({ page, button }) {
  await page.goto("/?view=archive");
  await button("Edit").click();
  await page.getByRole("button", { name: /^Correct the/ }).click();
}

test("a table is saved whole, once, and is found by its kind and theme", async () => {
  const { server, page, loseReply, button } = await openSite();
  await page.goto(`${CLAIM_IN_SOLVE}&seen=1W&discards2=9W1D&void2=DOTS&offeredBy=3&cap=3`);
  await button("Save as a puzzle").click();
  for (const name of ["Triplet", "Pass"]) await inDialog(page, name).click();
  await page.getByLabel("Title").fill("Either");
  await loseReply("SavePuzzle");
  await button("Save").click();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await button("Save").click();
  await textOf(page.locator(".message.good")).toContain("Saved.");
  await textOf(page.getByRole("alert")).toMatch(/Ours differs: (triplet|pass)\./);
  const table = "seen wall offeredBy others { voidSuit discards } scoring { cap }";
  expect(await storedOn(server, `title bestMoves table { ${table} }`)).toMatchObject([
    {
      title: "Either",
      bestMoves: ["triplet", "pass"],
      table: {
        seen: ["1W"],
        wall: 30,
        offeredBy: 2,
        others: [{}, { voidSuit: "DOTS", discards: ["9W", "1D"] }, {}],
        scoring: { cap: 3 },
      },
    },
  ]);

  await button("Save as a puzzle").click();
  await inDialog(page, "Pass").click();
  await page.getByLabel("Title").fill("Let it go");
  await button("Save").click();
  await textOf(page.locator(".message.good")).toContain("Already in the archive");
  await button("Replace the answer").click();
  await button("Replace the answer").waitFor({ state: "detached" });
  await button("Use mine").click();
  await expect
    .poll(() => storedOn(server, "title bestMoves"))
    .toEqual([{ title: "Let it go", bestMoves: ["pass"] }]);

  await page.goto("/?view=archive&theme=DEFENCE");
  await page.getByLabel("Kind").selectOption("Best move");
  await textOf(page.locator("main")).toContain("0 puzzles");
  await page.getByLabel("Theme").selectOption("Claim or pass");
  await textOf(page.locator(".puzzles")).toContain("Let it go");
});

test("a bare hand whose best move is a win asks for a move, and what cannot be saved is said", async () => {
  const { server, page, button } = await openSite();
  await page.goto("/?hand=111222333T44455T&rules=CHENGDU");
  await button("Save as a puzzle").click();
  await button("Save").click();
  await closed(page);
  expect(await storedOn(server, "kind bestMoves")).toMatchObject([{ kind: "MOVE" }]);

  await page.goto("/?hand=1112345678999W&seen=1T");
  await textOf(page.locator(".answer")).toContain("Only the hand, rules and void suit are saved");
  await page.goto(CLAIM_IN_SOLVE.replace("offered=7T", "offered=1W"));
  await button("Save as a puzzle").click();
  await textOf(page.getByRole("alert")).toContain("only one legal move: pass");
  expect(await button("Save").isDisabled()).toBe(true);
});

test.each([
  ["move", { table: CLAIM, bestMoves: ["pass"] }, 'move: "triplet"', "Triplet"],
  [
    "discard",
    { hand: "123456789T23599D", kind: "DISCARD", bestDiscards: ["2D"] },
    'tiles: "5D"',
    "5 dots",
  ],
])("a further %s marks the attempts again", async (_, input, given, name) => {
  const site = await openSite();
  const { server, page, save, button } = site;
  const id = await save(input);
  const player = await join(server, `Ann ${name}`);
  await player.data(
    `mutation { submitAnswer(input: { puzzleId: "${id}", ${given} }) { correct } }`,
  );
  await correct(site);
  await inDialog(page, name).click();
  await textOf(page.getByRole("dialog")).toContain("marked again");
  await button("Save").click();
  await closed(page);
  expect(await storedOn(server, "attemptCount solvedCount")).toEqual([
    { attemptCount: 1, solvedCount: 1 },
  ]);
});

test("an answer and a table that someone else has changed meanwhile are not undone", async () => {
  const site = await openSite();
  const { server, page, save, button } = site;
  const table = { hand: "123456789T23599D", voidSuit: "CHARACTERS", wall: 30, seen: ["9W", "1W"] };
  const id = await save({ table, bestMoves: ["2D"] });
  const update = (changes) =>
    server.data(
      "mutation ($input: UpdatePuzzleInput!) { updatePuzzle(input: $input) { __typename } }",
      {
        input: { id, ...changes },
      },
    );
  const stored = async () => (await storedOn(server, "bestMoves table { wall }"))[0];

  await correct(site);
  await inDialog(page, "5 dots").click();
  await update({ bestMoves: ["2D", "3D"] });
  await button("Save").click();
  await closed(page);
  const bestMoves = ["discard 2D", "discard 3D", "discard 5D"];
  expect(await stored()).toEqual({ bestMoves, table: { wall: 30 } });

  await correct(site);
  await button("Change the table in Solve").click();
  await page.getByLabel("Tiles left in the wall").selectOption("20");
  await update({ table: { ...table, wall: 10 }, bestMoves });
  await page.reload();
  await button("Save to the puzzle").click();
  await textOf(page.getByRole("dialog")).toContain("drops the players' attempts");
  await button("Save").click();
  await textOf(page.getByRole("alert")).toContain("someone has changed this table");
  expect((await stored()).table.wall).toBe(10);
  await button("Save").click();
  await textOf(page.locator(".message.good")).toContain("Saved.");
  expect(await stored()).toEqual({ bestMoves, table: { wall: 20 } });
});

test("someone who may not edit is not offered to save a table back", async () => {
  const { page, button } = await openSite({ env: { ADMIN_TOKEN: "a-token-that-is-long-enough" } });
  await page.goto(`${CLAIM_IN_SOLVE}&edit=abc`, { waitUntil: "networkidle" });
  await button("Save as a new puzzle").waitFor();
  expect(await button("Save to the puzzle").count()).toBe(0);
});
