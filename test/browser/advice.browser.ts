import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const FLUSH_OR_SPEED = "234455667899W89T";

const answerOn = (page) => textOf(page.getByRole("region", { name: "Answer" }));
const firstMoveOn = (page) => page.locator(".moves > li").first();

test("moves are ranked by the server's points, beside the fastest, and the wall changes them", async () => {
  const { server, page, button } = await openSite();
  await page.goto(`/?hand=${FLUSH_OR_SPEED}&wall=40`);
  await button("Use Chengdu rules").click();
  await textOf(firstMoveOn(page)).toMatch(/Best.*Aim: .*flush/s);
  await namesOf(page.locator(".glance svg").first()).toEqual([
    expect.stringMatching(/[89] bamboo/),
  ]);
  await answerOn(page).toMatch(/taken to be dots.*The fastest discard, \d characters, is worth/s);

  const { advise } = await server.data(
    `{ advise(hand: "${FLUSH_OR_SPEED}", voidSuit: DOTS, wall: 40) { moves { expectedPoints winChance } } }`,
  );
  const [{ expectedPoints, winChance }] = advise.moves;
  await textOf(firstMoveOn(page)).toContain(`${expectedPoints.toFixed(1)} points`);
  await textOf(firstMoveOn(page)).toContain(`${Math.round(winChance * 100)}% to win`);
  expect(await page.locator(".moves > li").count()).toBe(advise.moves.length);

  await page.getByLabel("Tiles left in the wall").selectOption("6");
  await page.reload();
  await textOf(firstMoveOn(page)).toMatch(/Best.*Ready/s);
});

test("an offered tile can be passed or claimed, and a kong declared", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=555T123T456W78W99W&rules=CHENGDU&void=DOTS");
  await page.getByRole("radio", { name: "Offered" }).check();
  await button("5 bamboo").click();
  await parameterOf(page, "offered").toBe("5T");
  const tiles = "4W5W6W7W8W9W9W";
  for (const [move, hand, seen] of [
    ["Pass", `1T2T3T5T5T5T${tiles}`, "5T"],
    ["Triplet", `1T2T3T5T${tiles}[5T5T5T]`, null],
    ["Kong", `1T2T3T${tiles}[5T5T5T5T]`, null],
  ]) {
    await button(`${move} 5 bamboo`).press("Enter");
    await parameterOf(page, "hand").toBe(hand);
    await parameterOf(page, "seen").toBe(seen);
    await parameterOf(page, "offered").toBeNull();
    await button("Undo").click();
  }

  await button("Remove offered 5 bamboo").click();
  await button("5 bamboo").click();
  await button("Kong 5 bamboo").click();
  await parameterOf(page, "hand").toBe(`1T2T3T${tiles}(5T5T5T5T)`);
});

test("without advice the discards are still shown, with the reason", async () => {
  const { page, hold, button } = await openSite();
  const advice = await hold("Advise");
  await page.goto(`/?hand=${FLUSH_OR_SPEED}&rules=CHENGDU`);
  await advice.fail();
  await answerOn(page).toMatch(/fastest first.*cannot be reached.*Ready/s);
  await button("Try again").click();
  await answerOn(page).toContain("most points first");

  await page.getByText("Wall, opponents and scoring").click();
  await page.getByLabel("Tiles left in the wall").selectOption("56");
  await answerOn(page).toMatch(/fastest first.*55/s);
  await page.getByLabel("Tiles left in the wall").selectOption("");
  await page.getByLabel("Type or paste a hand").fill("123456T2355D9W[999T]");
  await answerOn(page).toContain("Choose the void suit");
  await page.getByLabel("Type or paste a hand").fill("123456789T2355DJ");
  await answerOn(page).toContain("without wildcards");
});
