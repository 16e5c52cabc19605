import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const titlesOn = (page) => expect.poll(() => page.locator(".puzzles h2").allInnerTexts());

const countOn = (page) => textOf(page.getByRole("status").first());

/** Puzzles titled "On 1D" and so on, tagged with that suit. */
async function saveSingles(save, suits, ranks) {
  const titles = [];
  for (const single of [...suits].flatMap((suit) => [...ranks].map((rank) => rank + suit))) {
    titles.push(`On ${single}`);
    await save({ hand: `111234567999T${single}`, title: `On ${single}`, tags: [single[1]] });
  }
  return titles;
}

test("the archive pages both ways, sorts and filters", async () => {
  const { page, save, link } = await openSite();
  const titles = await saveSingles(save, "DW", "1234567");
  await page.goto("/?view=archive");
  await countOn(page).toBe("1–12 of 14 puzzles");
  await page.getByLabel("Order").selectOption("Oldest");
  await titlesOn(page).toEqual(titles.slice(0, 12));
  await link("Next").click();
  await titlesOn(page).toEqual(titles.slice(12));
  await countOn(page).toBe("13–14 of 14 puzzles");
  expect(await link("Next").count()).toBe(0);
  await link("Previous").click();
  await titlesOn(page).toEqual(titles.slice(0, 12));

  await page.getByLabel("Title or note").fill("on 3");
  await titlesOn(page).toEqual(["On 3D", "On 3W"]);
  await page.getByLabel("Tag").fill("w");
  await titlesOn(page).toEqual(["On 3W"]);
  await page.getByLabel("Waits").selectOption("0");
  await link("Clear the filters").click();
  await titlesOn(page).toEqual(titles.toReversed().slice(0, 12));
});

test("a puzzle is drawn, keeps its answer until asked, and is edited and deleted", async () => {
  const { server, page, save, button } = await openSite();
  await save({ hand: "1T[222T][333T][444D](5555D)", title: "Old", note: "A golden hook." });
  await page.goto("/?view=archive");
  await namesOf(page.locator(".puzzles .hand")).toEqual([
    "1 bamboo, triplet of 2 bamboo, triplet of 3 bamboo, triplet of 4 dots, concealed kong of 5 dots",
  ]);
  await textOf(page.locator(".puzzles")).not.toMatch(/golden|Waits on/);
  await page.getByLabel("Show answers").check();
  await namesOf(page.locator(".solution svg")).toEqual(["1 bamboo"]);
  await textOf(page.locator(".note")).toBe("A golden hook.");

  await button("Edit").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill("x".repeat(201));
  await button("Save").click();
  await textOf(dialog.getByRole("alert")).toContain("at most 200");
  await dialog.getByLabel("Title").fill("New");
  await dialog.getByLabel("Note").fill("");
  await dialog.getByLabel("Add tags").fill("club，week 2, ");
  await button("Save").click();
  await titlesOn(page).toEqual(["New"]);
  const [stored] = (await server.data("{ puzzles { nodes { note tags } } }")).puzzles.nodes;
  expect(stored).toEqual({ note: null, tags: ["club", "week 2"] });

  await button("Delete").click();
  await button("Cancel").click();
  await titlesOn(page).toEqual(["New"]);
  await button("Delete").click();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await textOf(page.locator("main h2")).toBe("The archive is empty");
});

test("an edit keeps what someone else has saved in the other fields meanwhile", async () => {
  const { server, page, save, button } = await openSite();
  const id = await save({ hand: "1112345678999W", title: "Old", note: "Old note" });
  await page.goto("/?view=archive");
  await button("Edit").click();
  await server.data(
    `mutation { updatePuzzle(input: { id: "${id}", title: "Theirs", note: "Their note" }) { __typename } }`,
  );
  await page.getByRole("dialog").getByLabel("Add tags").fill("mine");
  await button("Save").click();
  await titlesOn(page).toEqual(["Theirs"]);
  const { puzzle } = await server.data(`{ puzzle(id: "${id}") { title note tags } }`);
  expect(puzzle).toEqual({ title: "Theirs", note: "Their note", tags: ["mine"] });
});

test("a middle page is numbered, and Back returns to the same place on it", async () => {
  const { page, save, link } = await openSite({ viewport: { width: 360, height: 740 } });
  await saveSingles(save, "DW", "123456789");
  for (const rank of "1234567") await save({ hand: `111234567999D${rank}W` });
  await page.goto("/?view=archive");
  await page.getByLabel("Show answers").check();
  await link("Next").click();
  await page.reload();
  await countOn(page).toBe("13–24 of 25 puzzles");

  await link("Play").nth(8).scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(740);
  await link("Play").nth(8).click();
  await page.locator(".keypad").waitFor();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  expect(await page.locator(".solution").count()).toBe(12);
});

test("an old page's cursor is never sent with a new order, and a bad one has a way out", async () => {
  const { page, save, hold, link } = await openSite();
  const titles = await saveSingles(save, "DW", "1234567");
  await page.goto("/?view=archive&after=nonsense");
  await link("Go to the first page").click();
  const next = page.locator(".pager a");
  await next.waitFor();

  const reordered = await hold("ArchivePage");
  await page.getByLabel("Order").selectOption("Oldest");
  await next.click({ force: true });
  await reordered.release();
  await titlesOn(page).toEqual(titles.slice(0, 12));
  await parameterOf(page, "after").toBeNull();
});

test("a tag's chip keeps the other filters, and unfinished pinyin is not searched", async () => {
  const { page, requests, save, link } = await openSite();
  await saveSingles(save, "DW", "12");
  await save({ hand: "1112345678999W", title: "九莲" });
  await page.clock.install();
  await page.goto("/?view=archive&search=on+1");
  await link("w").click();
  await titlesOn(page).toEqual(["On 1W"]);

  await page.goto("/?view=archive");
  await page.getByLabel("Title or note").focus();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "jiu",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.clock.runFor(2000);
  await keyboard.send("Input.insertText", { text: "九" });
  await titlesOn(page).toEqual(["九莲"]);
  expect(requests.map((sent) => sent.postData()).join()).not.toContain("jiu");
});

test("the edit dialog shows the hand, hides the note and keeps a tag that holds a comma", async () => {
  const { server, page, save, hold, button } = await openSite();
  const id = await save({ hand: "1112345678999W", note: "All nine", tags: ["a, b", "old"] });
  await page.goto("/?view=archive&tag=old");
  await button("Edit").click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.locator(".hand svg").count()).toBe(13);
  expect(await dialog.locator("textarea").count()).toBe(0);
  const ids = await page.locator("[id]").evaluateAll((all) => all.map((element) => element.id));
  expect(ids).toEqual([...new Set(ids)]);

  await dialog.getByRole("button", { name: "Show the note" }).click();
  await expect.poll(() => page.locator("textarea:focus").inputValue()).toBe("All nine");
  await dialog.getByLabel("Title").fill("Gates");
  await dialog.getByLabel("Add tags").fill("new");
  await page.keyboard.press("Enter");
  await button("Remove old").click();
  const refetch = await hold("ArchivePage");
  await button("Save").click();
  await titlesOn(page).toEqual(["Gates"]);
  await refetch.release();
  await countOn(page).toBe("0 puzzles");
  await textOf(page.locator(":focus")).toBe("0 puzzles");

  const { puzzle } = await server.data(`{ puzzle(id: "${id}") { note tags } }`);
  expect(puzzle).toEqual({ note: "All nine", tags: ["a, b", "new"] });
});

test("a dialog is locked during a slow request, and then shows its failure", async () => {
  const { page, save, hold, button } = await openSite();
  await save({ hand: "1112345678999W" });
  await page.goto("/?view=archive");
  await button("Edit").click();
  const dialog = page.getByRole("dialog");
  const update = await hold("UpdatePuzzle");
  await dialog.getByLabel("Title").fill("Slow");
  await page.keyboard.press("Enter");
  await update.sent();
  expect(await dialog.getByLabel("Title").isDisabled()).toBe(true);
  expect(await button("Cancel").isDisabled()).toBe(true);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Escape");

  await update.fail();
  await textOf(dialog.getByRole("alert")).toContain("cannot be reached");
  await button("Save").click();
  await titlesOn(page).toEqual(["Slow"]);
});

test("a puzzle deleted in another tab, or by someone else, leaves the list", async () => {
  const { server, page, save, button } = await openSite();
  await saveSingles(save, "D", "12");
  const third = await save({ hand: "1112345678999W" });
  const other = await page.context().newPage();
  for (const tab of [other, page]) await tab.goto("/?view=archive");
  await countOn(other).toBe("3 puzzles");
  await countOn(page).toBe("3 puzzles");

  await server.data(`mutation { deletePuzzle(id: "${third}") { deletedId } }`);
  for (const left of [["On 2D", "On 1D"], ["On 1D"]]) {
    await button("Delete").first().click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await titlesOn(page).toEqual(left);
    await titlesOn(other).toEqual(left);
  }
  await textOf(page.locator(":focus")).toBe("1 puzzle");
});

test("titles, notes and tags are shown as text", async () => {
  const { page, save, button, link } = await openSite();
  const title = '<img src="x" onerror="alert(1)">';
  const note = "</p><script>alert(2)</script>";
  const tag = '"><b>&tag=x#';
  await save({ hand: "1112345678999W", title, note, tags: [tag] });
  const injected = page.locator("main :is(img, script, b)");

  await page.goto("/?view=archive");
  await link(tag).click();
  await page.getByLabel("Show answers").check();
  await titlesOn(page).toEqual([title]);
  await textOf(page.locator(".note")).toBe(note);
  expect(await page.getByLabel("Tag").inputValue()).toBe(tag);
  expect(await injected.count()).toBe(0);

  await link("Play").click();
  await button("Not ready").click();
  await button("Submit").click();
  await textOf(page.locator(".felt h2")).toBe(title);
  await textOf(page.locator(".note")).toBe(note);
  expect(await injected.count()).toBe(0);
});

test("a hand is corrected in place, but not into a duplicate of another puzzle", async () => {
  const { server, page, save, button } = await openSite();
  await save({ hand: "1112345678999W" });
  const id = await save({ hand: "1112345678899W", title: "Typo" });
  await page.goto("/?view=archive&answers=true&search=typo");
  await button("Edit").click();
  await button("Correct the hand, rules or answer").click();
  const hand = page.getByRole("dialog").getByLabel("Hand", { exact: true });
  for (const [text, refusal] of [
    ["1112345678999W", "Another puzzle"],
    ["111234567899W", "Read 12 tiles"],
  ]) {
    await hand.fill(text);
    await button("Save").click();
    await textOf(page.getByRole("alert")).toContain(refusal);
  }
  await hand.fill("1112345678999条");
  await button("Save").click();
  await namesOf(page.locator(".solution svg")).toEqual(
    [..."123456789"].map((rank) => `${rank} bamboo`),
  );
  expect((await server.data(`{ puzzle(id: "${id}") { title } }`)).puzzle.title).toBe("Typo");
});

test("a discard puzzle is saved with its author's answer, which a correction keeps", async () => {
  const { server, page, save, button, link } = await openSite();
  const stored = async () =>
    (
      await server.data(
        "{ puzzles(filter: { kinds: DISCARD }) { nodes { voidSuit bestDiscards } } }",
      )
    ).puzzles.nodes;
  await save({ hand: "1112345678999W" });
  await page.goto("/?hand=234455667899W89T&rules=CHENGDU");
  await button("Save as a puzzle").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "6 characters" }).click();
  await button("Save").click();
  await textOf(page.getByRole("alert")).toMatch(/Ours differs: we would discard [89] bamboo/);
  expect(await stored()).toEqual([{ voidSuit: "DOTS", bestDiscards: ["6W"] }]);

  await link("Archive").click();
  await countOn(page).toBe("2 puzzles");
  await page.getByLabel("Kind").selectOption("What to discard");
  await textOf(page.locator(".puzzles")).toContain("What to discard · Chengdu · Dots void");
  await countOn(page).toBe("1 puzzle");
  // The list is a request of its own, and may come after the count.
  await expect.poll(() => button("Edit").count()).toBe(1);
  await button("Edit").click();
  await button("Correct the hand, rules or answer").click();
  await dialog.getByLabel("Hand", { exact: true }).fill("234455667899W79T");
  await button("Save").click();
  await textOf(page.getByRole("alert")).toContain("Ours differs");
  expect(await page.locator(".solution").count()).toBe(0);
  await page.getByLabel("Show answers").check();
  await namesOf(page.locator(".solution svg")).toEqual(["6 characters"]);
});

test("every match is retagged at once, on all pages", async () => {
  const { server, page, save, button } = await openSite();
  await saveSingles(save, "DW", "1234567");
  await save({ hand: "1112345678999W", tags: ["d"] });
  await page.goto("/?view=archive&search=on");
  await page.getByLabel("On 7W").check();
  await button("Select all 14").click();
  await textOf(page.locator(".bar")).toContain("14 selected");
  await button("Change tags").click();
  await page.getByLabel("Add tags").fill("单钓，easy");
  await page.getByLabel("Remove tags").fill("D");
  await button("Save").click();
  await textOf(page.locator(".bar")).toContain("Changed the tags of 14 puzzles.");
  await textOf(page.locator(".puzzles > li").last()).toContain("单钓");
  const { archiveStats } = await server.data("{ archiveStats { topTags { key count } } }");
  const counts = Object.fromEntries(archiveStats.topTags.map(({ key, count }) => [key, count]));
  expect(counts).toEqual({ 单钓: 14, easy: 14, w: 7, d: 1 });
});
