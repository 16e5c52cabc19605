import { expect, test } from "vitest";
import { bearing, JOIN } from "../support/players.js";
import { openSite, textOf } from "./site.js";

const ADMIN_TOKEN = "a-token-for-this-test";

const linkWith = (token) => `/?view=collections#token=${token}`;
const storedIn = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test("the token is asked for when the server wants it, until right, and then kept", async () => {
  const { page, hold, button, link } = await openSite({ env: { ADMIN_TOKEN } });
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

  await link("Collections").click();
  await page.reload();
  await button("New collection").click();
  await page.getByLabel("Title").fill("Week 1");
  await button("Save").click();
  await link("Add puzzles").waitFor();
});

test("the teacher's link signs in every tab, leaves the address, and can be forgotten", async () => {
  const { page, button } = await openSite({ env: { ADMIN_TOKEN } });
  await page.goto("/?view=collections");
  await button("Teacher's sign-in").waitFor();
  expect(await button("New collection").count()).toBe(0);

  const other = await page.context().newPage();
  await other.goto(linkWith(ADMIN_TOKEN));
  await button("New collection").waitFor();
  expect(other.url()).toMatch(/\?view=collections$/);

  // Yesterday's link, pasted into a tab that is open.
  await page.goto(linkWith("the-token-of-yesterday"));
  await expect.poll(() => page.url()).toMatch(/\?view=collections$/);
  await expect.poll(() => storedIn(page)).toContain(ADMIN_TOKEN);

  await other.getByRole("button", { name: "Forget the token" }).click();
  await button("Teacher's sign-in").waitFor();
  expect(await button("New collection").count()).toBe(0);
  expect(await storedIn(page)).not.toContain(ADMIN_TOKEN);
});

test("after a restart the page says that its token is old, and takes the new link", async () => {
  const { page, button } = await openSite({ env: { ADMIN_TOKEN } });
  await page.goto(linkWith("the-token-of-yesterday"));
  await textOf(page.getByRole("complementary")).toContain("no longer works");
  await button("Teacher's sign-in").click();
  await page.getByLabel("Admin token", { exact: true }).fill(` ${linkWith(ADMIN_TOKEN)} `);
  await button("Continue").click();
  await button("New collection").waitFor();
  await textOf(page.getByRole("complementary")).toBe("Forget the token");
});

test("a save that waits for the token goes on when the link is opened in another tab", async () => {
  const { page, button } = await openSite({ env: { ADMIN_TOKEN } });
  await page.goto("/?hand=1112345678999W");
  await button("Save as a puzzle").click();
  await page.getByRole("dialog").waitFor();
  await (await page.context().newPage()).goto(linkWith(ADMIN_TOKEN));
  await textOf(page.locator(".message.good")).toContain("Saved.");
});

test("the token that release 2 kept for one tab still works, also for a player", async () => {
  const { page, server, button } = await openSite({ env: { ADMIN_TOKEN } });
  const { player, token } = (await server.data(JOIN, { name: "Ann" })).createPlayer;
  await page.goto("/");
  await page.evaluate(
    ([admin, ann]) => {
      sessionStorage.setItem("chengdu-mahjong.token", admin);
      localStorage.setItem("chengdu-mahjong.player", JSON.stringify(ann));
    },
    [ADMIN_TOKEN, { id: player.id, name: "Ann", token }],
  );
  await page.goto("/?view=collections");
  await button("New collection").waitFor();
  await button("Forget the token").click();
  await page.reload();
  await button("Teacher's sign-in").waitFor();
});

test("behind a proxy with no token set, the page explains and does not ask", async () => {
  const { page, button } = await openSite({ extraHTTPHeaders: { "X-Forwarded-For": "192.0.2.1" } });
  await page.goto("/?view=collections");
  await button("Teacher's sign-in").click();
  await textOf(page.getByRole("alert")).toContain("until its owner sets ADMIN_TOKEN");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("Back closes the token dialog, and the deletion that asked for it", async () => {
  const { page, server, hold, button, link } = await openSite({ env: { ADMIN_TOKEN } });
  const create = 'mutation { createCollection(input: { title: "Week 1" }) { collection { id } } }';
  await server.data(create, {}, bearing(ADMIN_TOKEN));

  /** The token is lost between the question and the answer. */
  async function confirmDeletion() {
    await page.goto(linkWith(ADMIN_TOKEN));
    await link("Week 1").click();
    await button("Delete").click();
    await page.evaluate(() => localStorage.clear());
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  }
  await confirmDeletion();
  await page.getByLabel("Admin token", { exact: true }).waitFor();
  await page.goBack();
  await expect.poll(() => page.locator("dialog").count()).toBe(0);

  // The refusal comes only after Back.
  const deletion = await hold("DeleteCollection");
  await confirmDeletion();
  await deletion.sent();
  await page.goBack();
  await deletion.release();
  expect(await page.locator("dialog").count()).toBe(0);

  // Back leads to the same screen.
  await confirmDeletion();
  await page.getByLabel("Admin token", { exact: true }).waitFor();
  await page.evaluate(() => history.pushState(null, "", location.href));
  await page.goBack();
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
  await page.reload();
  await textOf(page.locator("main h2").first()).toBe("Week 1");
});
