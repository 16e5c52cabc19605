import { expect, test } from "vitest";
import { namesOf, openSite, parameterOf, textOf } from "./site.js";

const PHONE = { width: 360, height: 740 };

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a puzzle is played with the keyboard alone", async () => {
  const { page, save } = await openSite();
  const id = await save({ hand: "123456789T2355D", title: "First" });
  await save({ hand: "1112345678999W", title: "Second" });
  await page.goto(`/?puzzle=${id}`);
  await textOf(page.locator("h2:focus")).toBe("First");

  await press(page, "Tab", "ArrowDown", "Space", "3", "ArrowRight", "Enter");
  await namesOf(page.locator("[aria-pressed=true] svg")).toEqual(["1 dots", "4 dots"]);
  await press(page, "Tab", "Tab", "Enter");
  await textOf(page.locator("h2:focus")).toBe("Correct!");
  await press(page, "Tab", "Enter");
  await textOf(page.locator("h2:focus")).toBe("Second");
});

test("a hand is changed with the keyboard, and a dialog gives the focus back", async () => {
  const { page, save, button } = await openSite();
  await page.goto("/?hand=123T");
  await button("Remove 1 bamboo").press("Enter");
  await parameterOf(page, "hand").toBe("2T3T");
  await press(
    page,
    "Tab",
    "Tab",
    "Tab",
    "Tab",
    "ArrowUp",
    "9",
    "Enter",
    "Enter",
    "Enter",
    "Enter",
    "Enter",
  );
  await parameterOf(page, "hand").toBe("2T3T9W9W9W9W");
  await press(page, "1", "ArrowDown", "Enter");
  await parameterOf(page, "hand").toBe("2T3T9W9W9W9WJ");

  await save({ hand: "1112345678999W" });
  await page.goto("/?view=archive");
  await button("Edit").press("Enter");
  await page.getByRole("dialog").waitFor();
  await press(page, "Escape");
  await textOf(page.locator("button:focus")).toBe("Edit");
});

test.each(["en-GB", "zh-CN"])("every screen fits a 360 px phone in %s", async (locale) => {
  const { page, save } = await openSite({ viewport: PHONE, locale });
  const fourKongs = "1T[2222T][3333T](4444D)(5555D)";
  const id = await save({ hand: fourKongs, title: "W".repeat(200), tags: ["w".repeat(40)] });
  const screens = [
    ["/?hand=11123456789999W", ".moves"],
    ["/?hand=1122334455667W&rules=CHENGDU", ".waits"],
    ["/?hand=234455667899W8T%2B9T&rules=CHENGDU&seen=1112223334445556667D", ".worth >> nth=0"],
    ["/?hand=123456789T234DJ", ".waits"],
    [`/?hand=${fourKongs}`, ".waits"],
    [`/?puzzle=${id}`, ".keypad"],
    ["/?view=archive", ".puzzles"],
  ];
  for (const [address, content] of screens) {
    await page.goto(address);
    await page.locator(content).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);

    const tiles = await page
      .locator(".hand svg")
      .evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
    const widths = tiles.map(({ width }) => width);
    expect(Math.max(...widths) - Math.min(...widths), address).toBeLessThan(1);
    expect(Math.min(...widths), address).toBeGreaterThanOrEqual(tiles.length > 14 ? 16 : 24);
    expect(tiles.at(-1).right, address).toBeLessThanOrEqual(360);
  }
});

test("the language follows the browser until it is switched", async () => {
  const { page, button } = await openSite({ locale: "zh-TW" });
  await page.goto("/?hand=1133557799T224D");
  await textOf(page.locator(".message.warn")).toContain("七对");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-CN");
  expect(await button("拿掉四筒").count()).toBe(1);

  await button("English").click();
  await page.reload();
  await textOf(page.locator(".message.warn")).toContain("seven pairs");
  expect(await page.title()).toBe("Solve · Chengdu Mahjong");
});
