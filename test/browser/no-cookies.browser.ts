/** Runs in a Firefox that blocks all cookies, which also refuses storage and `BroadcastChannel`. */
import { expect, test } from "vitest";
import { answer, takeName, WAITS_ON_1D_4D } from "./learner.js";
import { namesOf, openSite } from "./site.js";

test("with cookies blocked, a hand is solved, saved and played under a name", async () => {
  const { page, button, link } = await openSite();
  await page.goto(`/?hand=${WAITS_ON_1D_4D}`);
  await expect(page.evaluate(() => new BroadcastChannel("test"))).rejects.toThrow("insecure");
  await namesOf(page.locator(".waits .entry > svg")).toEqual(["1 dots", "4 dots"]);
  await button("Save as a puzzle").click();
  await link("Play it").click();
  await takeName(page, "Mei");
  await answer(page, "1 dots", "4 dots").toBe("Correct!");
});
