import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { Advisers, MAX_WAITING } from "../../src/advisers/advisers.js";
import { parseTable } from "../../src/game/read-table.js";
import { advise } from "../../src/index.js";
import { runCommand } from "../support/process.js";
import { errorOf, startOwnServer, startTestServer } from "../support/server.js";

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
    const expected = {
      turn: advise(HAND, { voidSuit: "DOTS" }),
      claim: advise("33345T123456W99W", {
        voidSuit: "DOTS",
        offered: "3T",
        seen: "6T",
        wall: 20,
        opponents: ["BAMBOO", null],
        scoring: { preset: "ONLINE" },
      }),
    };
    expect(expected).toMatchObject(data);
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

describe("the advice threads", () => {
  const QUICK = parseTable({ hand: "1112345678999W", voidSuit: "DOTS", wall: 0 });

  function open(file?) {
    const advisers = new Advisers(file);
    onTestFinished(() => advisers.close());
    return advisers;
  }

  it("refuse a client's flood, serve another client ahead of it, and finish it before closing", async () => {
    const advisers = open();
    const finished = [];
    const ask = (client) =>
      advisers
        .forClient(client)
        .advise(QUICK)
        .then(
          () => finished.push(client),
          ({ code }) => code,
        );
    const flood = Array.from({ length: MAX_WAITING + 10 }, () => ask("flood"));
    ask("other");
    expect(await flood.at(-1)).toBe("UNAVAILABLE");
    await advisers.close();
    await Promise.all(flood);
    expect(finished.length).toBeGreaterThan(MAX_WAITING);
    expect(finished.slice(0, MAX_WAITING / 2)).toContain("other");
    expect(await ask("other")).toBe("UNAVAILABLE");
  });

  it.each([
    ["throw new Error('No such module')", /No such module/],
    ["process.exit(3)", /code 3/],
  ])("fail each question, and still close, if they die as they start: %s", async (code, cause) => {
    const advisers = open(new URL(`data:text/javascript,${code}`));
    const questions = Array.from({ length: 6 }, () => advisers.forClient("a").advise(QUICK));
    await Promise.all(questions.map((question) => expect(question).rejects.toThrow(cause)));
    await advisers.close();
  });

  it("charge the rate limit by the work of a question", async () => {
    const { post } = await startTestServer({ RATE_LIMIT: "100000", TRUST_PROXY: "1" });
    async function countAnswered(args, address) {
      const query = `{ advise(${args}, voidSuit: DOTS) { complete } }`;
      let count = 0;
      while ((await post({ query }, { "x-forwarded-for": address })).ok) count++;
      return count;
    }
    // At the deposit of 20,000 points alone, each would get four.
    expect(await countAnswered('hand: "1112345678999W", wall: 0', "192.0.2.1")).toBeGreaterThan(20);
    expect(await countAnswered('hand: "11123455678999W"', "192.0.2.2")).toBeLessThan(10);
  });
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
      stderr: expect.stringMatching(/^chengdu-mahjong: .*from 0 to 55 here, not 99\.\n$/),
    });
  });
});
