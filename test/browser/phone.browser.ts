/** Solve under a finger on a small screen, and every screen with large text. */
import { expect, test } from "vitest";
import { openSite, parameterOf, textOf } from "./site.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const FULL_HAND = "/?hand=234455667899W89T&rules=CHENGDU";
const UNFOLD = "Change the hand, table or rules";

/** Sets the browser's own text size, in pixels. The usual one is 16. */
async function setTextSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard } });
}

/** Taps one spot, as a finger does, whatever comes to lie under it. */
async function tapRepeatedly(page, locator, times) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, touchPoints, timestamp) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  // The taps carry their own times, so that a busy machine cannot pull them apart.
  for (let tap = 0; tap < times; tap++) {
    await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }], start + tap / 10);
    await touch("touchEnd", [], start + tap / 10 + 0.02);
  }
}

const keypadTop = (page) =>
  page.locator(".keypad").evaluate((keypad) => keypad.getBoundingClientRect().top + scrollY);

test.each([
  ["en-GB", 16],
  ["zh-CN", 16],
  ["en-GB", 32],
])("the keypad never moves as tiles are tapped in, in %s at %i px", async (locale, size) => {
  const { page } = await openSite({ ...PHONE, locale });
  await setTextSize(page, size);
  await page.goto("/?rules=CHENGDU");
  const key = (tile) => page.locator(".keypad button").nth(tile);
  const addAs = (choice) => page.getByRole("radio").nth(choice).check();
  const top = await keypadTop(page);
  async function tap(...tiles) {
    for (const tile of tiles) {
      await key(tile).tap();
      await page.locator(".loading, .loaded[inert]").waitFor({ state: "detached" });
      expect(await keypadTop(page), page.url()).toBeCloseTo(top, 0);
    }
  }

  await addAs(2);
  await tap(26, 18, 18, 18, 19, 20, 21, 22, 23, 24, 25);
  await addAs(5);
  await tap(0);
  await addAs(4);
  await tap(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
  await tapRepeatedly(page, key(14), 3);
  await parameterOf(page, "seen").toMatch(/8T8T6D6D6D$/);
  expect(await page.locator(".seen button").count()).toBe(17);
});

test.each([
  ["Triplet", "123T", "1T2T3T[6D6D6D]"],
  ["Concealed kong", "123T", "1T2T3T(6D6D6D6D)"],
  ["Offered", "123456789T2355D", "1T2T3T4T5T6T7T8T9T2D3D5D5D"],
  ["Tile", "123T", "1T2T3T6D6D"],
])("a double tap under %s turns %s into %s", async (addition, before, after) => {
  const { page, button } = await openSite(PHONE);
  await page.goto(`/?hand=${before}`);
  await page.getByRole("radio", { name: addition, exact: true }).check();
  await tapRepeatedly(page, button("6 dots"), 2);
  expect(new URL(page.url()).searchParams.get("hand")).toBe(after);
});

test("a full hand has its best move on the first screen, and the controls a press away", async () => {
  const { page, button } = await openSite(PHONE);
  await page.goto(FULL_HAND);
  const { y, height } = await page.locator(".moves > li").first().boundingBox();
  expect(y + height).toBeLessThan(740);
  expect(await page.locator(".keypad").isVisible()).toBe(false);

  await button(UNFOLD).press("Enter");
  await page.keyboard.press("Tab");
  expect(await page.locator(".keypad :focus").count()).toBe(1);
  await page.getByRole("radio", { name: "Seen" }).check();
  await button("1 dots").tap();
  await button("2 dots").tap();
  await parameterOf(page, "seen").toBe("1D2D");

  await page.reload();
  await textOf(page.locator(".hand-foot")).toContain("Seen: 2");
  await button("Remove 8 bamboo").tap();
  await tapRepeatedly(page, button("1 characters"), 2);
  await textOf(page.locator(".answer h2")).toContain("Moves");
  await parameterOf(page, "hand").toMatch(/9W9W\+1W$/);
  expect(await page.locator(".keypad").isVisible()).toBe(false);
});

test("the field stays while a full hand is typed, and a wide screen folds nothing", async () => {
  const { page, button } = await openSite(PHONE);
  await page.goto("/");
  await page.getByLabel("Type or paste a hand").pressSequentially("234455667899W89T");
  await textOf(page.locator(".answer h2")).toContain("Discards");
  expect(await page.locator("input:focus").isVisible()).toBe(true);

  await page.setViewportSize({ width: 1024, height: 740 });
  await page.goto(FULL_HAND);
  await page.locator(".moves").waitFor();
  expect(await page.locator(".keypad").isVisible()).toBe(true);
  expect(await button(UNFOLD).count()).toBe(0);
});

test.each(["en-GB", "zh-CN"])("nothing is cut off at twice the text size in %s", async (locale) => {
  const { page, save } = await openSite({ viewport: PHONE.viewport, locale });
  await setTextSize(page, 32);
  const id = await save({ hand: "1112345678999W" });
  for (const [address, content] of [
    ["/", ".blank"],
    [FULL_HAND, ".moves"],
    ["/?hand=1112345678999W&rules=CHENGDU&offered=5T&seen=123456789D", ".waits"],
    [`/?puzzle=${id}`, ".keypad"],
    ["/?view=archive", ".puzzles"],
    ["/?view=collections", ".blank:not(.loading)"],
  ]) {
    await page.goto(address);
    await page.locator(content).waitFor();
    const { scrollWidth, fontSize } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      fontSize: getComputedStyle(document.body).fontSize,
    }));
    expect({ scrollWidth, fontSize }, address).toEqual({ scrollWidth: 360, fontSize: "32px" });
  }
});
