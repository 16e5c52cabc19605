// A teacher's edits beside other people's, and across screens.
import { expect, test } from "vitest";
import { namesOf, openSite, textOf } from "./site.js";

const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

async function saveThree(save) {
  const ids = [];
  for (const [place, title] of [..."ABC"].entries()) {
    ids.push(await save({ hand: `111234567999T${place + 1}D`, title, tags: [title] }));
  }
  return ids;
}

async function tick(page, titles) {
  for (const title of titles) await page.getByLabel(title, { exact: true }).check();
}

test("a default void suit follows a corrected hand and rules, and a chosen one stays", async () => {
  const { server, page, save, button } = await openSite();
  const id = await save({ hand: "2345679T2344588D", kind: "DISCARD", rules: "CHENGDU" });
  const stored = async () =>
    (await server.data(`{ puzzle(id: "${id}") { voidSuit bestDiscards } }`)).puzzle;
  const { bestDiscards } = await stored();
  const field = (label) => page.getByRole("dialog").getByLabel(label, { exact: true });
  async function correct(change) {
    await button("Edit").click();
    await button("Correct the hand, rules or answer").click();
    await change();
    const shown = await field("Void suit").inputValue();
    await button("Save").click();
    await closed(page);
    expect((await stored()).voidSuit ?? "").toBe(shown);
    return shown;
  }

  await page.goto("/?view=archive");
  const changeSuit = async () => {
    const hand = await field("Hand").inputValue();
    await field("Hand").clear();
    await field("Hand").pressSequentially(hand.replaceAll("D", "W"));
  };
  expect(await correct(changeSuit)).toBe("DOTS");
  expect((await stored()).bestDiscards).toEqual(bestDiscards.map((tile) => tile.replace("D", "W")));
  expect(await correct(() => field("Rules").selectOption("BASIC"))).toBe("");
  expect(await correct(() => field("Rules").selectOption("CHENGDU"))).toBe("DOTS");
  expect(await correct(() => field("Void suit").selectOption("BAMBOO"))).toBe("BAMBOO");
  expect(await correct(() => field("Hand").fill("2345679T2344588D"))).toBe("BAMBOO");
});

test("editing tags keeps one that someone else has added meanwhile", async () => {
  const { server, page, save, button } = await openSite();
  const id = await save({ hand: "1112345678999W", tags: ["old", "kept"] });
  await page.goto("/?view=archive");
  await button("Edit").click();
  await server.data(
    `mutation { tagPuzzles(input: { ids: ["${id}"], add: ["theirs"] }) { __typename } }`,
  );
  await button("Remove old").click();
  await page.getByLabel("Add tags").fill("mine");
  await button("Save").click();
  await expect
    .poll(() => page.locator(".puzzles .chip").allInnerTexts())
    .toEqual(["kept", "theirs", "mine"]);
});

test("ticks outlast Play, Back and a reload, and only real changes are counted", async () => {
  const { page, save, button, link } = await openSite();
  await saveThree(save);
  await page.goto("/?view=archive");
  await tick(page, "ABC");
  await link("Play").first().click();
  await page.locator(".keypad").waitFor();
  await page.goBack();
  await textOf(page.locator(".bar")).toContain("3 selected");
  await page.reload();
  await textOf(page.locator(".bar")).toContain("3 selected");

  for (const outcome of ["Changed the tags of 2 puzzles.", "No tags needed changing."]) {
    await tick(page, "ABC");
    await button("Change tags").click();
    await page.getByLabel("Add tags").fill("A");
    await button("Save").click();
    await textOf(page.locator(".bar [role=status]")).toBe(outcome);
  }
});

test("a ticked puzzle that has been deleted is left out, and the message says so", async () => {
  const { server, page, save, button } = await openSite();
  const [a, b, c] = await saveThree(save);
  const remove = (id) => server.data(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
  const outcome = () => textOf(page.locator(".bar [role=status]"));
  await page.goto("/?view=archive");
  await tick(page, "ABC");
  await remove(c);
  await button("Change tags").click();
  await page.getByLabel("Add tags").fill("new");
  await button("Save").click();
  await outcome().toBe("Changed the tags of 2 puzzles. Left out 1 deleted puzzle.");

  await tick(page, "AB");
  await remove(b);
  await button("Add to a collection").click();
  await page.getByRole("dialog").getByLabel("Title").fill("Lesson");
  await button("Add").click();
  await outcome().toMatch(/^Added to Lesson\s+Left out 1 deleted puzzle.$/);

  await tick(page, "A");
  await remove(a);
  await button("Add to a collection").click();
  await page.getByRole("option", { name: "Lesson" }).waitFor({ state: "attached" });
  await button("Add").click();
  await outcome().toBe("Left out 1 deleted puzzle.");
});

test("saving a discard puzzle again with another answer says so, and offers to replace it", async () => {
  const { page, save, loseReply, button } = await openSite();
  const hand = "234455667899W89T";
  await save({ hand, kind: "DISCARD", rules: "CHENGDU", bestDiscards: ["6W"] });
  const answer = () => namesOf(page.locator(".message.good .solution svg"));
  async function saveWith(...picks) {
    await page.goto(`/?hand=${hand}&rules=CHENGDU`);
    await button("Save as a puzzle").click();
    for (const name of picks) await page.getByRole("dialog").getByRole("button", { name }).click();
    await button("Save").click();
    await textOf(page.locator(".message.good")).toContain("Already in the archive");
    await answer().toEqual(["6 characters"]);
  }

  await saveWith("6 characters");
  expect(await page.getByRole("alert").count()).toBe(0);
  await saveWith();
  await textOf(page.getByRole("alert")).toMatch(/Your answer \([89] bamboo.*\) was not saved/);
  await saveWith("2 characters");
  await textOf(page.getByRole("alert")).toContain("Your answer (2 characters) was not saved");

  await loseReply("UpdatePuzzle");
  await button("Replace the answer").click();
  await page.locator(".message.bad").waitFor();
  await button("Replace the answer").click();
  await answer().toEqual(["2 characters"]);
  await textOf(page.getByRole("alert")).toContain("Your answer is saved");
});
