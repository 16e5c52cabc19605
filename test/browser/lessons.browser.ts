import { expect, test } from "vitest";
import { bearing, collect, join, stock } from "../support/players.js";
import { answer, confirm, NOT_READY, PHONE, takeName, WAITS_ON_1D_4D } from "./learner.js";
import { openPage, openSite, parameterOf, textOf } from "./site.js";

const rowsOn = (page) =>
  expect.poll(async () =>
    (await page.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim()),
  );

test("two people who press at once get one starter course", async () => {
  const first = await openSite();
  const second = await openPage(first.server.url);
  const held = [];
  for (const { page, hold, button } of [first, second]) {
    await page.goto("/?view=practise");
    held.push(await hold("CreateCourse"));
    await button("Generate a starter set").click();
  }
  await Promise.all(held.map(({ release }) => release()));
  for (const { link } of [first, second]) await link("Start").waitFor();

  const { collections, puzzles } = await first.server.data(`{
    collections { nodes { id puzzles { totalCount } } }
    puzzles(filter: { kinds: [WAITS, DISCARD, MOVE] }) { totalCount }
  }`);
  expect(collections.nodes).toMatchObject([{ puzzles }]);
  for (const { page } of [first, second]) {
    await parameterOf(page, "collection").toBe(collections.nodes[0].id);
    await textOf(page.locator(".how-far")).toBe(`0 of ${puzzles.totalCount} answered`);
  }
});

test("a starter course that fails half-way is finished by pressing again", async () => {
  const { server, page, hold, button, link } = await openSite();
  await page.goto("/?view=practise");
  const filling = await hold("AddCoursePuzzles");
  await button("Generate a starter set").click();
  await filling.fail();
  await textOf(page.getByRole("alert")).toContain("cannot be reached");
  await button("Generate a starter set").click();
  await link("Start").waitFor();
  expect(await server.data("{ collections { totalCount } }")).toEqual({
    collections: { totalCount: 1 },
  });
});

test("a pupil with no name plays a collection in order and sees how far they are", async () => {
  const { server, page, save, button, link } = await openSite({ viewport: PHONE });
  const discard = await save({ hand: "123456789T23599D", kind: "DISCARD" });
  const waits = await save({ hand: WAITS_ON_1D_4D });
  const notReady = await save({ hand: NOT_READY });
  const id = await collect(server, [{ id: notReady }, { id: discard }, { id: waits }]);

  await page.goto(`/?collection=${id}`);
  await link("Start").click();
  await answer(page, "Not ready").toBe("Correct!");
  await button("Next puzzle").click();
  await textOf(page.locator(".lesson-lead")).toContain("2 of 3");
  await button("Skip to the next puzzle").click();
  await answer(page, "1 dots").toBe("Not quite");
  await button("See how far you are").click();

  await page.reload();
  await textOf(page.locator(".how-far")).toBe("2 of 3 answered, 1 right at the first try");
  await link("Continue with puzzle 2").click();
  await answer(page, "5 dots").toBe("Correct!");
  await page.locator(".steps .bad").click();
  await button("Play it again").click();
  await answer(page, "1 dots", "4 dots").toBe("Correct!");
  await link("Lesson").click();
  await textOf(page.locator(".felt")).toMatch(/3 of 3 answered, 2 right.*You have finished/s);

  await page.goto("/?collection=missing");
  await textOf(page.locator("main h2")).toBe("There is no such collection");
});

test("the teacher's table shows each pupil's misses, also to a teacher who plays", async () => {
  const { server, page, button, link } = await openSite({ viewport: PHONE });
  const puzzles = await stock(server, 3);
  const id = await collect(server, puzzles.toReversed());
  const pupil = await join(server, "<b>Ana</b>".padEnd(30, "W"));
  await pupil.miss(puzzles[0]);
  await pupil.solve(puzzles[1]);
  await pupil.miss(puzzles[2]);

  await page.goto(`/?collection=${id}`);
  await takeName(page, "Bo");
  await link("Start").click();
  await answer(page, "Not ready").toBe("Not quite");
  await page.goto(`/?collection=${id}&progress=true`);
  await rowsOn(page).toEqual([
    expect.stringMatching(/^<b>Ana<\/b>W+ \d+\? 3\/3 1 1 3$/),
    expect.stringMatching(/^Bo \d+\? 1\/3 0 1$/),
  ]);
  await textOf(page.locator(".hardest a").first()).toBe("No. 1, by 2 pupils");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await page.getByLabel("Pupil").selectOption(pupil.name);
  await confirm(page, "Replace the link");
  await button("Copy the sign-in link").waitFor();
  expect((await pupil.graphql("{ me { id } }")).errors).toHaveLength(1);
  await confirm(page, "Delete");
  await rowsOn(page).toHaveLength(1);
});

test("on a closed server, the teacher opens a long table with the token and adds a pupil", async () => {
  const ADMIN_TOKEN = "a-token-for-this-test";
  const admin = bearing(ADMIN_TOKEN);
  const { server, page, button, link } = await openSite({
    env: { ADMIN_TOKEN, PLAYERS: "closed" },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const puzzles = await stock(server, 500, admin);
  const id = await collect(server, puzzles, admin);
  for (let number = 10; number <= 60; number++) {
    await (await join(server, `Pupil ${number}`, admin)).miss(puzzles[499]);
  }

  await page.goto(`/?collection=${id}&progress=true`);
  await button("Enter the token").click();
  await page.getByLabel("Admin token", { exact: true }).fill(ADMIN_TOKEN);
  await button("Continue").click();
  await rowsOn(page).toHaveLength(50);
  await textOf(page.locator(".hardest a")).toBe("No. 500, by 51 pupils");
  await link("More pupils").click();
  await rowsOn(page).toEqual([expect.stringMatching(/^Pupil 60 .* 1\/500 0 500$/)]);
  await confirm(page, "Add a pupil", "Newcomer");
  await button("Copy the sign-in link").click();
  const signInLink = await page.evaluate(() => navigator.clipboard.readText());

  const pupil = await openPage(server.url);
  await pupil.page.goto(`/?collection=${id}`);
  await textOf(pupil.page.locator(".offer")).toContain("the admin gives out names");
  await confirm(pupil.page, "I have a name", `Here you are: ${signInLink}。`);
  await pupil.link("Newcomer").waitFor();
  await textOf(pupil.page.locator(".how-far")).toBe("0 of 500 answered");
});
