import { expect, test } from "vitest";
import {
  openRound,
  playMoves,
  press,
  ROUNDS,
  recordOf,
  SMALL_PHONE,
  seatOn,
  tileOn,
} from "./round.js";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const ownDiscards = (page) => namesOf(seatOn(page, "You").locator(".pond svg"));

async function openAt(name, moves, profile = {}) {
  const site = await openSite({ ...SMALL_PHONE, ...profile });
  await openRound(site, name, moves);
  return site;
}

test("the screen is fetched only when it is opened, and again if that fails", async () => {
  const { page, link, button } = await openSite();
  const files = [];
  page.on("request", (request) => files.push(new URL(request.url()).pathname));
  await page.goto("/");
  await page.locator(".keypad").waitFor();
  expect(files.filter((file) => file.startsWith("/play"))).toEqual([]);

  await page.route("**/play-*.js", (route) => route.abort(), { times: 1 });
  await link("Play against the computer").click();
  await button("Try again").click();
  await button("Deal").waitFor();
});

test("three tiles are exchanged, and those that come back are shown", async () => {
  const { page } = await openAt("exchange", 0);
  await playMoves(page, ["exchange 1T7T9T"]);
  await namesOf(page.locator(".prompt svg")).toEqual(["2 dots", "6 dots", "9 dots"]);
});

test("a tile is thrown by a second tap, and only if it is legal", async () => {
  const { page, requests } = await openAt("kong", 1, { hasTouch: true });
  const sent = requests.length;
  await tileOn(page, "1 bamboo").tap({ force: true });
  await tileOn(page, "1 bamboo").tap({ force: true });
  await tileOn(page, "4 characters").tap();
  await tileOn(page, "2 characters").tap();
  await namesOf(page.locator(".rack [aria-pressed=true] svg")).toEqual(["2 characters"]);
  expect(requests).toHaveLength(sent);

  await tileOn(page, "2 characters").tap();
  await ownDiscards(page).toEqual(["2 characters"]);
  await namesOf(page.locator("[data-drawn=true] svg")).toEqual(["1 bamboo"]);
});

test("the keyboard's focus goes from each decision to the next", async () => {
  const { page, button } = await openAt("kong", 0);
  await button("Void characters").press("Enter");
  await namesOf(page.locator(".rack :focus svg")).toEqual(["9 characters"]);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter", "Enter"])
    await page.keyboard.press(key);
  await ownDiscards(page).toEqual(["2 characters"]);
  await namesOf(page.locator(".rack :focus svg")).toEqual(["9 characters"]);
});

test("the others' moves appear one by one", async () => {
  const { page } = await openAt("kong", 1, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.counts = new Set();
    const count = () => counts.add(document.querySelectorAll(".pond svg").length);
    new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
  });
  await press(page, "discard 2W");
  await expect.poll(() => page.evaluate(() => [...counts].filter(Boolean))).toEqual([1, 2, 3, 4]);
});

test("a hint marks one tile, and a ready hand shows its waits", async () => {
  const { page, button } = await openAt("kong", -2);
  await button("Hint").click();
  await textOf(page.locator(".prompt")).toMatch(/^Discard \d \w+ · .* points, wins \d+%$/);
  expect(await page.locator(".rack [data-advised=true]").count()).toBe(1);

  await button("Waits").click();
  await tileOn(page, "7 bamboo").click();
  await namesOf(page.locator(".copies svg")).toEqual(["4 bamboo"]);
  const inSight = await page.locator(".board, .rack").getByLabel("4 bamboo").count();
  await textOf(page.locator(".copies")).toContain(`${4 - inSight} left`);
});

test("a win that 顺和 forbids is explained", async () => {
  const { page } = await openAt("passed win", 15);
  await textOf(page.locator(".prompt")).toContain("No win on 5 characters (顺和)");
  expect(await page.locator(".calls button").allInnerTexts()).toEqual(["Pass"]);
});

test("a lost response, a slow one and a reload each play the move once", async () => {
  const { page, button, loseReply, hold } = await openAt("kong", 1);
  await loseReply("Round");
  await press(page, "discard 2W");
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await button("Try again").click();
  await ownDiscards(page).toEqual(["2 characters"]);

  const slow = await hold("Round");
  await press(page, "discard 4W");
  await slow.sent();
  await tileOn(page, "6 characters").dblclick({ force: true });
  await parameterOf(page, "move").toBe("discard 4W");
  await page.reload();
  await ownDiscards(page).toEqual(["2 characters", "4 characters"]);
  await page.reload();
  await ownDiscards(page).toEqual(["2 characters", "4 characters"]);
});

test("Back, a second tab and the list of rounds all lead to the latest move", async () => {
  const { page, link } = await openAt("kong", 1);
  const early = page.url();
  const other = await page.context().newPage();
  await other.goto(early);
  await link("Rounds").click();
  await page.getByRole("link", { name: "Continue" }).click();
  await page.locator(".game").waitFor();
  await playMoves(page, ["discard 2W"]);
  await ownDiscards(other).toEqual(["2 characters"]);
  await playMoves(other, ["discard 4W"]);

  await page.goBack();
  await textOf(page.locator(".recent ul")).toMatch(/^Continue · wall 47\s[^\n]+$/);
  await page.goBack();
  await ownDiscards(page).toEqual(["2 characters", "4 characters"]);
});

test("a damaged link is explained", async () => {
  const { page } = await openSite();
  await page.goto("/?view=play&round=1.570.0B.WDTD9999");
  await textOf(page.locator("main h2")).toContain("does not hold a round");
});

test("the review opens on the costliest decision, and leads to Solve and back into play", async () => {
  const { page, server, button, link } = await openSite(SMALL_PHONE);
  const { record } = ROUNDS["passed win"];
  const query = `{ round(record: "${record}") { review { decisions { loss } } } }`;
  const losses = (await server.data(query)).round.review.decisions.map(({ loss }) => loss);
  const worst = Math.max(...losses);
  await page.goto(`/?view=play&round=${record}`);
  await link("Review").click();
  const heading = page.locator(".stepper h3");
  await textOf(heading).toBe(`Decision ${losses.indexOf(worst) + 1} of ${losses.length}`);
  await textOf(page.locator(".decision .card")).toMatch(
    new RegExp(`lost ${worst.toFixed(1)} points.*You played.*Best.*The difference`, "s"),
  );

  await page.goto(page.url().replace("costliest", "1"));
  await button("Next decision").click();
  await textOf(page.locator(".decision .card")).toContain("Discard 3 dots");
  await button("Show all hands").click();
  await expect.poll(() => page.locator(".shown-hand").count()).toBe(3);

  await link("Open in Solve").click();
  await page.locator(".moves").waitFor();
  await page.goBack();
  await link("Play on from here").click();
  await page.locator(".game").waitFor();
  expect(recordOf(page)).toBe("1.21.0B.DDWD");
  await link("Rounds").click();
  await textOf(page.locator(".recent ul")).toMatch(/Continue · wall 55.*Finished · -1/s);
});
