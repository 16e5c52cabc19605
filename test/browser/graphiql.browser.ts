import { expect, test } from "vitest";
import { EXAMPLES } from "../../src/server/graphql/examples.js";
import { openSite, textOf } from "./site.js";

const ADMIN_TOKEN = "a-token-for-this-test";

/** Plays the open tab, and gives what was sent and what came back. */
async function play(page) {
  // GraphiQL reads the operation's name 100 ms after its text changes. Timers fire in order.
  await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
  const [response] = await Promise.all([
    page.waitForResponse(
      (response) => !/Introspection/.test(response.request().postData() ?? "Introspection"),
    ),
    page.locator(".graphiql-execute-button").click(),
  ]);
  return { name: response.request().postDataJSON().operationName, answer: await response.json() };
}

const editorOn = (page) => textOf(page.locator(".graphiql-query-editor"));

test("on a first visit, offline, one click opens each tab and Play runs that one", async () => {
  const { page, link } = await openSite();
  await page.goto("/");
  await link("Open GraphiQL").click();
  await editorOn(page).toContain("1T8T6W6W5D4W1T3W6W2W5D6T1T");
  for (const example of EXAMPLES) {
    const [, name] = /^(?:query|mutation) (\w+)/m.exec(example);
    await page.getByRole("tab").getByText(name, { exact: true }).click();
    await editorOn(page).toContain(name);
    expect(await play(page)).toEqual({ name, answer: { data: expect.any(Object) } });
  }
});

test("the Headers pane shows how to send the token", async () => {
  const { page, button } = await openSite({ env: { ADMIN_TOKEN } });
  await page.goto("/graphql");
  await editorOn(page).toContain("Waits");
  await page.getByRole("tab").getByText("Save").click();
  await editorOn(page).toContain("ADMIN_TOKEN");
  expect((await play(page)).answer.errors[0].extensions.reason).toBe("TOKEN_REQUIRED");

  await button("Headers").click();
  await page.locator(".graphiql-editor-tool .view-line", { hasText: "Authorization" }).click();
  for (const key of ["Home", "Delete", "Delete", "End", "ArrowLeft", "Control+Backspace"])
    await page.keyboard.press(key);
  await page.keyboard.insertText(ADMIN_TOKEN);
  expect((await play(page)).answer.data.savePuzzle.created).toBe(true);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADMIN_TOKEN);
});
