import { expect, test } from "vitest";
import { runCommand } from "../support/process.js";

const advise = (line) => runCommand(["advise", ...line.split(" ")]);
const READY = "4699T123456789D --void-suit W";

test.each([
  ["1259T123456D789W", "void D|void T|void W"],
  ["111T1111D222D1111W --phase exchange", "exchange 1T1T1T|exchange 1W1W1W"],
  ["1111T2345678D9W99D --void-suit W --drawn 1T --first-draw", "discard 9W|kong 1T"],
  ["1111T2345D99D9W[888D] --void-suit W --phase after_triplet", "discard 9W"],
  ["1111T2345D99D9W(8888D) --void-suit W --phase AFTER_KONG --kong-points 4", "discard 9W|kong 1T"],
  [`${READY} --offered 5T --passed-fan 0`, "pass"],
  [`${READY} --offered 5T --passed-fan 0 --after-kong`, "pass|win"],
  [`${READY} --offered 5T --phase rob_kong --other D:[555T] --offered-by 0`, "pass|win"],
  [READY, "pass"],
])("advise %s lists the legal moves", async (line, moves) => {
  const { stdout, stderr } = await advise(`${line} --json`);
  expect(stderr).toBe("");
  const texts = JSON.parse(stdout).moves.map(({ text }) => text);
  // The exchanges of dots are left out for brevity.
  expect(texts.filter((text) => !/^exchange .D/.test(text)).sort()).toEqual(moves.split("|"));
});

test("with the other players it shows each discard's danger", async () => {
  const { stdout } = await advise(
    "3455T1189D[777D][222T] --void-suit W --other T碰4筒19T --other won",
  );
  expect(stdout).toMatch(/^move +points +wins +shanten +danger +aims/);
  expect(stdout).toMatch(/^discard 5T +\S+ +\d+% +0 +0%/m);
});

test.each([
  [`${READY} --discards 99T --discards 9T`, "discards brings a fifth 9T"],
  [`${READY} --phase turn`, "phase TURN needs a hand of 14"],
  [`${READY} --other 19T`, "Give a void suit"],
  [`${READY} --other T:5B`, '"B" at position 2'],
])("advise %s is refused", async (line, sentence) => {
  expect(await advise(line)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(sentence),
  });
});
