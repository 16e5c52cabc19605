/** Puzzles that ask for the best move at a table: in Practise, on paper and from a review. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { COURSE } from "../../src/web/practise/course.js";
import { confirmAgain, PHONE, takeName, verdictOn } from "./learner.js";
import { openRound, press, ROUNDS, seatOn, tileOn } from "./round.js";
import { namesOf, openPage, openSite, parameterOf, textOf } from "./site.js";

/** As a book gives it: nobody is named as the thrower, and little is known of the others. */
const CLAIM = {
  kind: "MOVE",
  note: "Keep the pair.",
  bestMoves: ["pass"],
  table: {
    hand: "123455678T3455W",
    voidSuit: "DOTS",
    offered: "5W",
    seen: ["19D", "4W"],
    others: [{ voidSuit: "BAMBOO", melds: ["[999W]"], discards: ["2T7T"] }, {}],
    wall: 30,
    passedFan: 1,
    scoring: { preset: "ONLINE", cap: 3 },
  },
};
const TURN = { kind: "MOVE", table: { hand: "123456789T23559W", voidSuit: "DOTS", drawn: "9W" } };
const EXCHANGE = {
  kind: "MOVE",
  bestMoves: ["exchange 456T"],
  table: { hand: "123456789T19D55W", phase: "EXCHANGE" },
};

const rowsOn = (page) => page.locator(".worths > li");
const rowOf = (page, name) =>
  rowsOn(page).filter({ has: page.getByRole("img", { name, exact: true }) });

async function collect(server, puzzleIds, title = "Lesson") {
  const create = `mutation ($input: CreateCollectionInput!) {
    createCollection(input: $input) { collection { id } }
  }`;
  const input = { title, puzzleIds };
  return (await server.data(create, { input })).createCollection.collection.id;
}

test("a book's table is drawn whole, and the verdict outlives the advice", async () => {
  const { page, save, requests, hold, button, link } = await openSite({ viewport: PHONE });
  await save(CLAIM);
  await page.goto("/?view=practise&daily=move");
  await textOf(page.locator(".move-table > h3")).toContain("Another player discards 5 characters.");
  await namesOf(page.locator(".ownerless .tile")).toEqual(["1 dots", "9 dots", "4 characters"]);
  await namesOf(page.locator(".place")).toEqual(["You", "Right", "Opposite"]);
  await namesOf(seatOn(page, "You").locator(".tile")).toEqual([]);
  await textOf(seatOn(page, "Opposite")).toContain("Void ?");
  await textOf(page.locator(".move-table")).toMatch(/3 players.*1 fan.*online, capped at 3 fan/);
  expect(requests.map((request) => request.postData()).join()).not.toMatch(
    /bestMoves|themes|advice|waits \{/,
  );

  const advice = await hold("PuzzleAdvice");
  await press(page, "triplet");
  await advice.fail();
  await textOf(verdictOn(page)).toBe("Not quite");
  await textOf(page.locator(".note")).toBe("Keep the pair.");
  await textOf(rowOf(page, "Pass")).toContain("Best");
  await button("Try again").click();
  await textOf(rowOf(page, "Triplet")).toMatch(/points.*Your choice.*Then discard.*your win/s);

  await page.reload();
  await textOf(page.locator(".calls")).toBe("You played: Triplet 5 characters");
  await link("Open in Solve").click();
  await parameterOf(page, "passedFan").toBe("1");
});

test("a move whose response is lost counts once, and becomes the player's", async () => {
  const { server, page, save, loseReply, button } = await openSite();
  const [turn, waits] = [await save(TURN), await save({ hand: "123456789T2355D" })];
  await page.goto(`/?collection=${await collect(server, [turn, waits])}&puzzle=${turn}`);
  await loseReply("SubmitAnswer");
  await tileOn(page, "9 characters").press("Enter");
  await page.keyboard.press("Enter");
  await page.getByText("No verdict has come").waitFor();
  await page.reload();
  await textOf(verdictOn(page)).toBe("Correct!");

  await takeName(page, "Mei");
  const { players } = await server.data("{ players { nodes { attempts { nodes { move } } } } }");
  expect(players.nodes.at(-1).attempts.nodes).toEqual([{ move: "discard 9W" }]);
  await textOf(rowOf(page, "Discard 9 characters")).toMatch(/Best.*Your choice/s);
  await page.getByText("Solved in 1 of 1 attempt.").waitFor();

  await button("Play it again").click();
  await press(page, "discard 1T");
  await textOf(verdictOn(page)).toBe("Not quite");
  await button("Next puzzle").press("Enter");
  await page.locator(".keypad").waitFor();
});

test("of many exchanges, the first few, the author's and the pupil's are shown", async () => {
  const { page, save, button } = await openSite({ viewport: PHONE });
  await page.goto(`/?puzzle=${await save(EXCHANGE)}`);
  await press(page, "exchange 2T5T8T");
  await page.getByText("differs from the engine's").waitFor();
  await textOf(rowsOn(page).first()).toContain("Engine's choice");
  await textOf(rowOf(page, "Exchange 4 bamboo, 5 bamboo, 6 bamboo")).toContain("Best");
  await textOf(rowOf(page, "Exchange 2 bamboo, 5 bamboo, 8 bamboo")).toContain("Your choice");
  expect(await rowsOn(page).count()).toBeLessThanOrEqual(7);
  await button("Show all 84").click();
  expect(await rowsOn(page).count()).toBe(84);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("a worksheet prints the table, and its answer as a move", async () => {
  const { server, page, save } = await openSite();
  const ties = { ...EXCHANGE, bestMoves: ["换456T", "换123T"] };
  const id = await collect(server, [await save(CLAIM), await save(TURN), await save(ties)]);
  await page.goto(`/?view=collections&id=${id}&sheet=true`);
  await page.locator(".key").waitFor();
  const input = await page.pdf({ preferCSSPageSize: true });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  const [questions, key] = text.split("\f").map((sheet) => sheet.replace(/\s+/g, " "));
  expect(questions).toMatch(
    /Dots void.*discards 5 characters. 30 in the wall.*Also seen Your move:/,
  );
  expect(key).toMatch(/1 Pass.*2 Discard 9 characters.*3 Exchange any of 123, 456 bamboo/);

  const pupil = await openPage(server.url.replace("127.0.0.1", "classroom.test"));
  await pupil.page.goto(`/?view=collections&id=${id}&sheet=true`, { waitUntil: "networkidle" });
  expect(await pupil.page.locator(".questions > li").count()).toBe(3);
  expect(await pupil.page.getByText(/answer key/i).count()).toBe(0);
});

test("a decision in a review is saved as a puzzle, and played", async () => {
  const site = await openSite({ reducedMotion: "reduce" });
  const { page, button, link } = site;
  await openRound(site, "kong", ROUNDS.kong.plays.length);
  await page.goto(`${page.url()}&review=3`);
  const tilesOn = () => page.locator(".board [role=img]:not(.dealer), .rack .tile");
  await tilesOn().first().waitFor();
  const tiles = await tilesOn().evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  await page.getByRole("button", { name: /^Save/ }).click();
  await confirmAgain(page);
  await link("Play it").click();
  await button("Skip to the next puzzle").waitFor();
  await namesOf(tilesOn()).toEqual(tiles);
});

test("a starter course from before move puzzles is offered their lesson, once", async () => {
  const { server, page, save, button } = await openSite();
  const id = await collect(server, [await save({ hand: "123456789T2355D" })], COURSE.en.title);
  await page.goto(`/?collection=${id}`);
  await button("Add the lesson").click();
  await button("Add the lesson").waitFor({ state: "detached" });
  await page.locator(".steps a").last().click();
  await page.locator(".move-table .rack").waitFor();
});
