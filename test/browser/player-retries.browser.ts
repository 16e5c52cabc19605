// The server has done the work, and its response never arrives.
import { expect, test } from "vitest";
import { collect, join, stock } from "../support/players.js";
import {
  answer,
  confirm,
  confirmAgain,
  NOT_READY,
  PHONE,
  PROGRESS,
  signIn,
  streakOn,
  takeName,
  verdictOn,
  WAITS_ON_1D_4D,
} from "./learner.js";
import { openPage, openSite, textOf } from "./site.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const lostOn = (page) => textOf(page.getByRole("alert")).toContain("cannot be reached");

/** The name of the player whose sign-in link the button copies. */
async function ownerOfLink(server, button) {
  await button.click();
  const link = await button.page().evaluate(() => navigator.clipboard.readText());
  const headers = { authorization: `Bearer ${link.split("#")[1]}` };
  return (await server.data("{ me { name } }", {}, headers)).me.name;
}

test("a name is taken once, with the visitor's answers, also across a reload", async () => {
  const { page, save, loseReply, link } = await openSite();
  await page.goto(`/?puzzle=${await save({ hand: NOT_READY })}`);
  await answer(page, "Not ready").toBe("Correct!");
  await loseReply("CreatePlayer");
  await confirm(page, "Choose a name", "Mei");
  await lostOn(page);

  await page.reload();
  await loseReply("ClaimAnswers");
  await confirm(page, "Choose a name", "Mei");
  await lostOn(page);
  await confirmAgain(page);
  await link("Mei").click();
  await streakOn(page).toEqual(["1500?", "1", "1", "1"]);
});

test.each(["pressing again", "a reload"])("a replaced link is recovered by %s", async (way) => {
  const { server, page, loseReply, button } = await openSite({ ...CLIPBOARD, viewport: PHONE });
  const player = await join(server, way);
  await signIn(page, player);
  await loseReply("ResetPlayerToken");
  await confirm(page, "Replace the link");
  await lostOn(page);
  expect(await button("Copy my sign-in link").count()).toBe(0);
  await (way === "a reload" ? page.reload() : confirmAgain(page));

  const notice = page.locator(".practise-notice");
  await textOf(notice).toContain("Copy the new one");
  expect((await notice.boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(await ownerOfLink(server, button("Copy it"))).toBe(way);
  expect((await player.graphql("{ me { id } }")).errors).toHaveLength(1);
});

test("deleting a name again signs out, and says why", async () => {
  const { server, page, loseReply } = await openSite();
  await signIn(page, await join(server, "Lin"));
  await loseReply("DeletePlayer");
  await confirm(page, "Delete my name");
  await lostOn(page);
  await page.getByRole("dialog").locator("[type=submit]").click();
  await textOf(page.locator(".sign-in-notice")).toContain("the name deleted");
  await takeName(page, "Lin");
});

test.each(["a visitor", "a player"])(
  "after Skip, the answer of %s still ends the streak",
  async (who) => {
    const { server, page, save, loseReply, button } = await openSite();
    const ids = [];
    for (const hand of [NOT_READY, WAITS_ON_1D_4D, "25T99D..."])
      ids.push({ id: await save({ hand }) });
    await page.goto(`/?collection=${await collect(server, ids)}&puzzle=${ids[0].id}`);
    if (who === "a player") await takeName(page, who);
    await answer(page, "Not ready").toBe("Correct!");
    await button("Next puzzle").click();
    await loseReply("SubmitAnswer");
    for (const name of ["Not ready", "Submit"]) await button(name).click();
    await lostOn(page);

    await button("Skip to the next puzzle").click();
    await streakOn(page).toEqual(["0", expect.any(String)]);
    await answer(page, "Not ready").toBe("Correct!");
    await streakOn(page).toEqual(["1", expect.any(String)]);
    await page.locator(".steps .bad").click();
    await textOf(verdictOn(page)).toBe("Not quite");
    await textOf(page.locator("main")).toContain("Solved in 0 of 1 attempt.");
  },
);

test("the teacher adds a pupil, replaces their link and deletes them, before any answer", async () => {
  const { server, page, loseReply, button } = await openSite(CLIPBOARD);
  await page.goto(`/?collection=${await collect(server, await stock(server, 1))}&progress=true`);
  async function twice(operation, opener, text?) {
    await loseReply(operation);
    await confirm(page, opener, text);
    await lostOn(page);
    await confirmAgain(page);
  }

  await twice("CreatePlayer", "Add a pupil", "Newcomer");
  expect(await ownerOfLink(server, button("Copy the sign-in link"))).toBe("Newcomer");
  await page.reload();
  await page.getByLabel("Pupil").selectOption("Newcomer");
  await twice("ResetPlayerToken", "Replace the link");
  expect(await ownerOfLink(server, button("Copy the sign-in link"))).toBe("Newcomer");
  await twice("DeletePlayer", "Delete");
  await expect.poll(() => page.locator("option").allInnerTexts()).not.toContain("Newcomer");
});

test("keys are made and links copied over plain HTTP, under a classroom's host name", async () => {
  const { server, save } = await openSite();
  const id = await save({ hand: NOT_READY });
  const site = server.url.replace("127.0.0.1", "classroom.test");
  const { page, button, link } = await openPage(site);
  await page.goto(`/?puzzle=${id}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await answer(page, "Not ready").toBe("Correct!");
  await takeName(page, "Far");
  await button("Copy it").click();
  await textOf(page.locator(".practise-notice")).toContain("Copied");
  await page.goto(PROGRESS);
  await confirm(page, "Replace the link");
  await textOf(page.locator(".practise-notice")).toContain("Copy the new one");
  await link("Far").waitFor();
  await streakOn(page).toEqual(["1500?", "1", "1", "1"]);
});
