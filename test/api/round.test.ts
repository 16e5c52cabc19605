import { describe, expect, test } from "vitest";
import { readSettings } from "../../src/settings.js";
import { beginnersMove, ROUNDS, roundNamed, summaryOf } from "../support/rounds.js";
import { errorOf, startTestServer } from "../support/server.js";

const TABLE = `fragment table on Table {
  hand { text tiles melds { kind tile text } } voidSuit discards seen wall phase drawn firstDraw
  others { voidSuit melds { kind tile text } discards hasWon }
  offered offeredBy afterKong passedFan kongPoints legalMoves
  scoring { preset cap selfDraw fan { pattern fan } }
}`;
const ROUND = `${TABLE} fragment round on Round {
  record isOver seed dealer exchange opponents points nextDealer
  scoring { preset cap selfDraw fan { pattern fan } }
  table { ...table } finalTable { ...table }
  events { kind seat tiles other suit meld }
  payments { from to points cause score { fan cappedFan points items { pattern chineseName fan } } }
  hands { text tiles melds { kind tile } }
}`;
const DEAL = `query ($input: DealInput) { round: deal(input: $input) { ...round } } ${ROUND}`;
const PLAY = `query ($record: String!, $play: String) {
  round(record: $record, play: $play) { ...round }
} ${ROUND}`;
const REVIEW = `query ($record: String!) {
  round(record: $record) { review { totalLoss decisions {
    table { ...table } hands { text tiles melds { kind tile } }
    played { ...move } best { ...move } loss isMistake record
  } } }
} ${TABLE} fragment move on Move {
  text action tile suit tiles discard shanten winChance expectedPoints aims
  improvingTiles { tile remaining } breakdown { wins kongs thisDiscard paidLater wallEnd }
}`;

/** Every response of one round. `choose` is given the round and the number of moves made. */
async function playThrough({ data }, input, choose, headers?) {
  const rounds = [(await data(DEAL, { input }, headers)).round];
  while (!rounds.at(-1).isOver) {
    const { record } = rounds.at(-1);
    const play = choose(record, rounds.length - 1);
    rounds.push((await data(PLAY, { record, play }, headers)).round);
  }
  return rounds;
}

async function playFixture(name) {
  const { options, plays } = roundNamed(name);
  return playThrough(await startTestServer(), options, (_, index) => plays[index]);
}

describe("a whole round", () => {
  test.each(ROUNDS.filter(({ options }) => options.opponents === "BEGINNER"))(
    "with $name goes as its record says",
    async ({ name, options, plays, ...kept }) => {
      const rounds = await playFixture(name);
      expect(rounds).toHaveLength(plays.length + 1);
      expect(rounds.at(-1)).toMatchObject({ ...options, table: null });
      expect(summaryOf(rounds.at(-1))).toEqual(kept);
    },
  );

  test("pays for a kong at once, and gives its replacement", async () => {
    const rounds = await playFixture("kong");
    const { table, payments, points } = rounds.find(({ table }) => table.phase === "AFTER_KONG");
    expect(table.hand.tiles).toContain(table.drawn);
    expect(payments).toContainEqual(expect.objectContaining({ to: 0, cause: "KONG" }));
    expect(points[0]).toBe(table.kongPoints);
  });

  test("lets you rob a kong, which then takes nothing", async () => {
    const [asked, end] = (await playFixture("robbed kong")).slice(-2);
    expect(asked.table).toMatchObject({ phase: "ROB_KONG", legalMoves: ["win", "pass"] });
    const [next] = end.payments.slice(asked.payments.length);
    expect(next).toMatchObject({ from: asked.table.offeredBy + 1, to: 0, cause: "WIN" });
    expect(next.score.items.map(({ pattern }) => pattern)).toContain("ROBBED_KONG");
    expect(end.finalTable.seen).toEqual([asked.table.offered]);
  });

  test("makes the discarder pay two winners, and deal next", async () => {
    const { payments, nextDealer } = (await playFixture("two winners")).at(-1);
    const wins = payments.filter(({ cause }) => cause === "WIN");
    expect(wins.slice(0, 2).map(({ from }) => from)).toEqual([0, 0]);
    expect(nextDealer).toBe(0);
  });

  test("pays the ready hands when the wall runs out", async () => {
    const { payments, finalTable } = (await playFixture("empty wall")).at(-1);
    expect(finalTable.wall).toBe(0);
    expect(payments).toContainEqual(
      expect.objectContaining({ to: 0, cause: "NOT_READY", score: expect.any(Object) }),
    );
  });

  test("asks you also when 顺和 leaves only a pass", async () => {
    expect((await playFixture("passed win")).map(({ table }) => table)).toContainEqual(
      expect.objectContaining({
        phase: "CLAIM",
        legalMoves: ["pass"],
        passedFan: expect.any(Number),
      }),
    );
  });
});

test("until a round is over, no field shows a hidden tile or what a win was worth", async () => {
  const server = await startTestServer();
  const hiddenKinds = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const input = { seed, dealer: seed % 4, exchange: seed % 3 > 0, opponents: "BEGINNER" };
    const rounds = await playThrough(server, input, beginnersMove);
    const end = rounds.pop();
    for (const { kind, tiles } of end.events) expect(tiles.length > 0).toBe(kind !== "VOID_SUIT");

    for (const { record, table, events, payments, points, ...rest } of rounds) {
      expect(rest).toMatchObject({ hands: null, finalTable: null, nextDealer: null });
      events.forEach((event, index) => {
        const { kind, seat, other } = event;
        const isSecret =
          { DRAW: true, WIN: other === null, EXCHANGE: other !== 0 }[kind] && seat > 0;
        expect(event).toEqual({ ...end.events[index], ...(isSecret && { tiles: [] }) });
        if (isSecret) hiddenKinds.add(kind);
      });
      const gains = [0, 0, 0, 0];
      for (const { from, to, points, cause, score } of payments) {
        expect([cause, score]).toEqual([expect.stringMatching(/^KONG/), null]);
        gains[from] -= points;
        gains[to] += points;
      }
      expect(points).toEqual(gains);
      // Those who chose before you did so in secret.
      if (table.phase === "EXCHANGE") expect(events).toEqual([]);
      if (table.voidSuit === null) {
        expect(table.others.map(({ voidSuit }) => voidSuit)).toEqual([null, null, null]);
        expect(events.filter(({ kind }) => kind !== "EXCHANGE")).toEqual([]);
      }
    }
    const { record } = rounds.at(-1);
    expect(await server.data(REVIEW, { record })).toEqual({ round: { review: null } });
  }
  expect(hiddenKinds).toEqual(new Set(["DRAW", "WIN", "EXCHANGE"]));
});

test("you see the three tiles that the exchange brought you", async () => {
  const [before, after] = await playFixture("exchange");
  const exchanges = after.events.filter(({ tiles }) => tiles.length > 0);
  const given = exchanges.find(({ seat }) => seat === 0).tiles;
  const got = exchanges.find(({ other }) => other === 0).tiles;
  expect([...after.table.hand.tiles, ...given].sort()).toEqual(
    [...before.table.hand.tiles, ...got].sort(),
  );
});

test("a request that is sent twice plays once, and a move takes any spelling", async () => {
  const { data } = await startTestServer();
  const first = await data(PLAY, { record: "1.570.0S", play: "void W" });
  expect(await data(PLAY, { record: "1.570.0S", play: "缺万" })).toEqual(first);
  expect(await data(PLAY, { record: first.round.record })).toEqual(first);
});

test("events skips those that were shown, and takes a notation", async () => {
  const { data, graphql } = await startTestServer();
  const ask = (skip) =>
    `{ round(record: "1.570.0B.WDTDs") { events(skip: ${skip}) { tiles(notation: CHINESE) } } }`;
  expect((await data(ask(4))).round.events[0]).toEqual({ tiles: ["二万"] });
  expect((await data(ask(999))).round.events).toEqual([]);
  expect(errorOf(await graphql(ask(-1)))).toMatchObject({ code: "BAD_USER_INPUT", field: "skip" });
});

test.each([
  [{ record: "1.570.0B.W5" }, "record", /Move 2, discard 5T, is not legal/],
  [{ record: "1".repeat(100_000) }, "record", /at most 600/],
  [{ record: "1.570.0B", play: "win" }, "play", /"win" is not a legal move.*void T/],
  [{ record: "1.570.0B", play: "" }, "play", /is not a legal move/],
  [{ record: "1.570.0B.W", play: "void T" }, "play", /another player's turn/],
  [{ record: roundNamed("kong").record, play: "pass" }, "play", /the round is over/],
])("bad input is refused (%#)", async (variables, field, message) => {
  const response = await (await startTestServer()).graphql(PLAY, variables);
  expect(errorOf(response)).toMatchObject({ code: "BAD_USER_INPUT", field });
  expect(response.errors[0].message).toMatch(message);
});

test("a final table with no opponent left has no advice, and says so", async () => {
  const { graphql } = await startTestServer();
  const { record } = roundNamed("exchange");
  const query = `{ round(record: "${record}") { finalTable { dangers { chance } advice { complete } } } }`;
  expect((await graphql(query)).errors).toMatchObject([{ extensions: { code: "BAD_USER_INPUT" } }]);
});

test("a whole review fits in a request, and each decision plays on another way", async () => {
  const { data } = await startTestServer();
  const { review } = (await data(REVIEW, { record: roundNamed("empty wall").record })).round;
  expect(review.decisions.length).toBeGreaterThan(10);
  for (const { record, table, best } of review.decisions) {
    expect((await data(PLAY, { record })).round.table).toEqual(table);
    expect((await data(PLAY, { record, play: best.text })).round.record).not.toBe(record);
  }
});

describe("the limits", () => {
  const FROM_SCHOOL = { "x-forwarded-for": "192.0.2.1" };

  test("let a request hold a move with its hint, but only a few reviews", async () => {
    const { data, graphql } = await startTestServer();
    const hint =
      "table { advice { moves { text expectedPoints improvingTiles { tile remaining } } } }";
    await data(`{ round(record: "1.570.0S", play: "void W") { ...round ${hint} } } ${ROUND}`);
    const reviews = [..."abcd"].map((alias) => `${alias}: review { totalLoss }`);
    const response = await graphql(
      `{ round(record: "${roundNamed("kong").record}") { ${reviews} } }`,
    );
    expect(errorOf(response)).toMatchObject({ code: "LIMIT_EXCEEDED", reason: "COST" });
  });

  test("charge a move and a review by their work", async () => {
    const { post } = await startTestServer({ RATE_LIMIT: "200000", TRUST_PROXY: "1" });
    let address = 0;
    async function countAnswered(record, fields) {
      const query = `{ round(record: "${record}") { ${fields} } }`;
      const headers = { "x-forwarded-for": `192.0.2.${++address}` };
      let count = 0;
      while ((await post({ query }, headers)).ok) count++;
      return count;
    }
    const againstBeginners = await countAnswered("1.570.1B", "record");
    expect(againstBeginners).toBeGreaterThan(50);
    expect(await countAnswered("1.570.1S", "record")).toBeLessThan(againstBeginners / 2);
    const reviews = await countAnswered(roundNamed("kong").record, "review { totalLoss }");
    expect(reviews).toBeGreaterThan(2);
    expect(reviews).toBeLessThan(againstBeginners / 2);
  });

  test("let thirty pupils move every 4 s against strong opponents, within the default rate limit", async () => {
    // A third of a minute's moves, on a third of its points. The test times out before they renew.
    const moves = (30 * 60) / 4 / 3;
    const RATE_LIMIT = String(readSettings({}).RATE_LIMIT / 3);
    const server = await startTestServer({ RATE_LIMIT, TRUST_PROXY: "1" });
    let round = { isOver: true };
    for (let count = 0, seed = 0; count < moves; count++) {
      const { isOver, record } = round;
      const [query, variables] = isOver
        ? [DEAL, { input: { seed: ++seed, dealer: seed % 4 } }]
        : [PLAY, { record, play: beginnersMove(record) }];
      const response = await server.graphql(query, variables, FROM_SCHOOL);
      expect(response.errors, `move ${count}`).toBeUndefined();
      round = response.data.round;
    }
  });
});
