/** What a learner does on Practise. */
import { expect } from "vitest";

export const WAITS_ON_1D_4D = "123456789T2355D";
export const NOT_READY = "147T258D1234679W";
export const PROGRESS = "/?view=practise&progress=true";
export const PHONE = { width: 360, height: 740 };

export const verdictOn = (page) => page.locator(".verdict");
export const streakOn = (page) => expect.poll(() => page.locator(".streak dd").allInnerTexts());

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** Presses the buttons and Submit. `toBe` then checks the verdict. */
export function answer(page, ...buttons) {
  return {
    async toBe(verdict) {
      for (const name of [...buttons, "Submit"]) await press(page, name);
      expect(await verdictOn(page).innerText()).toBe(verdict);
    },
  };
}

/** Presses a button that opens a dialog, fills in its field, and confirms. */
export async function confirm(page, opener, text?) {
  await press(page, opener);
  const dialog = page.getByRole("dialog");
  if (text) await dialog.getByRole("textbox").fill(text);
  await dialog.locator("[type=submit]").click();
}

export async function takeName(page, name) {
  await confirm(page, "Choose a name", name);
  await page.locator(".badge.named").waitFor();
}

/** Confirms the dialog that is open, and waits for it to close. */
export async function confirmAgain(page) {
  await page.locator("dialog [type=submit]").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function signIn(page, { token }) {
  await page.goto(PROGRESS);
  await confirm(page, "I have a name", token);
  await page.locator(".badge.named").waitFor();
}
