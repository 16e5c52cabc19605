import { expect, test } from "vitest";
import { openSite, textOf } from "./site.js";

const ADMIN_TOKEN = "a-token-for-this-test";

test("the token is asked for when the server wants it, until right, and then kept", async () => {
  const { page, requests, hold, button, link } = await openSite({ env: { ADMIN_TOKEN } });
  await page.goto("/?hand=1112345678999W");
  await button("Save as a puzzle").click();
  await button("Cancel").click();
  await textOf(page.getByRole("alert")).toContain("needs the admin token");

  await button("Save as a puzzle").click();
  await page.getByLabel("Admin token", { exact: true }).fill("not-the-right-token");
  await button("Continue").click();
  await textOf(page.getByRole("dialog")).toContain("not accepted");
  await page.keyboard.type(ADMIN_TOKEN);
  const saving = await hold("SavePuzzle");
  await page.keyboard.press("Enter");
  await saving.fail();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await button("Save as a puzzle").click();
  await textOf(page.locator(".message.good")).toContain("Saved.");

  await link("Archive").click();
  await page.reload();
  await button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await textOf(page.locator("main h2")).toBe("The archive is empty");

  const sentWithToken = requests
    .filter((request) => request.headers().authorization === `Bearer ${ADMIN_TOKEN}`)
    .map((request) => /mutation (\w+)/.exec(request.postData())?.[1]);
  expect(sentWithToken).toEqual(["SavePuzzle", "SavePuzzle", "DeletePuzzle"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADMIN_TOKEN);
});

test("behind a proxy with no token set, the page explains and does not ask", async () => {
  const { page, button } = await openSite({ extraHTTPHeaders: { "X-Forwarded-For": "192.0.2.1" } });
  await page.goto("/?view=practise");
  await button("Generate a starter set").click();
  await textOf(page.getByRole("alert")).toContain("until its owner sets ADMIN_TOKEN");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("Back closes the token dialog, and the deletion that asked for it", async () => {
  const { page, hold, button, link } = await openSite({ env: { ADMIN_TOKEN } });
  const tokenField = page.getByLabel("Admin token", { exact: true });
  await page.goto("/?hand=1112345678999W");
  await button("Save as a puzzle").click();
  await tokenField.fill(ADMIN_TOKEN);
  await button("Continue").click();
  await link("Play it").waitFor();
  await page.evaluate(() => sessionStorage.clear());

  async function confirmDeletion() {
    await link("Archive").click();
    await button("Delete").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  }
  async function goBackToNoDialog() {
    await page.goBack();
    await expect.poll(() => page.locator("dialog").count()).toBe(0);
  }
  await confirmDeletion();
  await tokenField.waitFor();
  await goBackToNoDialog();

  // The refusal comes only after Back.
  const deletion = await hold("DeletePuzzle");
  await confirmDeletion();
  await deletion.sent();
  await page.goBack();
  await deletion.release();
  expect(await page.locator("dialog").count()).toBe(0);

  // Back leads to the same screen.
  await page.goto("/?view=archive&order=OLDEST");
  await confirmDeletion();
  await tokenField.waitFor();
  await goBackToNoDialog();
  await page.reload();
  await textOf(page.getByRole("status").first()).toBe("1 puzzle");
});
