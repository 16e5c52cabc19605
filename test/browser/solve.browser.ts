import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const EXAMPLE = "1T8T6W6W5D4W1T3W6W2W5D6T1T";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
const waitsOn = (page) => page.locator(".waits > li > svg");
const answerOn = (page) => page.getByRole("region", { name: "Answer" });

test("a pasted hand shows its waits, splits and notices, and the address shares it", async () => {
  const { page } = await openSite();
  await page.goto("/");
  await page.getByLabel("Type or paste a hand").fill(EXAMPLE);
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);
  await textOf(answerOn(page)).toMatch(/three suits.*4 left.*Closed/s);
  await namesOf(page.locator(".glance svg")).toEqual(["7 bamboo"]);
  await namesOf(page.locator(".split .winning")).toEqual(["7 bamboo"]);
  expect(await page.locator(".split svg").count()).toBe(14);

  await page.getByRole("radio", { name: "Chengdu" }).check();
  await textOf(answerOn(page)).toMatch(/Not ready.*at most two.*from ready/s);
  await page.reload();
  await textOf(answerOn(page)).toContain("Not ready");
  expect(await page.getByLabel("Type or paste a hand").inputValue()).toBe(EXAMPLE);
});

test("a hand is tapped in with its melds, scored, and bound by its void suit", async () => {
  const { page, button } = await openSite();
  await page.goto("/?rules=CHENGDU");
  for (const [kind, rank] of [
    ["Triplet", 1],
    ["Kong", 8],
    ["Concealed kong", 9],
  ]) {
    await page.getByRole("radio", { name: kind, exact: true }).check();
    await button(`${rank} dots`).click();
  }
  expect(await button("9 dots").isDisabled()).toBe(true);
  for (const rank of [2, 3, 4, 7]) await button(`${rank} dots`).click();
  await button("Remove 7 dots").click();
  await button("5 dots").click();

  await parameterOf(page, "hand").toBe("2D3D4D5D[1D1D1D][8D8D8D8D](9D9D9D9D)");
  await namesOf(waitsOn(page)).toEqual(["2 dots", "5 dots"]);
  await textOf(answerOn(page)).toMatch(/3 left.*4 fan, capped at 3 · 8 points.*Flush \+2/s);

  await page.getByRole("radio", { name: "Dots" }).check();
  await textOf(answerOn(page)).toContain("a meld of its void suit");
  await button("Remove kong of 8 dots").click();
  await textOf(answerOn(page)).toContain("part of a hand");
  await button("Remove 5 dots").click();
  await textOf(answerOn(page)).toContain("4 more tiles to go");
});

test("fourteen tiles rank the discards, and pressing one plays it", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789T2355D9W&rules=TWO_SUITS");
  await textOf(page.locator(".moves > li").first()).toMatch(/Ready.*8 left/s);
  await namesOf(page.locator(".moves button").first()).toEqual(["Discard 9 characters"]);
  await namesOf(page.locator(".glance svg")).toEqual(["9 characters"]);
  await button("Discard 9 characters").click();
  await namesOf(waitsOn(page)).toEqual(["1 dots", "4 dots"]);
  await page.goBack();
  await button("Remove 9 characters").click();
  await button("4 dots").click();
  await textOf(answerOn(page)).toMatch(/This hand is complete.*0 fan · 1 point/s);
  await parameterOf(page, "hand").toBe("1T2T3T4T5T6T7T8T9T2D3D5D5D+4D");
  await namesOf(page.locator(".hand > button")).toEqual(["Remove 4 dots"]);
  await namesOf(page.locator(".win .winning")).toEqual(["4 dots"]);
  expect(await page.locator(".win .split svg").count()).toBe(14);
});

test("a discard counts as seen, also after a reload, and the focus stays in the answer", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789T23455D&rules=TWO_SUITS");
  await textOf(page.locator(".moves > li", { has: button("Discard 2 dots") })).toContain("5 left");
  await button("Discard 2 dots").press("Enter");
  await textOf(page.locator(":focus h2")).toBe("2 waits, 5 tiles left");
  await page.reload();
  await textOf(page.locator(".answer h2")).toBe("2 waits, 5 tiles left");
  await button("Remove seen 2 dots").click();
  await textOf(page.locator(".answer h2")).toBe("2 waits, 6 tiles left");
});

test("on a slow phone the list keeps its place, and a failure is in view", async () => {
  const { page, hold, button } = await openSite(PHONE);
  await page.goto("/?hand=123456789T2355D9W");
  const last = page.locator(".moves button").last();
  await last.scrollIntoViewIfNeeded();
  const place = await last.boundingBox();
  const next = await hold("Solve");
  await last.tap();
  await next.sent();
  const address = page.url();
  expect(Math.abs((await last.boundingBox()).y - place.y)).toBeLessThan(1);
  await page.touchscreen.tap(place.x + 100, place.y + 10);
  await page.touchscreen.tap(place.x + 10, place.y + 10);
  expect(page.url()).toBe(address);
  await next.release();
  await expect.poll(() => isInView(page.locator(".answer h2"))).toBe(true);

  const failing = await hold("Solve");
  await button("1 characters").tap();
  await page.evaluate(() => scrollTo(0, 0));
  await failing.fail();
  expect(await isInView(page.getByRole("alert"))).toBe(true);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a double tap takes one tile out, and Undo puts back each step", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789T");
  await button("Remove 3 bamboo").dblclick();
  await parameterOf(page, "hand").toBe("1T2T4T5T6T7T8T9T");
  await page.getByRole("radio", { name: "Triplet" }).check();
  await button("Clear").click();
  expect(await page.getByRole("radio", { name: "Tile", exact: true }).isChecked()).toBe(true);
  await button("Undo").click();
  await button("Undo").click();
  await parameterOf(page, "hand").toBe("123456789T");
  expect(await button("Undo").isDisabled()).toBe(true);
});

test("a faulty paste empties the hand editor, and no tap throws it away", async () => {
  const { page, button } = await openSite();
  await page.goto(`/?hand=${EXAMPLE}`);
  await page.getByLabel("Type or paste a hand").fill("123456789W11D2X");
  await textOf(page.locator(".keypad")).toContain("mend the typed text");
  expect(await page.locator(".hand svg").count()).toBe(0);
  await button("3 dots").click({ force: true });
  await parameterOf(page, "hand").toBe("123456789W11D2X");
});

test("a full hand melds the tiles that it holds, and a triplet is raised to a kong", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789T5555D1W");
  await textOf(page.locator(".keypad")).toContain("The hand is full");
  const run = "1T2T3T4T5T6T7T8T9T";
  for (const [kind, hand] of [
    ["Triplet", `${run}5D1W[5D5D5D]`],
    ["Kong", `${run}1W[5D5D5D5D]`],
  ]) {
    await page.getByRole("radio", { name: kind, exact: true }).check();
    await button("5 dots").click();
    await parameterOf(page, "hand").toBe(hand);
  }
});

test("a dead wait is neither green nor first", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=46T55D7D[5555T][111D][999D]");
  const dead = page.locator(".moves > li", { has: button("Discard 7 dots") });
  await textOf(dead).toContain("Dead wait");
  expect(await dead.locator(".good").count()).toBe(0);
  await namesOf(page.locator(".moves button").last()).toEqual(["Discard 7 dots"]);
  await namesOf(page.locator(".glance svg")).not.toContain("7 dots");
});

test("four tiles show their waits as a part of a hand, which is saved as one", async () => {
  const { page, button, link } = await openSite();
  await page.goto("/");
  for (const rank of [2, 3, 4, 5]) await button(`${rank} characters`).click();
  await namesOf(waitsOn(page)).toEqual(["2 characters", "5 characters"]);
  await textOf(answerOn(page)).toContain("other sets are complete");
  await textOf(page.locator(".waits")).not.toMatch(/fan|score/);
  await button("Save as a puzzle").click();
  await link("Play it").click();
  await textOf(page.locator(".felt")).toContain("a part of a hand");

  await page.goto("/?hand=2345W9T…");
  await button("Discard 9 bamboo").click();
  await parameterOf(page, "hand").toBe("2W3W4W5W...");
});

test("a wildcard is tapped in, and each split says what it stands for", async () => {
  const { page, button } = await openSite();
  await page.goto("/?hand=123456789W115D&rules=CHENGDU");
  await button("wildcard").click();
  await namesOf(waitsOn(page)).toEqual([1, 3, 4, 5, 6, 7].map((rank) => `${rank} dots`));
  const onThree = page.locator(".waits > li").nth(1);
  await namesOf(onThree.locator("svg:has(.wild)")).toEqual(["wildcard as 4 dots"]);
  await button("Remove wildcard").click();
  await parameterOf(page, "hand").not.toContain("J");

  await page.getByLabel("Type or paste a hand").fill("2334455667WJJJJ");
  await textOf(answerOn(page)).toMatch(/complete.*Flush.*Discards/s);
});

test.each([
  ["111678T55D234666W", "all three suits"],
  ["1122446688T7799D", "This hand is seven pairs"],
  ["1111234567T999D", "1 bamboo would complete the hand"],
])("%s gets its notice", async (hand, notice) => {
  const { page } = await openSite();
  await page.goto(`/?hand=${hand}`);
  await textOf(answerOn(page)).toContain(notice);
});

test("a picture is downloaded as SVG and as PNG", async () => {
  const { page } = await openSite();
  await page.goto("/?hand=123456789T2355D");
  await page.getByLabel("with waits").check();
  async function download(format) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel(`Download as ${format}`).click(),
    ]);
    expect(file.suggestedFilename()).toBe(`1T2T3T4T5T6T7T8T9T2D3D5D5D.${format.toLowerCase()}`);
    return buffer(await file.createReadStream());
  }
  expect(String(await download("SVG"))).toContain("Waits on 1 dots, 4 dots.");
  const png = await download("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    2340,
    576,
  ]);
  // An empty canvas of this size takes a twentieth of that.
  expect(png.length).toBeGreaterThan(100_000);
});

test("an input error points at its character, in either language", async () => {
  const { page, button } = await openSite();
  await page.goto("/");
  await page.getByLabel("Type or paste a hand").fill("🀐23T东");
  await textOf(page.getByRole("alert")).toContain("position 5");
  await textOf(page.locator("mark")).toBe("东");
  await button("中文").click();
  await textOf(page.getByRole("alert")).toMatch(/第 5 个字符“东”.*没有字牌/);
  await page.getByLabel("输入或粘贴手牌").fill("123456789T123456D");
  await textOf(page.getByRole("alert")).toMatch(/读到 15 张.*需要 14 张/);
});

test("one button saves a puzzle, with no prompt when the server wants no token", async () => {
  const { server, page, button, link } = await openSite();
  await page.goto("/?hand=1112345678999W&rules=CHENGDU");
  await button("Save as a puzzle").click();
  await button("Title, note and tags").click();
  await page.getByLabel("Title", { exact: true }).fill("Nine gates");
  await button("Save").click();
  await link("Play it").click();
  await textOf(page.locator(".felt h2")).toBe("Nine gates");

  const { puzzles } = await server.data("{ puzzles { nodes { title rules waits { count } } } }");
  expect(puzzles.nodes).toEqual([{ title: "Nine gates", rules: "CHENGDU", waits: { count: 9 } }]);
});

test("a slow response does not replace the answer to a later hand", async () => {
  const { page } = await openSite();
  const held = [];
  await page.route("**/graphql", (route) => held.push(route), { times: 1 });
  await page.goto("/?hand=1112345678999W");
  await textOf(answerOn(page)).toContain("Loading…");
  await expect.poll(() => held.length).toBe(1);
  await page.getByLabel("Type or paste a hand").fill(EXAMPLE);
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);

  await Promise.all([page.waitForEvent("requestfinished"), held[0].continue()]);
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  expect(await waitsOn(page).count()).toBe(1);
});

test("a failed request says so, and can be tried again", async () => {
  const { page, button } = await openSite();
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await page.goto(`/?hand=${EXAMPLE}`);
  await textOf(page.getByRole("alert")).toContain("cannot be reached");

  const proxyError = { status: 502, body: "<h1>Bad gateway</h1>" };
  await page.route("**/graphql", (route) => route.fulfill(proxyError), { times: 1 });
  await button("Try again").click();
  await textOf(page.getByRole("alert")).toContain("unavailable");

  await button("Try again").click();
  await namesOf(waitsOn(page)).toEqual(["7 bamboo"]);
});
