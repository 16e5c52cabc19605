// The rules of a round in docs/rules.md, sentence by sentence.
import { describe, expect, test } from "vitest";
import { deal, legalMoves, play, tableOf } from "../../src/game/library.js";
import { dealFrom, nextDealer, SEATS, turnOf } from "../../src/game/state.js";
import { formatTiles } from "../../src/mahjong/format.js";
import { handSize } from "../../src/mahjong/hand.js";
import { parseInOrder } from "../../src/mahjong/parse.js";
import { after, next, paid, patternsOf, start } from "./fixed-wall.js";

/** Each waits on 5T alone, for no fan. */
const [READY, READY_2, READY_3] = ["99T", "11T", "22T"].map((pair) => `W 46T${pair}123456789D`);
/** Waits on 4T and 7T, for no fan. */
const TWO_SIDED = "W 56T99T123456789D";
/** Ten tiles that are far from ready. */
const LOOSE = "1124457899D";
const handsAt = (round) => SEATS.map((seat) => tableOf(round, seat).hand);
const withoutDiscards = (round) => legalMoves(round).filter((move) => !move.startsWith("discard"));

describe("the deal", () => {
  test.each(SEATS)("dealer %i gets 14 tiles and the others 13, which leaves 55", (dealer) => {
    const round = deal({ seed: 7, dealer });
    const sizes = round.players.map(({ hand }) => handSize(hand));
    expect(sizes).toEqual(SEATS.map((seat) => (seat === dealer ? 14 : 13)));
    expect(next(round)).toMatchObject({ seat: dealer, wall: 55, phase: "VOID_SUIT" });
  });

  test("a seed gives the same tiles in every release, since stored rounds hold only the seed", () => {
    const dealt = [deal({ seed: 1 }), deal({ seed: -2026, dealer: 2 })].map((round) => [
      ...handsAt(round),
      formatTiles(round.wall, "MPSZ"),
      round.exchangeStep,
    ]);
    expect(dealt).toMatchInlineSnapshot(`
      [
        [
          "2T3T7T9T1D7D8D9D3W4W4W5W7W9W",
          "1T1T2T5T8T1D2D5D2W2W7W7W9W",
          "1T2T6T9T1D2D6D6D9D9D9D3W6W",
          "2T4T4T6T6T8T9T3D5D6D5W5W6W",
          "9m7s6p1m25p3m4p8m8p41m1p8s3m373p4589m3p37s2m5s7p1m3s8m8p3s8p5s62m8s1m5p7s76m9s427p14s44p64s8m5s",
          3,
        ],
        [
          "3T6T9T1D3D4D6D7D3W3W5W6W8W",
          "2T2T5T7T8T3D7D8D9D5W6W8W9W",
          "5T6T6T7T9T9T1D2D4D3W3W4W5W9W",
          "1T2T3T4T6T7T2D2D6D1W2W4W8W",
          "8s55p254s94m3p5m4p3s1m1p1s459p7m3s8m6p17m3p4s7p8s7819p1s589p7691m8p4s2p6227m8179s6p4m5s2m",
          2,
        ],
      ]
    `);
  });

  test("the first winner deals next", () => {
    const round = start(["T 55T", "W", READY, READY_2], "8T1W5T");
    const twoWins = after(round, "0 5T, 2 pass, 3 win, 0 8T, 1 1W, 2 win");
    expect(nextDealer(twoWins)).toBe(3);
  });

  test("the discarder deals next if several won first on one tile, but not if they won later", () => {
    const round = start(["W 1W", "T 5T", READY, READY_2], "8T");
    expect(nextDealer(after(round, "0 1W, 1 5T, 2 win, 3 win"))).toBe(1);
    const later = start(["T 5T", READY, READY_2, "W 46T33T123456789D"], "1W2W5T8T");
    const moves = "0 5T, 1 win, 2 pass, 3 pass, 2 1W, 3 2W, 0 5T, 2 win, 3 win";
    expect(nextDealer(after(later, moves))).toBe(1);
  });

  test("the same seat deals again if nobody won", () => {
    let round = deal({ seed: 3, dealer: 2 });
    while (turnOf(round) !== undefined) round = play(round, legalMoves(round).at(-1));
    expect(round.wall).toEqual([]);
    expect(nextDealer(round)).toBe(2);
  });
});

describe("the exchange", () => {
  const { tiles } = parseInOrder("11112222T33D1111W 3333T444455556D 2222333344445W 6666777788889W");
  const EXCHANGES = "0 exchange 111T, 1 exchange 333T, 2 exchange 222W, 3 exchange 666W";

  test("offers each choice of three tiles of one suit", () => {
    expect(legalMoves(dealFrom(tiles, { exchange: true }))).toEqual(
      ["1T1T1T", "1T1T2T", "1T2T2T", "2T2T2T", "1W1W1W"].map((three) => `exchange ${three}`),
    );
  });

  test.each([
    [1, "1T2T2T2T2T3D3D1W1W1W1W6W6W6W"],
    [2, "1T2T2T2T2T3D3D1W1W1W1W2W2W2W"],
    [3, "1T2T2T2T2T3T3T3T3D3D1W1W1W1W"],
  ])("passes all tiles at once, %i seats on, before the void suits", (step, hand) => {
    const round = dealFrom(tiles, { exchange: true }, step);
    expect(handsAt(after(round, EXCHANGES.replace(/, 3.*/, "")))).toEqual(handsAt(round));
    const exchanged = after(round, EXCHANGES);
    expect(next(exchanged)).toMatchObject({ seat: 0, phase: "VOID_SUIT", hand });
    expect(tableOf(exchanged, step).hand).toContain("1T1T1T");
  });

  test("goes in a direction that the seed decides", () => {
    const steps = Array.from({ length: 20 }, (_, seed) => deal({ seed }).exchangeStep);
    expect(new Set(steps)).toEqual(new Set([1, 2, 3]));
  });
});

describe("void suits", () => {
  test("are secret until all are chosen, and the dealer then plays without a draw", () => {
    const three = after(deal({ seed: 1 }), "0 void T, 1 void D, 2 void W");
    const voidSuits = (round) => tableOf(round, 3).others.map(({ voidSuit }) => voidSuit);
    expect(voidSuits(three)).toEqual([null, null, null]);
    const all = after(three, "3 void T");
    expect(voidSuits(all)).toEqual(["BAMBOO", "DOTS", "CHARACTERS"]);
    expect(next(all)).toMatchObject({ seat: 0, phase: "TURN", wall: 55, firstDraw: true });
  });

  test("a player who holds a void tile discards nothing else, but may declare and claim", () => {
    const round = start(["T 55T1111D23456789W", "T", "W", "D"]);
    expect(legalMoves(round)).toEqual(["kong 1D", "discard 5T"]);
    const claiming = start(["T 5T", "W 555T", "W", "D"]);
    expect(legalMoves(after(claiming, "0 5T"))).toEqual(["kong 5T", "triplet", "pass"]);
  });

  test("a void tile is never claimed, declared or won on", () => {
    expect(next(after(start(["T 5T", "W", "T 555T", "D"]), "0 5T")).phase).toBe("TURN");
    expect(withoutDiscards(start(["T 5555T", "W", "W", "D"]))).toEqual([]);
    expect(withoutDiscards(start(["T 55T111123456789D", "W", "W", "T"]))).toEqual(["kong 1D"]);
    const single = start(["T 5T", "W", "T 5T111123456789D", "W"]);
    expect(next(after(single, "0 5T"))).toMatchObject({ seat: 1, phase: "TURN" });
  });
});

describe("turns", () => {
  test("after a draw a player may win, declare a kong or discard", () => {
    const round = after(start(["T 8T", "W 5T111123456789D", "W", "W"], "5T"), "0 8T");
    expect(next(round)).toMatchObject({ seat: 1, phase: "TURN", drawn: "5T", wall: 54 });
    expect(legalMoves(round).slice(0, 3)).toEqual(["win", "kong 1D", "discard 5T"]);
  });

  test("each player still in pays for a self-draw", () => {
    const round = start(["T 5T", READY, READY_2, "W"], "5T");
    const won = after(round, "0 5T, 1 win, 2 pass, 2 win");
    expect(paid(won)).toEqual(["0>1 1 WIN", "3>2 2 WIN", "0>2 2 WIN"]);
  });

  test("after a claimed triplet a player only discards, even with a complete hand or a kong", () => {
    const round = start(["T 5T", "W", "W 55T11112345699D", "W"]);
    const claimed = after(round, "0 5T, 2 triplet");
    expect(next(claimed)).toMatchObject({ seat: 2, phase: "AFTER_TRIPLET", wall: 55 });
    expect(withoutDiscards(claimed)).toEqual([]);
    expect(tableOf(claimed, 0).discards).toEqual([]);
    expect(turnOf(after(claimed, "2 2D"))).toBe(3);
  });

  test.each(["triplet", "kong"])("a win comes before a %s, but nobody has to take it", (claim) => {
    const asked = after(start(["T 5T", "W 555T", "W", READY]), `0 5T, 1 ${claim}`);
    expect(next(asked).others[1].melds).toEqual([]);
    const won = after(asked, "3 win");
    expect([paid(won), won.players[1].hand.melds]).toEqual([["0>3 1 WIN"], []]);
    expect(after(asked, "3 pass").players[1].hand.melds).toHaveLength(1);
  });

  test("a winner leaves with the hand hidden, the tile stays in view, and the next seat draws", () => {
    const won = after(start(["T 5T", "W", READY, "W"], "1W8T2W"), "0 5T, 2 win");
    expect(next(won)).toMatchObject({ seat: 3, phase: "TURN" });
    const [discarder, , winner] = next(won).others;
    expect(discarder.discards).toEqual(["5T"]);
    expect(winner).toEqual({ voidSuit: "CHARACTERS", melds: [], discards: [], hasWon: true });
    expect(turnOf(after(won, "3 1W, 0 8T, 1 2W"))).toBe(3);
  });

  test("several may win on one tile, and play goes on after the last, counted from the discarder", () => {
    const round = start([`${READY}1W`, "W", "T 5T", READY_2], "2W8T");
    const won = after(round, "0 1W, 1 2W, 2 5T, 3 win, 0 win");
    expect(paid(won)).toEqual(["2>3 1 WIN", "2>0 1 WIN"]);
    expect(turnOf(won)).toBe(1);
  });

  test("the third winner ends the round, and nothing more is paid", () => {
    const won = after(start(["T 5T", READY, READY_2, READY_3]), "0 5T, 1 win, 2 win, 3 win");
    expect([turnOf(won), legalMoves(won)]).toEqual([undefined, []]);
    expect(paid(won)).toEqual(["0>1 1 WIN", "0>2 1 WIN", "0>3 1 WIN"]);
    expect(() => play(won, "pass")).toThrow("the round is over");
  });

  test("once the wall is empty there is no kong, but a triplet, and its discard is 海底", () => {
    const own = after(start(["T 8T", "W 1111D", "W", "D"], "1W", { ends: true }), "0 8T");
    expect(withoutDiscards(own)).toEqual([]);

    const round = start(["T 3T", `W 333T5T${LOOSE.slice(1)}`, "W", READY], "", { ends: true });
    expect(legalMoves(after(round, "0 3T"))).toEqual(["triplet", "pass"]);
    expect(patternsOf(after(round, "0 3T, 1 triplet, 1 5T, 3 win"), 3)).toEqual(["LAST_TILE"]);
  });

  test("the last tile and the last discard may be won on", () => {
    const round = after(start(["W 1W", "T 5T", READY, "W"], "8T", { ends: true }), "0 1W");
    expect(patternsOf(after(round, "1 5T, 2 win"), 2)).toEqual(["LAST_TILE"]);
    const drawn = start(["T 8T", READY, "W", "W"], "5T", { ends: true });
    expect(patternsOf(after(drawn, "0 8T, 1 win"), 1)).toEqual(["LAST_TILE"]);
  });

  test("scoring changes what a win is worth, and only a first turn is a first draw", () => {
    const options = { scoring: { preset: "ONLINE" } };
    const round = start([`${READY}5T`, READY_2, "W", "T"], "5T5T", options);
    expect(paid(after(round, "0 win"))).toEqual(["1>0 64 WIN", "2>0 64 WIN", "3>0 64 WIN"]);
    expect(patternsOf(after(round, "0 win, 1 win"), 1)).toContain("FIRST_DRAW");
    const later = start([`${READY}1W`, "W", "W", "T"], "2W3W8T5T", options);
    expect(patternsOf(after(later, "0 1W, 1 2W, 2 3W, 3 8T, 0 win"), 0)).toEqual(["SELF_DRAW"]);
  });
});

describe("kongs", () => {
  /** Seat 1 has claimed a triplet of 4T, and has just drawn the first of `draws`. */
  function withTriplet(tiles, draws, last = "W") {
    const round = start(["T 4T", `W ${tiles}`, "W", last], `1W2W8T${draws}`);
    const claim = last === "W" ? "1 triplet" : "1 triplet, 3 pass";
    return after(round, `0 4T, ${claim}, 1 9D, 2 1W, 3 2W, 0 8T`);
  }

  test("a claimed kong takes 2 from the discarder, and its replacement is the next tile", () => {
    const round = after(start(["T 5T", "W", "W 555T", "D"], "9D"), "0 5T, 2 kong");
    expect(paid(round)).toEqual(["0>2 2 KONG"]);
    expect(next(round)).toMatchObject({ seat: 2, phase: "AFTER_KONG", drawn: "9D", kongPoints: 2 });
  });

  test("a concealed kong takes 2 from each player still in, is seen by all, and is not robbed", () => {
    const round = start(["T 5T", READY, "W 7777T", TWO_SIDED]);
    const declared = after(round, "0 5T, 1 win, 2 kong 7T");
    expect(paid(declared).slice(1)).toEqual(["3>2 2 KONG", "0>2 2 KONG"]);
    expect(next(declared)).toMatchObject({ seat: 2, phase: "AFTER_KONG" });
    expect(tableOf(declared, 0).others[1].melds).toEqual(["(7T7T7T7T)"]);
  });

  test("an added kong takes 1 from each player with the tile just drawn, and else nothing", () => {
    const fresh = after(withTriplet(`447T${LOOSE}`, "4T"), "1 kong 4T");
    expect(paid(fresh)).toEqual(["2>1 1 KONG", "3>1 1 KONG", "0>1 1 KONG"]);
    const kept = after(withTriplet(`444T${LOOSE}`, "7T"), "1 kong 4T");
    expect([paid(kept), next(kept).phase]).toEqual([[], "AFTER_KONG"]);
  });

  test("a win on the replacement is 杠上花", () => {
    const round = start(["W 5555T9T123456789D", "W", "W", "T"], "9T");
    expect(patternsOf(after(round, "0 kong, 0 win"), 0)).toEqual(["KONG", "KONG_DRAW"]);
  });

  test("a robbed kong is not made and takes nothing", () => {
    const offered = after(withTriplet(`447T${LOOSE}`, "4T", TWO_SIDED), "1 kong 4T");
    expect(next(offered)).toMatchObject({ phase: "ROB_KONG", legalMoves: ["win", "pass"] });
    const robbed = after(offered, "3 win");
    expect([paid(robbed), patternsOf(robbed, 3)]).toEqual([["1>3 2 WIN"], ["ROBBED_KONG"]]);
    expect(next(robbed)).toMatchObject({ seat: 0, seen: ["4T"] });
    expect(next(robbed).others[0].melds).toEqual(["[4T4T4T]"]);
    expect(paid(after(offered, "3 pass"))).toHaveLength(3);
  });

  test("a win on the discard after a kong sends its points back, and the kong stands", () => {
    const round = start(["W 3333T5T124457899D", "W", READY, "T"], "8T");
    const won = after(round, "0 kong, 0 5T, 2 win");
    expect(paid(won).slice(3)).toEqual([
      "0>2 2 WIN",
      ...[1, 2, 3].map((seat) => `0>${seat} 2 KONG_RETURNED`),
    ]);
    expect(patternsOf(won, 2)).toEqual(["KONG_DISCARD"]);
    expect(tableOf(won, 0)).toMatchObject({ hand: expect.stringContaining("(3T"), kongPoints: 0 });
  });

  test("only the last of two kongs goes back, and none for a later discard", () => {
    const round = start(["W 3333T7777T5T12457D", "W", READY, "T"], "9D9D1W2W8T9D");
    const twice = after(round, "0 kong 3T, 0 kong 7T");
    expect(tableOf(after(twice, "0 5T, 2 win"), 0).kongPoints).toBe(6);
    const later = after(twice, "0 1D, 1 1W, 2 2W, 3 8T, 0 5T, 2 win");
    expect([tableOf(later, 0).kongPoints, patternsOf(later, 2)]).toEqual([12, []]);
  });

  test("robbing a second kong sends back the points of the first", () => {
    const round = withTriplet("44T3333T1245789D", "8T4T", TWO_SIDED);
    const robbed = after(round, "1 kong 3T, 1 kong 4T, 3 win");
    expect(patternsOf(robbed, 3)).toEqual(["KONG_DISCARD", "ROBBED_KONG"]);
    expect(paid(robbed).slice(3)).toEqual([
      "1>3 4 WIN",
      ...[2, 3, 0].map((seat) => `1>${seat} 2 KONG_RETURNED`),
    ]);
  });

  test("passing a robbed kong counts as passing a discard, with the fan of its situation", () => {
    const round = withTriplet(`447T${LOOSE}`, "4T8T", TWO_SIDED);
    const passed = after(round, "1 kong 4T, 3 pass, 1 7T");
    expect(next(passed)).toMatchObject({ seat: 3, passedFan: 1, legalMoves: ["pass"] });
  });
});

describe("passing a win", () => {
  /** Seat 3 wins on 4T or 9D for no fan, and on 7T for one. */
  const table = (draws, options) =>
    start(["T 4T", "T 47T", "D 9D", "W 56777T12345699D"], draws, options);
  const PASSED = "0 4T, 3 pass";

  test("forbids a win on any discard for the same fan", () => {
    const passed = after(table("8T8D"), PASSED);
    expect(next(after(passed, "1 4T"))).toMatchObject({ passedFan: 0, legalMoves: ["pass"] });
    expect(legalMoves(after(passed, "1 8T, 2 9D"))).toEqual(["triplet", "pass"]);
  });

  test("forbids a win for fewer fan", () => {
    const round = after(table("8T8D"), "0 1T, 1 7T, 3 pass, 2 9D");
    expect(next(round)).toMatchObject({ passedFan: 1, legalMoves: ["triplet", "pass"] });
  });

  test("allows a win for more fan, before the cap and with those of the situation", () => {
    const capped = table("8T", { scoring: { cap: 0 } });
    expect(legalMoves(after(capped, `${PASSED}, 1 7T`))).toContain("win");
    expect(legalMoves(after(table("8T", { ends: true }), `${PASSED}, 1 4T`))).toContain("win");
  });

  test("allows a self-draw, and ends with the player's next draw", () => {
    const around = `${PASSED}, 1 8T, 2 8D`;
    expect(legalMoves(after(table("8T8D4T"), around))).toContain("win");
    expect(legalMoves(after(table("8T8D1W4T"), `${around}, 3 1W, 0 4T`))).toContain("win");
  });

  test("holds after the player's own discard of a winning tile", () => {
    const round = after(start([`${TWO_SIDED}4T`, "T 7T", "W", "W"], "8T"), "0 4T, 1 7T");
    expect(next(round)).toMatchObject({ seat: 0, passedFan: 0, legalMoves: ["pass"] });
  });

  test("ends with a triplet and a discard", () => {
    const round = start(["T 49T", "T 9T", "W", TWO_SIDED], "8T8T");
    const claimed = after(round, `${PASSED}, 1 9T, 3 triplet, 3 6T`);
    expect(tableOf(claimed, 3).passedFan).toBeNull();
  });

  test("does not end with a triplet that left the hand complete", () => {
    const round = after(table("8T8D"), "0 1T, 1 7T, 3 pass, 2 9D, 3 triplet, 3 1D");
    expect(tableOf(round, 3).passedFan).toBe(1);
  });
});

describe("when the wall runs out", () => {
  const ENDS = { ends: true };

  test("each player who is not ready pays each ready one for that hand's best wait", () => {
    const round = start([`W 1478T${LOOSE}`, READY, "W 56777T12345688D", "W"], "", ENDS);
    const over = after(round, "0 1T");
    expect(turnOf(over)).toBeUndefined();
    expect(paid(over)).toEqual(
      ["0>1 1", "0>2 2", "3>1 1", "3>2 2"].map((payment) => `${payment} NOT_READY`),
    );
  });

  test("a winner neither pays nor is paid, and holding void tiles costs no more", () => {
    const round = start(["T 5T", READY, TWO_SIDED, "W"], "", ENDS);
    expect(paid(after(round, "0 5T, 1 win")).slice(1)).toEqual([
      "0>2 1 NOT_READY",
      "3>2 1 NOT_READY",
    ]);
  });

  test("a player who is not ready returns what their kongs took, also to one who has left", () => {
    const round = start(["W 3333T1W", READY, "W", "T"], "8T5T", ENDS);
    const returned = paid(after(round, "0 kong, 0 1W, 1 win")).slice(6);
    expect(returned).toEqual([1, 2, 3].map((seat) => `0>${seat} 2 KONG_RETURNED`));
  });

  test("a ready player keeps what their kongs took", () => {
    const round = start(["W 3333T9T123456789D", "W", "W", "T"], "1W", ENDS);
    expect(paid(after(round, "0 kong, 0 1W")).slice(3)).toEqual(
      [1, 2, 3].map((seat) => `${seat}>0 2 NOT_READY`),
    );
  });
});
