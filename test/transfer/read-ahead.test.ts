import { expect, test, vi } from "vitest";
import { dryRunOn } from "../../src/archive/files/destination.js";
import { BATCH_SIZE } from "../../src/transfer/batch.js";
import { importPuzzles } from "../../src/transfer/import.js";
import { nthHand } from "./support.js";

const batchOfLines = (number) =>
  Array.from({ length: BATCH_SIZE }, (_, at) => `${nthHand(number * BATCH_SIZE + at)}\n`).join("");

test("the next batch is read while one is stored, and a failure to read it waits its turn", async () => {
  const hasReadOn = vi.fn();
  async function* text() {
    yield batchOfLines(0);
    yield `${nthHand(BATCH_SIZE)}\n`;
    hasReadOn();
    throw new Error("The input broke off.");
  }
  const save = async (drafts) => {
    await vi.waitFor(() => expect(hasReadOn).toHaveBeenCalled(), { timeout: 5_000 });
    return drafts.map(() => "created");
  };
  const reports = importPuzzles({ ...dryRunOn(), save }, text());
  expect((await reports.next()).value).toMatchObject({ created: BATCH_SIZE });
  await expect(reports.next()).rejects.toThrow("The input broke off.");
});

test("a failure to store does not wait for more input", async () => {
  async function* text() {
    yield `${batchOfLines(0)}${nthHand(BATCH_SIZE)}\n`;
    await new Promise(() => {});
  }
  const save = () => Promise.reject(new Error("The disk is full."));
  await expect(importPuzzles({ ...dryRunOn(), save }, text()).next()).rejects.toThrow("is full");
});
