import { expect, test } from "vitest";
import { openSite, textOf } from "./site.js";

const PHONE = { viewport: { width: 360, height: 740 } };

test("a teacher previews a workbook, imports it through a lost response, and opens a lesson", async () => {
  const { page, button, link, loseReply } = await openSite({ ...PHONE, locale: "zh-CN" });
  await page.goto("?view=import");
  await page.getByLabel("选择文件").setInputFiles("test/transfer/files/course.xlsx");
  await button("预览").click();
  await textOf(page.getByRole("status")).toMatch(/工作表“题目”[\s\S]*新增 3\s+有误 1/);
  await textOf(page.getByRole("listitem").last()).toMatch(/第 8 行[\s\S]*读到 5 张牌/);

  await loseReply("ImportPuzzles");
  await button("确认导入").click();
  await page.getByText("可以放心重试").waitFor();
  await button("确认导入").click();
  await textOf(page.getByRole("status")).toMatch(/导入完成[\s\S]*已有 3/);
  await link("第一课").click();
  await page.getByText("七对还是顺子").waitFor();
});

test("the mistakes in pasted cells are told in Chinese, and the cells outlast a reload", async () => {
  const mistakes = [
    ["123456789条1155筒9万", "作为听牌题多了一张"],
    ["123456789条115X筒", "“X”不是牌"],
    ["123456789条1155筒,2筒", "听一筒、五筒"],
    ["123456789条11559筒,3万", "打不出去"],
    ["12345699条15578筒,胡,,5筒", "可选的有：碰、过"],
    ["123456789条1155筒9万,9万", "必须定缺"],
    ["123456789条1155筒9万,9万,20", "看不出缺哪一门"],
    ["123456789条11559筒,9筒,很多", "“剩余”一列不能写“很多”"],
    ["123456789条11559筒,9筒,99", "牌墙最多还有"],
    ["12345699条15578筒,碰,,5筒6筒", "“别家打出”一列：读到 2 张牌"],
    ["123456789条11559筒,1条", "程序的答案是：打九筒"],
    ["123456789条11559筒,9筒", "与第 12 行是同一道题"],
  ];
  const text = ["手牌,答案,剩余,别家打出,作者", ...mistakes.map(([row]) => row)].join("\n");
  const { page, button } = await openSite({ ...PHONE, locale: "zh-CN" });
  await page.goto("?view=import");
  await page.locator("textarea").fill(text.replaceAll(",", "\t"));
  await page.reload();
  await button("预览").click();
  await page.getByText("不认识表头“作者”").waitFor();
  const rows = await page.getByRole("listitem").allInnerTexts();
  expect(rows).toEqual(mistakes.map(([, told]) => expect.stringContaining(told)));
  expect(rows.join()).not.toMatch(/[a-z]{3}/i);

  await page.getByLabel("缺一门").check();
  await expect.poll(() => button("确认导入").count()).toBe(0);
});

test("the template can be imported, and a file that is too large is not sent", async () => {
  const { page, button, link, requests } = await openSite();
  await page.goto("?view=import");
  const choose = (name, buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer });
  await choose("large.csv", Buffer.alloc(750_001));
  await button("Preview").click();
  await textOf(page.getByRole("alert")).toMatch("use the command");
  expect(requests.filter((request) => request.postData().includes("importPuzzles"))).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link("Download the template").click(),
  ]);
  const chunks = await (await download.createReadStream()).toArray();
  await choose(download.suggestedFilename(), Buffer.concat(chunks));
  await page.getByText("puzzles.csv").waitFor();
  await button("Preview").click();
  await button("Import").click();
  await textOf(page.getByRole("status")).toMatch(/^Imported\s+New 4$/);
});
