/** What a player is told when something goes wrong, and how the page recovers. */
import { expect, test } from "vitest";
import { namesOf, openSite, textOf } from "./site.js";

const READY = "/?hand=1112345678999W&rules=CHENGDU&void=DOTS";
const NEARLY_ALL = "123456789T123456789D".repeat(4) + "2345678W".repeat(3);

async function expectInBothLanguages({ page }, english, chinese) {
  await textOf(page.getByRole("alert")).toContain(english);
  // A dialog keeps the pointer from the switch.
  const press = (name) =>
    page.locator(".masthead button", { hasText: name }).dispatchEvent("click");
  await press("中文");
  await textOf(page.getByRole("alert")).toContain(chinese);
  await press("English");
}

test.each([
  [
    "a wall too long",
    `${READY}&offered=5T&wall=56`,
    "at most 55 can be left in the wall",
    "最多还有 55 张",
  ],
  [
    "a fifth copy offered",
    `${READY}&offered=1W&seen=1W`,
    "Offered tile: A claim needs one, with a copy to spare",
    "别家打出的牌：要牌时须有这张牌，且不能是第五张",
  ],
  [
    "a fifth copy seen",
    `${READY}&seen=11W`,
    "Seen tiles: That makes a fifth 1 char",
    "已见的牌：出现了第五张一万",
  ],
  [
    "a wildcard seen",
    `${READY}&seen=J`,
    "Seen tiles: Points are estimated only",
    "已见的牌：只有不带癞子",
  ],
  ["too many seen", `${READY}&seen=${NEARLY_ALL}`, "So many tiles are seen", "已见的牌太多"],
  ["a void suit in the text", "/?hand=123T缺筒", "choose it under “Void suit”", "表示定缺"],
  [
    "a long search",
    `/?view=archive&search=${"x".repeat(999)}`,
    "The search may have at most",
    "搜索内容最多",
  ],
  ["a long tag", `/?view=archive&tag=${"x".repeat(41)}`, "20 tags, of up to 40", "最多 20 个标签"],
])("%s is explained in both languages", async (_, address, english, chinese) => {
  const site = await openSite();
  await site.page.goto(address);
  await expectInBothLanguages(site, english, chinese);
});

test.each([
  [
    "123456789T25W[555D]&void=DOTS",
    "Save as a puzzle",
    "in which the hand has no meld",
    "不能是碰杠过的花色",
  ],
  ["123456789T23455D", "Save only the hand", "This hand is complete", "已经胡了"],
])("a refusal to save %s is explained in both languages", async (hand, label, english, chinese) => {
  const site = await openSite();
  await site.page.goto(`/?rules=CHENGDU&hand=${hand}`);
  await site.button(label).click();
  await site.button("Save").click();
  await expectInBothLanguages(site, english, chinese);
});

test("a drawn tile in a puzzle about waits is to be taken out", async () => {
  const site = await openSite();
  await site.save({ hand: "1112345678999W" });
  await site.page.goto("/?view=archive");
  await site.button("Edit").click();
  await site.button("Correct the hand, rules or answer").click();
  await site.page.getByLabel("Hand", { exact: true }).fill("11123456789995W");
  await site.button("Save").click();
  await expectInBothLanguages(site, "the hand needs 13. Take out 1.", "多了 1 张");
});

test.each([
  [
    "a field that the server lacks",
    { query: "{ gone }" },
    "did not understand this page",
    "刷新页面后重试",
  ],
  [
    "a variable of the wrong type",
    { variables: { hand: 1 } },
    "cannot use what was entered",
    "输入不符合要求",
  ],
  [
    "a request too large",
    { query: `{${" __typename".repeat(20_000)}}` },
    "too much for the server",
    "内容太多",
  ],
])("GraphQL's refusal of %s is explained", async (_, change, english, chinese) => {
  const site = await openSite();
  await site.page.route("**/graphql", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), ...change } }),
  );
  await site.page.goto("/?hand=2345W");
  await expectInBothLanguages(site, english, chinese);
});

test("an error that the page has never heard of does not show its message", async () => {
  const site = await openSite();
  const errors = [{ message: "For programmers", extensions: { code: "NEW", problem: "NEW" } }];
  await site.page.route("**/graphql", (route) => route.fulfill({ json: { errors } }));
  await site.page.goto("/?hand=2345W");
  await expectInBothLanguages(site, "Something went wrong", "出了点问题");
});

test("when the network returns, what failed is fetched again without a press", async () => {
  const { page, save, hold, link } = await openSite();
  const setOffline = (offline) => page.context().setOffline(offline);
  await save({ hand: "1112345678999W", title: "Nine gates" });
  const advice = await hold("Advise");
  await page.goto("/?hand=234455667899W89T&rules=CHENGDU");
  await advice.fail();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await setOffline(true);
  await setOffline(false);
  await textOf(page.locator(".answer h2")).toContain("most points first");

  await setOffline(true);
  await page.getByLabel("Type or paste a hand").fill("2345W");
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await setOffline(false);
  await namesOf(page.locator(".waits > li > svg")).toEqual(["2 characters", "5 characters"]);

  await setOffline(true);
  await link("Archive").click();
  await textOf(page.getByRole("alert").first()).toContain("cannot be reached");
  await setOffline(false);
  await textOf(page.locator(".puzzles h2")).toBe("Nine gates");
});

test("a save whose response is lost is sent again, and makes one puzzle", async () => {
  const { server, page, loseReply, button, link } = await openSite();
  await page.goto(READY);
  await loseReply("SavePuzzle");
  await button("Save as a puzzle").click();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await button("Save as a puzzle").click();
  await link("Play it").waitFor();
  expect((await server.data("{ puzzles { totalCount } }")).puzzles.totalCount).toBe(1);
});
