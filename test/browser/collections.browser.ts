import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { openSite, parameterOf, textOf } from "./site.js";

const titlesOn = (page) => expect.poll(() => page.locator(".lesson a").allInnerTexts());

async function saveTitled(save, titles) {
  const ids = [];
  for (const [place, title] of titles.entries()) {
    ids.push(
      await save({
        hand: `111234567999T${(place % 9) + 1}${"DW"[Math.floor(place / 9)]}`,
        title,
        note: `Why ${title}`,
      }),
    );
  }
  return ids;
}

async function collect(server, puzzleIds) {
  const mutation = `mutation ($puzzleIds: [ID!]) {
    createCollection(input: { title: "Lesson", puzzleIds: $puzzleIds }) { collection { id } }
  }`;
  return (await server.data(mutation, { puzzleIds })).createCollection.collection.id;
}

const change = (server, input) =>
  server.data(
    "mutation ($input: UpdateCollectionInput!) { updateCollection(input: $input) { __typename } }",
    { input },
  );

test("a collection is made, filled from Archive and Solve, shared, renamed and deleted", async () => {
  const { server, page, save, button, link } = await openSite({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await saveTitled(save, ["A", "B", "C"]);
  await page.goto("/");
  await link("Collections").click();
  await button("New collection").click();
  await page.getByLabel("Title").fill("<b>Week 1</b>");
  await button("Save").click();
  await link("Add puzzles").click();
  for (const title of ["C", "A"]) await page.getByLabel(title, { exact: true }).check();

  async function add() {
    await button("Add to a collection").click();
    await page.getByLabel("Collection", { exact: true }).waitFor();
    await button("Add").click();
    await link("<b>Week 1</b>").waitFor();
  }
  await add();
  await page.goto("/?hand=2345W");
  await button("Save as a puzzle").click();
  await add();
  await link("<b>Week 1</b>").click();
  await titlesOn(page).toEqual(["C", "A", "Untitled"]);

  await button("Copy the link for pupils").click();
  await textOf(page.locator("main")).toMatch(/copied/i);
  const id = new URL(page.url()).searchParams.get("id");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${server.url}/?collection=${id}`,
  );
  await button("Edit").click();
  await page.getByLabel("Title").fill("Week 2");
  await button("Save").click();
  await textOf(page.locator("main h2")).toBe("Week 2");
  await button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await textOf(page.locator("main h2")).toBe("There are no collections yet");
  await link("Archive").click();
  await textOf(page.getByRole("status")).toBe("4 puzzles");
});

test("a new collection is made straight from a selection", async () => {
  const { page, save, button, link } = await openSite();
  await saveTitled(save, ["A"]);
  await page.goto("/?view=archive");
  await page.getByLabel("A", { exact: true }).check();
  await button("Add to a collection").click();
  await page.getByRole("dialog").getByLabel("Title").fill("Fresh");
  await button("Add").click();
  await link("Fresh").click();
  await titlesOn(page).toEqual(["A"]);
});

test("puzzles are reordered by keyboard on a phone, and never over someone else's edit", async () => {
  const { server, page, save, button } = await openSite({ viewport: { width: 360, height: 740 } });
  const [late, ...ids] = await saveTitled(save, ["Late", "A", "B", "C", "D"]);
  const id = await collect(server, ids);
  await page.goto(`/?view=collections&id=${id}`);
  await button("Move puzzle 1 down").press("Enter");
  await page.keyboard.press("Enter");
  await titlesOn(page).toEqual(["B", "C", "A", "D"]);
  await page.getByLabel("Place of puzzle 4").fill("1");
  await page.keyboard.press("Enter");
  await button("Take puzzle 3 out").dblclick();
  await button("Save the order").click();
  await page.locator(".bar").waitFor({ state: "detached" });
  await page.reload();
  await titlesOn(page).toEqual(["D", "B", "A"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button("Move puzzle 2 up").click();
  await change(server, { id, puzzleIds: [ids[0], ids[1], ids[3], late] });
  await button("Save the order").click();
  await textOf(page.getByRole("alert")).toContain("Someone else");
  await button("Revert").click();
  await titlesOn(page).toEqual(["A", "B", "D", "Late"]);
});

test("an unsaved order outlasts other screens, a reload and edits that reorder nothing", async () => {
  const { server, page, save, button, link } = await openSite();
  const [late, ...ids] = await saveTitled(save, ["Late", "A", "B", "C", "D"]);
  const id = await collect(server, ids);
  await page.goto(`/?view=collections&id=${id}`);
  await button("Move puzzle 1 down").click();
  await button("Take puzzle 3 out").press("Enter");
  await link("Worksheet").click();
  await textOf(page.locator(".message")).toContain("not saved yet");
  await link("← Back to the collection").click();
  await link("A").click();
  await page.locator(".keypad").waitFor();
  await page.goBack();
  await page.reload();
  await titlesOn(page).toEqual(["B", "A", "D"]);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await titlesOn(other).toEqual(["B", "A", "D"]);

  await button("Edit").click();
  await page.getByLabel("Title").fill("Renamed");
  await button("Save").click();
  await textOf(page.locator("main h2")).toBe("Renamed");
  await change(server, { id, addPuzzleIds: [late] });
  await server.data(`mutation { deletePuzzle(id: "${ids[3]}") { deletedId } }`);
  await button("Save the order").click();
  for (const tab of [page, other]) {
    await tab.locator(".bar").waitFor({ state: "detached" });
    await titlesOn(tab).toEqual(["B", "A", "Late"]);
  }
  const { collection } = await server.data(
    `{ collection(id: "${id}") { puzzles { nodes { id } } } }`,
  );
  expect(collection.puzzles.nodes.map(({ id }) => id)).toEqual([ids[1], ids[0], late]);
});

test("a worksheet prints on A4 with no puzzle cut, and the answers on a page of their own", async () => {
  const { server, page, save, link } = await openSite({ colorScheme: "dark" });
  const titles = Array.from({ length: 16 }, (_, place) => `Drill ${place + 1}`);
  const id = await collect(server, await saveTitled(save, titles));
  await page.goto(`/?view=collections&id=${id}`);
  await link("Worksheet").click();
  await parameterOf(page, "sheet").toBe("true");
  await page.locator(".key").waitFor();

  const input = await page.pdf({ preferCSSPageSize: true });
  expect(execFileSync("pdfinfo", ["-"], { input, encoding: "utf8" })).toContain("(A4)");
  const pages = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).split(
    "\f",
  );
  const key = pages.splice(pages.findIndex((text) => text.includes("Answer key"))).join();
  expect(key).toMatch(/^Lesson · Answer key.*Why Drill 16/s);
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.join()).not.toMatch(/Why|Archive|Print/);
  expect(
    pages
      .join()
      .match(/\d+ +Drill \d+/g)
      .map((line) => line.replace(/ +/, " ")),
  ).toEqual(titles.map((title, place) => `${place + 1} ${title}`));
  // A hand lies between its title and its line for the answer.
  for (const text of pages)
    expect(text.match(/Drill|Waits on:/g).join("")).toMatch(/^(DrillWaits on:)+$/);
});

test("the longest note in the answer key stays on one page, between its answer and the next", async () => {
  const { server, page, save } = await openSite();
  const notes = ["Before", `Start ${"word after word ".repeat(124)}end`, "After"];
  const ids = [];
  for (const [place, note] of notes.entries()) {
    ids.push(await save({ hand: `111234567999T${place + 1}D`, note }));
  }
  await page.goto(`/?view=collections&id=${await collect(server, ids)}&sheet=true`);
  await page.locator(".key").waitFor();

  const input = await page.pdf({ preferCSSPageSize: true });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  const key = text.split("\f").find((sheet) => sheet.includes("Answer key"));
  expect(key.replace(/\s+/g, " ").trim()).toBe(
    `Lesson · Answer key ${notes.map((note, place) => `${place + 1} Waits on ${note}`).join(" ")}`,
  );
});
