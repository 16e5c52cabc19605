/** Solve as a table. The advice's estimates may change, so they are compared with the server's. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solveAddress } from "../../src/web/table/solve-address.js";
import { openSite, parameterOf, textOf } from "./site.js";

const READY = "/?hand=234567D2344599W&rules=CHENGDU&void=T";
const LATE = "/?hand=123456T99T46T1235D&rules=CHENGDU&void=W&wall=12";

const answerOn = (page) => textOf(page.getByRole("region", { name: "Answer" }));
const movesOn = (page) =>
  expect.poll(() =>
    page
      .locator("[aria-busy=false] .moves .move")
      .evaluateAll((all) => all.map((move) => move.ariaLabel ?? move.textContent).sort()),
  );
const lastTableIn = (requests) =>
  requests.map((request) => request.postDataJSON().variables.input).findLast(Boolean);

async function offer({ page, button }, tile) {
  await page.getByRole("radio", { name: "Offered" }).check();
  await button(tile).press("Enter");
}

test("someone who only wants waits is shown no opponent, danger or breakdown", async () => {
  const { page } = await openSite();
  await page.goto("/?hand=234567D2344599W");
  await answerOn(page).toContain("2 waits");
  expect(await page.locator("summary").count()).toBe(0);
  await page.getByRole("radio", { name: "Chengdu" }).check();
  await answerOn(page).toContain("to win");
  expect(await page.locator("summary").count()).toBe(1);
  expect(await page.locator("select, .danger, .breakdown, .moves").count()).toBe(0);
});

test("an opponent is tapped and typed in, and dangerous tiles are marked and explained", async () => {
  const { server, page, button } = await openSite();
  await page.goto(LATE);
  const seat = page.getByRole("group", { name: "Opposite player" });
  await seat.locator("summary").click();
  await seat.getByLabel("Void suit").selectOption("CHARACTERS");
  await seat.getByLabel("Melds").fill("碰4筒 碰9筒");
  await seat.getByRole("radio", { name: "Kong", exact: true }).check();
  for (const name of ["7 dots", "9 characters", "1 bamboo"])
    await seat.getByRole("button", { name, exact: true }).press("Enter");
  await parameterOf(page, "discards2").toBe("9W1T");
  await page.reload();
  await textOf(seat).toContain("Characters void");

  const { table } = await server.data(`{ table(input: {
    hand: "123456T99T46T1235D", voidSuit: CHARACTERS, wall: 12,
    others: [{}, { voidSuit: CHARACTERS, melds: "[444D][999D][7777D]", discards: "9W1T" }, {}]
  }) { dangers { tile chance } advice { moves { breakdown { paidLater } } } } }`);
  const percents = table.dangers
    .filter(({ tile }) => tile.endsWith("D"))
    .map(({ chance }) => Math.round(chance * 100));
  const warnings = percents.map((percent) => `Dangerous: ${percent}% to deal in`);
  const marked = page.locator(".hand button", { hasText: "!" });
  await expect
    .poll(() => marked.evaluateAll((all) => all.map(({ title }) => title)))
    .toEqual(expect.arrayContaining(warnings));
  expect(await marked.count()).toBeLessThan(7);
  await answerOn(page).toContain(warnings[0]);
  const { paidLater } = table.advice.moves[0].breakdown;
  await textOf(page.locator(".breakdown").first()).toContain(
    `paid later\u00a0${paidLater.toFixed(1)}`,
  );

  await button("Remove kong of 7 dots").click();
  await parameterOf(page, "melds2").toBe("[4D4D4D][9D9D9D]");
  await button("Clear").click();
  await parameterOf(page, "void2").toBeNull();
});

test("the scoring applies to the waits and to the advice", async () => {
  const { page, requests } = await openSite();
  await page.goto("/?hand=1112345678999W&rules=CHENGDU");
  await page.getByText("Wall, opponents and scoring").click();
  await page.getByText("Scoring", { exact: true }).click();
  await page.getByRole("radio", { name: "Online" }).check();
  await page.getByLabel("Cap").selectOption("1");
  await answerOn(page).toMatch(/the chosen scoring.*capped at 1 · 2 points/s);
  expect(lastTableIn(requests).scoring).toMatchObject({ preset: "ONLINE", cap: 1 });
});

test("with no void suit it advises on one, and on the exchange if asked", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=1259T2468D13579W&rules=CHENGDU&wall=55");
  await movesOn(page).toEqual(["Void bamboo", "Void characters", "Void dots"]);
  await button("Advise on the exchange instead").press("Enter");
  await button("Show all 18").press("Enter");
  await button("Exchange 1 bamboo, 2 bamboo, 9 bamboo").press("Enter");
  for (const rank of [1, 3, 5]) await button(`${rank} dots`).click();
  await button("Void bamboo").press("Enter");
  await parameterOf(page, "void").toBe("BAMBOO");
  await button("7 dots").click();
  await movesOn(page).toEqual(["Discard 5 bamboo"]);
  await parameterOf(page, "wall").toBe("54");
});

test("after a triplet there are only discards, also after a reload, and Back returns to the claim", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456W55789T99W&rules=CHENGDU&void=D&offered=5T");
  await button("Triplet 5 bamboo").click();
  await page.reload();
  await answerOn(page).toContain("you may only discard");
  await movesOn(page).toSatisfy(
    (moves) => moves.length === 10 && moves.every((move) => /^Discard/.test(move)),
  );
  await textOf(page.locator("main")).not.toContain("complete");
  await page.goBack();
  await movesOn(page).toEqual(["Pass 5 bamboo", "Triplet 5 bamboo", "Win"]);
});

test("a kong's replacement is drawn from the wall, in the phase AFTER_KONG", async () => {
  const { page, requests, button } = await openSite();
  await page.goto("/?hand=5555T123T45678W99W&rules=CHENGDU&void=D&wall=20");
  await button("Kong 5 bamboo").press("Enter");
  await textOf(page.locator(".keypad")).toContain("draw for the kong");
  await button("9 characters").press("Enter");
  await answerOn(page).toContain("a kong's replacement");
  expect(lastTableIn(requests)).toMatchObject({ phase: "AFTER_KONG", drawn: "9W", wall: 19 });
  await button("Discard 1 bamboo").press("Enter");
  await parameterOf(page, "phase").toBeNull();
});

test("an offered tile counts as seen without Pass, and a draw lowers the wall once", async () => {
  const { page, button } = await openSite();
  await page.goto(`${READY}&wall=30&offered=3W`);
  await answerOn(page).toContain("2 waits, 6 tiles left");
  await button("1 bamboo").press("Enter");
  await parameterOf(page, "seen").toBe("3W");
  await parameterOf(page, "wall").toBe("29");
  await button("Remove 1 bamboo").press("Enter");
  await button("2 bamboo").press("Enter");
  await movesOn(page).toEqual(["Discard 2 bamboo"]);
  await parameterOf(page, "wall").toBe("29");
});

test("a passed win says what it assumes, and bars the next one until a draw", async () => {
  const site = await openSite();
  const { page, button } = site;
  await page.goto(`${READY}&wall=30&offered=3W&offeredBy=2`);
  await answerOn(page).toContain("Passing the win assumes a wall of 30 tiles");
  await button("Pass 3 characters").press("Enter");
  await parameterOf(page, "passedFan").toBe("0");
  await parameterOf(page, "discards2").toBe("3W");
  await offer(site, "6 characters");
  await movesOn(page).toEqual(["Pass 6 characters"]);
  await answerOn(page).toContain("You passed a win of 0 fan");
  await button("1 bamboo").press("Enter");
  await parameterOf(page, "passedFan").toBeNull();
});

test("on a slow link a second offer waits, so that the passed win is not missed", async () => {
  const site = await openSite();
  const { page, hold, button } = site;
  const advice = await hold("Advise");
  await page.goto(`${READY}&offered=3W&afterKong=true`);
  await page.getByRole("radio", { name: "Offered" }).check();
  expect(await button("6 characters").isDisabled()).toBe(true);
  await advice.release();
  await button("6 characters").click();
  await parameterOf(page, "passedFan").toBe("1");
  await parameterOf(page, "seen").toBe("3W");
});

test("discarding from a complete hand passes a win too, and a lost reply loses nothing", async () => {
  const { page, loseReply, button } = await openSite();
  await page.goto("/?hand=234567D23445699W&rules=CHENGDU&void=T");
  await answerOn(page).toContain("most points first");
  await loseReply("Advise");
  await button("Discard 6 characters").press("Enter");
  await button("Try again").click();
  await answerOn(page).toContain("You passed a win of 0 fan");
});

test.each([
  ["melds2=55W", "Melds: Give up to four", "碰杠：最多四组"],
  ["melds2=[555T]&void2=T", "Opposite player's void suit:", "对家的定缺："],
  [
    "discards3=999W",
    "Previous player's discards: That makes a fifth 9",
    "上家的弃牌：出现了第五张九万",
  ],
  ["won1=true&opponents=1", "Opponents: At least one", "对手：至少"],
  ["phase=AFTER_TRIPLET", "Decision: It does not fit", "当前阶段："],
  ["offered=1D&offeredBy=1&won1=true", "Offered by:", "谁打出的："],
  ["firstDraw=true", "First turn:", "第一手："],
  ["kongPoints=3", "Points from your kongs:", "已收的杠分："],
  ["cap=17", "Scoring:", "计分："],
])("a table with %s is refused, naming the field", async (fault, english, chinese) => {
  const { page, button } = await openSite();
  await page.goto(`${READY}&${fault}`);
  await textOf(page.getByRole("alert")).toContain(english);
  await button("中文").click();
  await textOf(page.getByRole("alert")).toContain(chinese);
});

const [FRAGMENT] = readFileSync("src/web/table/table.graphql", "utf8").split(/(?<=\n}\n)/);
const OTHERS = [
  { voidSuit: "DOTS", melds: ["[333T]", "(8888W)"], discards: ["9D", "1D"] },
  { hasWon: true, discards: ["1T"] },
  { voidSuit: "BAMBOO" },
];

test.each([
  { hand: "1259T2468D13579W", phase: "EXCHANGE" },
  { hand: "234567D23445699W", voidSuit: "BAMBOO", drawn: "4W", firstDraw: true },
  {
    hand: "234D23445699W(7777D)",
    voidSuit: "BAMBOO",
    phase: "AFTER_KONG",
    drawn: "2D",
    kongPoints: 0,
  },
  {
    hand: "234567D2344599W",
    voidSuit: "BAMBOO",
    others: OTHERS,
    discards: ["9T", "2T"],
    seen: ["5T"],
    wall: 0,
    offered: "3W",
    offeredBy: 0,
    afterKong: true,
    passedFan: 0,
    scoring: { preset: "ONLINE", cap: 0, selfDraw: "NONE", fan: [{ pattern: "FLUSH", fan: 3 }] },
  },
])("the address of table %# opens that very table", async (input) => {
  const { server, page, requests } = await openSite();
  const query = `query ($input: TableInput!) { table(input: $input) { ...WholeTable } } ${FRAGMENT}`;
  const { table } = await server.data(query, { input });
  const parameters = Object.entries(solveAddress(table)).filter(([, value]) => value);
  await page.goto(`/?${new URLSearchParams(parameters)}`);
  await answerOn(page).toContain("Estimates for");
  expect(await server.data(query, { input: lastTableIn(requests) })).toEqual({ table });
});
