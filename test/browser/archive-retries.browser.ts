// In each test the server does a teacher's change, and its response never arrives.
import { expect, test } from "vitest";
import { collect } from "../support/players.js";
import { openSite, textOf } from "./site.js";

/** A site with the puzzles A, B and C. */
async function openStockedSite() {
  const site = await openSite();
  const puzzles = [];
  for (const [place, title] of [..."ABC"].entries()) {
    const id = await site.save({ hand: `111234567999T${place + 1}D`, title, tags: ["old"] });
    puzzles.push({ id });
  }
  const dialog = site.page.getByRole("dialog");
  const confirm = (name) => dialog.getByRole("button", { name, exact: true });
  return { ...site, puzzles, dialog, confirm };
}

async function pressAndLose({ page, loseReply }, operation, button) {
  await loseReply(operation);
  await button.click();
  await page.locator(".message.bad").waitFor();
}

async function collectionsOn(server) {
  const { collections } = await server.data(
    "{ collections { nodes { title puzzles(first: 500) { nodes { title } } } } }",
  );
  return collections.nodes.map(({ title, puzzles }) => [
    title,
    puzzles.nodes.map((puzzle) => puzzle.title),
  ]);
}

test.each([
  ["waits", "1112345678999W", "Save as a puzzle"],
  ["discard", "234455667899W89T", "Save"],
])("a %s puzzle is saved once, and said to be saved", async (kind, hand, label) => {
  const site = await openSite();
  const { server, page, button } = site;
  await page.goto(`/?hand=${hand}&rules=CHENGDU`);
  if (kind === "discard") await button("Save as a puzzle").click();
  await pressAndLose(site, "SavePuzzle", button(label));
  await button(label).click();
  await textOf(page.locator(".message.good")).toContain("Saved.");
  const { puzzles } = await server.data(
    "{ puzzles(filter: { kinds: [WAITS, DISCARD] }) { totalCount } }",
  );
  expect(puzzles.totalCount).toBe(1);
});

test.each(["repeated", "taken back"])("an edit of a puzzle is %s", async (how) => {
  const site = await openStockedSite();
  const { server, page, puzzles, dialog, button } = site;
  const stored = async () =>
    (await server.data(`{ puzzle(id: "${puzzles[2].id}") { hand title note tags } }`)).puzzle;
  async function type({ hand, title, note }, tags) {
    await dialog.getByLabel("Hand", { exact: true }).fill(hand);
    await dialog.getByLabel("Title").fill(title);
    await dialog.getByLabel("Note").fill(note ?? "");
    await dialog.getByLabel("Add tags").fill(tags);
  }
  const before = await stored();
  const after = { hand: "1W1W1W2W3W4W5W6W7W8W9W9W9W", title: "New", note: "Why", tags: ["new"] };

  await page.goto("/?view=archive");
  await button("Edit").first().click();
  await button("Correct the hand, rules or answer").click();
  await type(after, "new");
  await button("Remove old").click();
  await pressAndLose(site, "UpdatePuzzle", button("Save"));
  expect(await stored()).toEqual(after);
  if (how === "taken back") await type(before, "old");
  await button("Save").click();
  await dialog.waitFor({ state: "detached" });
  expect(await stored()).toEqual(how === "taken back" ? before : after);
});

test("retagging again does not claim that nothing changed", async () => {
  const site = await openStockedSite();
  const { page, button } = site;
  await page.goto("/?view=archive&tag=old");
  await page.getByLabel("A", { exact: true }).check();
  await button("Change tags").click();
  await page.getByLabel("Remove tags").fill("old");
  await pressAndLose(site, "TagPuzzles", button("Save"));
  await button("Save").click();
  await textOf(page.locator(".bar [role=status]")).toBe("The tags are saved.");
  await textOf(page.getByRole("status").first()).toBe("2 puzzles");
});

test("a puzzle and a collection are deleted again without an error", async () => {
  const site = await openStockedSite();
  const { server, page, puzzles, dialog, confirm, button } = site;
  const id = await collect(server, puzzles);
  for (const [address, operation] of [
    ["/?view=archive", "DeletePuzzles"],
    [`/?view=collections&id=${id}`, "DeleteCollection"],
  ]) {
    await page.goto(address);
    await button("Delete").first().click();
    await pressAndLose(site, operation, confirm("Delete"));
    await confirm("Delete").click();
    await dialog.waitFor({ state: "detached" });
  }
  await textOf(page.locator("main h2")).toBe("There are no collections yet");
  expect((await server.data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(2);
});

test.each(["Week 1", "Retyped"])("a new collection is made once, as %s", async (title) => {
  const site = await openSite();
  const { server, page, button, link } = site;
  await page.goto("/?view=collections");
  await button("New collection").click();
  await page.getByLabel("Title").fill("Week 1");
  await pressAndLose(site, "CreateCollection", button("Save"));
  await page.getByLabel("Title").fill(title);
  await button("Save").click();
  await link("Worksheet").waitFor();
  expect(await collectionsOn(server)).toEqual([[title, []]]);
});

test("ticked puzzles go once into a new collection, and into an old one", async () => {
  const site = await openStockedSite();
  const { server, page, dialog, button } = site;
  await page.goto("/?view=archive");
  await page.getByLabel("B", { exact: true }).check();
  await button("Add to a collection").click();
  await dialog.getByLabel("Title").fill("Fresh");
  await pressAndLose(site, "CreateCollection", button("Add"));
  await button("Add").click();
  await textOf(page.locator(".bar [role=status]")).toBe("Added to Fresh");

  await page.getByLabel("A", { exact: true }).check();
  await button("Add to a collection").click();
  await pressAndLose(site, "AddToCollection", button("Add"));
  await button("Add").click();
  await textOf(page.locator(".bar [role=status]")).toBe("Added to Fresh");
  expect(await collectionsOn(server)).toEqual([["Fresh", ["B", "A"]]]);
});

test("a collection's new title is taken back", async () => {
  const site = await openStockedSite();
  const { server, page, dialog, button } = site;
  await page.goto(`/?view=collections&id=${await collect(server, [])}`);
  await button("Edit").click();
  await page.getByLabel("Title").fill("Renamed");
  await pressAndLose(site, "UpdateCollection", button("Save"));
  await page.getByLabel("Title").fill("Lesson");
  await button("Save").click();
  await dialog.waitFor({ state: "detached" });
  expect(await collectionsOn(server)).toEqual([["Lesson", []]]);
});

test("an order is seen to be saved, and a further move blames nobody", async () => {
  const site = await openStockedSite();
  const { server, page, puzzles, hold, loseReply, button } = site;
  const saved = () => page.locator(".bar").waitFor({ state: "detached" });
  await page.goto(`/?view=collections&id=${await collect(server, puzzles)}`);
  await button("Move puzzle 1 down").press("Enter");
  await loseReply("UpdateCollection");
  await button("Save the order").click();
  await saved();
  expect(await collectionsOn(server)).toEqual([["Lesson", ["B", "A", "C"]]]);

  // This time the page cannot read the collection either.
  const refresh = await hold("ManagedCollection");
  await button("Move puzzle 3 up").press("Enter");
  await pressAndLose(site, "UpdateCollection", button("Save the order"));
  await refresh.fail();
  await button("Move puzzle 2 up").press("Enter");
  await button("Save the order").click();
  await saved();
  expect(await collectionsOn(server)).toEqual([["Lesson", ["C", "B", "A"]]]);
});

test("the starter course is whole and single, whichever response is lost", async () => {
  const site = await openSite();
  const { server, page, loseReply, button } = site;
  await page.goto("/?view=practise");
  await pressAndLose(site, "CreateCourse", button("Generate a starter set"));
  await page.reload();
  await loseReply("AddCoursePuzzles");
  await button("Generate a starter set").click();
  await page.locator(".keypad").waitFor();

  const { collections, puzzles } = await server.data(`{
    collections { nodes { puzzles { totalCount } } }
    puzzles(filter: { kinds: [WAITS, DISCARD, MOVE] }) { totalCount }
  }`);
  expect(collections.nodes).toEqual([{ puzzles }]);
});
