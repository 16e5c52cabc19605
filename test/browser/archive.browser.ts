import { expect, test } from "vitest";
import { namesOf, openSite, textOf } from "./site.js";

const titlesOn = (page) => expect.poll(() => page.locator(".puzzles h2").allInnerTexts());

test("the archive pages both ways, sorts and filters", async () => {
  const { page, save, link } = await openSite();
  const titles = [];
  for (const single of ["D", "W"].flatMap((suit) => [..."1234567"].map((rank) => rank + suit))) {
    titles.push(`On ${single}`);
    await save({ hand: `111234567999T${single}`, title: `On ${single}`, tags: [single[1]] });
  }
  await page.goto("/?view=archive");
  await textOf(page.getByRole("status").first()).toBe("14 puzzles");
  await page.getByLabel("Order").selectOption("Oldest");
  await titlesOn(page).toEqual(titles.slice(0, 12));
  await link("Next").click();
  await titlesOn(page).toEqual(titles.slice(12));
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
  await dialog.getByLabel("Tags").fill("club，week 2, ");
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
  await page.getByRole("dialog").getByLabel("Tags").fill("mine");
  await button("Save").click();
  await titlesOn(page).toEqual(["Theirs"]);
  const { puzzle } = await server.data(`{ puzzle(id: "${id}") { title note tags } }`);
  expect(puzzle).toEqual({ title: "Theirs", note: "Their note", tags: ["mine"] });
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

test("the link to GraphiQL opens it offline, and its first example answers", async () => {
  const { page, link } = await openSite();
  await page.goto("/?view=archive");
  await link("Open GraphiQL").click();
  await textOf(page.locator(".graphiql-query-editor")).toContain("1T8T6W6W5D4W1T3W6W2W5D6T1T");
  await page.locator(".graphiql-execute-button").click();
  await textOf(page.locator(".result-window")).toContain('"7T"');
});
