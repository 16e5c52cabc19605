// What only a teacher does with the archive: deleting and restoring, downloads, and the class's answers.
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ANSWER, bearing, collect, join, stock } from "../support/players.js";
import { runCommand } from "../support/process.js";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const titlesOn = (page) => expect.poll(() => page.locator(".puzzles h2").allInnerTexts());
const outcomeOn = (page) => textOf(page.locator(".bar [role=status]"));

const UPDATE =
  "mutation ($input: UpdateCollectionInput!) { updateCollection(input: $input) { __typename } }";

const PUZZLES = [
  { title: "Waits", hand: "123456789W1123T", tags: ["two-sided"], note: "Both ends." },
  { title: "Discard", hand: "123456789W11235T", kind: "DISCARD", bestDiscards: ["5T"] },
  {
    title: "Move",
    kind: "MOVE",
    table: { hand: "123456789W1399T", voidSuit: "DOTS", offered: "9T", wall: 30 },
    bestMoves: ["pass"],
  },
];

/** A lesson with a puzzle of each kind. */
async function openLesson(options = {}) {
  const site = await openSite(options);
  const puzzles = [];
  for (const input of PUZZLES) puzzles.push({ id: await site.save(input) });
  const dialog = site.page.getByRole("dialog");
  const confirm = () => dialog.getByRole("button", { name: "Delete" }).click();
  return { ...site, puzzles, dialog, confirm, id: await collect(site.server, puzzles) };
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return {
    name: file.suggestedFilename(),
    text: String(await buffer(await file.createReadStream())),
  };
}

test("a deletion says what goes, and is undone, even if both responses are lost", async () => {
  const { server, page, puzzles, id, dialog, confirm, button, loseReply } = await openLesson();
  await (await join(server, "Deleted from")).miss(puzzles[0]);
  await page.goto("/?view=archive");
  for (const title of ["Waits", "Move"])
    await page.getByRole("checkbox", { name: title, exact: true }).check();
  await page.locator(".bar").getByRole("button", { name: "Delete" }).click();
  await textOf(dialog).toMatch(
    /Delete 2 puzzles\?\s+“Lesson” loses 2 puzzles.\s+The results lose 1 answer by 1 pupil./,
  );
  await loseReply("DeletePuzzles");
  await confirm();
  await textOf(dialog.getByRole("alert")).toContain("cannot be reached");
  await confirm();
  await outcomeOn(page).toContain("Deleted 2 puzzles.");
  await titlesOn(page).toEqual(["Discard"]);

  await loseReply("RestorePuzzles");
  await button("Undo").click();
  await button("Try again").click();
  await outcomeOn(page).toBe("Restored 2 puzzles.");
  await titlesOn(page).toEqual(["Move", "Discard", "Waits"]);
  const { collection } = await server.data(
    `{ collection(id: "${id}") { puzzles { nodes { id } } progress { attemptCount } } }`,
  );
  expect(collection).toEqual({ puzzles: { nodes: puzzles }, progress: [{ attemptCount: 1 }] });

  // Giving up after a lost response still offers the Undo.
  await button("Delete").first().click();
  await loseReply("DeletePuzzles");
  await confirm();
  await dialog.getByRole("alert").waitFor();
  await button("Cancel").click();
  await titlesOn(page).toEqual(["Discard", "Waits"]);
  await button("Undo").click();
  await titlesOn(page).toEqual(["Move", "Discard", "Waits"]);
});

test("recently deleted puzzles are paged, and restored alone or together, but not onto a duplicate", async () => {
  const { server, page, save, button, link } = await openSite({ env: {} });
  const remove = (ids) =>
    server.data("mutation ($ids: [ID!]!) { deletePuzzles(ids: $ids) { deletedIds } }", { ids });
  await remove((await stock(server, 110)).map(({ id }) => id));
  await remove([await save(PUZZLES[2])]);
  const anew = await save(PUZZLES[2]);

  await page.goto("/?view=archive");
  await link("Recently deleted").click();
  await button("Restore").first().click();
  await outcomeOn(page).toContain("has been saved again");
  await link("Next").click();
  await link("Go to the first page").waitFor();
  await textOf(page.locator(".loaded")).not.toContain("Move");
  await button("Restore").first().click();
  await outcomeOn(page).toBe("Restored 1 puzzle.");
  await button("Restore all that were deleted together").click();
  await outcomeOn(page).toBe("Restored 109 puzzles.");
  await remove([anew]);
  await link("Go to the first page").click();
  await titlesOn(page).toEqual(["Move", "Move"]);
});

test("an Undo says if a collection has filled up, or the puzzle is no longer kept", async () => {
  const { server, page, save, button } = await openSite({ env: {} });
  const others = (await stock(server, 500)).map(({ id }) => id);
  const id = await collect(server, [{ id: await save(PUZZLES[2]) }]);
  await page.goto("/?view=archive");
  async function deleteFirst() {
    await button("Delete").first().click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await button("Undo").waitFor();
  }
  await deleteFirst();
  await server.data(UPDATE, { input: { id, puzzleIds: others } });
  await button("Undo").click();
  await outcomeOn(page).toContain("more than 500 puzzles");

  await deleteFirst();
  // To the server, an expired id is an unknown one.
  await page.route("**/graphql", (route) =>
    route.continue({
      postData: route
        .request()
        .postData()
        .replace(/"ids":\["/, "$&old"),
    }),
  );
  await button("Undo").click();
  await outcomeOn(page).toContain("only 30 days");
});

test("the teacher sees the answers given, and downloads results and puzzles that import again", async () => {
  const { server, page, puzzles, id, button } = await openLesson();
  const title = '../第1课: "a/b"\u202e.exe';
  await server.data(UPDATE, { input: { id, title } });
  await page.goto(`/?collection=${id}&progress=true`);
  const lesson = await download(page, button("Download the puzzles"));
  expect(lesson.name).toBe("第1课 a b exe - puzzles.csv");
  const imported = await runCommand(["import", "-"], { input: lesson.text });
  expect(imported.status).toBe(0);
  expect(imported.stdout + imported.stderr).toContain("3 created, 0 already there, 0 rejected");

  const [bond, ann] = [await join(server, "007"), await join(server, "<b>Ann")];
  await bond.miss(puzzles[0]);
  await ann.submit(puzzles[0], ["1T", "4T"]);
  for (const pupil of [bond, ann])
    await pupil.data(ANSWER, { input: { puzzleId: puzzles[2].id, move: "triplet" } });
  await button("Refresh").click();
  await expect
    .poll(async () =>
      (await page.locator(".given").allInnerTexts()).map((text) => text.replace(/\s+/g, " ")),
    )
    .toEqual(["1 right <b>Ann", "1 wrong Not ready 007", "2 wrong Triplet 9 bamboo 007, <b>Ann"]);
  await namesOf(page.locator(".given svg")).toEqual(["1 bamboo", "4 bamboo"]);

  await button("中文").click();
  const results = await download(page, button("下载成绩"));
  expect(results.text).toMatch(/^\ufeff学员,做过,答对,.*\r\n"\t007",2,0,没听牌,0,,,碰,0\r\n/);

  await page.goto("/?view=archive&kind=DISCARD");
  const { text } = await download(page, button("下载 CSV"));
  expect(text.match(/^\w+(?=,)/gm)).toEqual([puzzles[1].id]);
});

test("a move puzzle's card leads to Solve with its table", async () => {
  const { page, link } = await openLesson();
  await page.goto("/?view=archive&answers=true");
  await textOf(page.locator(".solution").first()).toContain("Pass");
  await link("Open in Solve").click();
  await parameterOf(page, "offered").toBe("9T");
  await parameterOf(page, "wall").toBe("30");
});

test("someone who may not edit gets no tools and no answers, whatever the address asks", async () => {
  const ADMIN_TOKEN = "the-teacher's-own-token";
  const { server, page, requests, button, link } = await openSite({ env: { ADMIN_TOKEN } });
  await server.data(
    "mutation ($inputs: [SavePuzzleInput!]!) { savePuzzles(inputs: $inputs) { created } }",
    { inputs: PUZZLES },
    bearing(ADMIN_TOKEN),
  );
  await page.goto("/?view=archive&answers=true", { waitUntil: "networkidle" });
  await titlesOn(page).toEqual(["Move", "Discard", "Waits"]);
  await textOf(page.locator(".puzzles")).not.toMatch(/two-sided|Both ends|Waits on|Pass|Solve/);
  for (const tool of [button("Edit"), button("Delete"), page.getByRole("checkbox"), link("Import")])
    expect(await tool.count()).toBe(0);
  expect(requests.filter((request) => request.postDataJSON().variables.withAnswers)).toEqual([]);
  await page.goto("/?view=archive&deleted=true");
  await textOf(page.locator(".blank h2")).toBe("This list is for the teacher");
});
