import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { Advisers } from "../../src/archive/advisers.js";
import { advise } from "../../src/mahjong/index.js";
import { runCommand } from "../support/process.js";
import { errorOf, startOwnServer } from "../support/server.js";

const HAND = "33457799T556677W";
const MOVES = "complete moves { action tile discard shanten winChance expectedPoints aims }";

const server = await startOwnServer();
afterAll(server.stop);

describe("the advise query", () => {
  it("gives what the library gives", async () => {
    const data = await server.data(`{
      turn: advise(hand: "${HAND}", voidSuit: DOTS) { ${MOVES} }
      claim: advise(hand: "33345T123456W99W", voidSuit: DOTS, offered: "3T", seen: "6T", wall: 20,
        opponents: [BAMBOO, null], scoring: { preset: ONLINE }) { ${MOVES} }
    }`);
    expect(data).toEqual({
      turn: advise(HAND, { voidSuit: "DOTS" }),
      claim: advise("33345T123456W99W", {
        voidSuit: "DOTS",
        offered: "3T",
        seen: "6T",
        wall: 20,
        opponents: ["BAMBOO", null],
        scoring: { preset: "ONLINE" },
      }),
    });
  });

  it("writes tiles in any notation", async () => {
    const data = await server.data(`{
      advise(hand: "123456T1199W45W9T", voidSuit: DOTS, offered: "1W", wall: 20) {
        moves { tile(notation: CHINESE) discard(notation: MPSZ) }
      }
    }`);
    expect(data.advise.moves).toEqual([
      { tile: "一万", discard: "9s" },
      { tile: null, discard: null },
    ]);
  });

  it("gives bad input its code", async () => {
    const ask = async (args) => errorOf(await server.graphql(`{ advise(${args}) { complete } }`));
    expect(await ask(`hand: "${HAND}", voidSuit: DOTS, wall: 99`)).toMatchObject({
      code: "BAD_USER_INPUT",
    });
    expect(await ask(`hand: "123T", voidSuit: DOTS`)).toMatchObject({ reason: "TILE_COUNT" });
  });

  it("charges for each question", async () => {
    const field = (_, n) => `a${n}: advise(hand: "${HAND}", voidSuit: DOTS) { complete }`;
    const answer = await server.graphql(`{ ${Array.from({ length: 26 }, field).join(" ")} }`);
    expect(answer.errors[0].message).toMatch(/points of cost/);
  });
});

it("refuses questions past the pool's limit, and finishes the others before it closes", async () => {
  const advisers = new Advisers(2);
  onTestFinished(() => advisers.close());
  const ask = () => advisers.advise(HAND, { voidSuit: "DOTS" });
  const accepted = [ask(), ask()];
  await expect(ask()).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await accepted[0];
  accepted.push(ask());
  await advisers.close();
  for (const { moves } of await Promise.all(accepted))
    expect(moves[0].aims).toEqual(["SEVEN_PAIRS"]);
  await expect(ask()).rejects.toMatchObject({ code: "UNAVAILABLE" });
});

describe.concurrent("the advise command", () => {
  it("prints what docs/advice.md shows", async () => {
    const words = "advise 3455T1189D[777D][222T] --void-suit W --seen 7D --wall 40".split(" ");
    const { stdout } = await runCommand(words);
    const page = readFileSync(new URL("../../docs/advice.md", import.meta.url), "utf8");
    expect(page).toContain(`--seen 7D --wall 40\n${stdout}\`\`\``);
  });

  it("takes the whole table, and prints JSON", async () => {
    const table = "--void-suit 筒 --offered 3T --opponents 条,? --scoring online --cap 4 --json";
    const { stdout } = await runCommand(["advise", "33345T", "12345699W", ...table.split(" ")]);
    expect(JSON.parse(stdout)).toMatchObject(
      advise("33345T12345699W", {
        voidSuit: "DOTS",
        offered: "3T",
        opponents: ["BAMBOO", null],
        scoring: { preset: "ONLINE", cap: 4 },
      }),
    );
  });

  it("ends with one line on a table that cannot be", async () => {
    expect(await runCommand(["advise", HAND, "--void-suit", "D", "--wall", "99"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^chengdu-mahjong: .*from 0 to 55, not 99\.\n$/),
    });
  });
});
