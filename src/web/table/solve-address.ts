import { formatHand } from "../../mahjong/format.js";
import { withoutTile } from "../../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import type { Address } from "../address.js";
import type { WholeTableFragment } from "../generated/operations.js";

/** The address that opens a table in Solve, with nothing lost. */
export function solveAddress(table: WholeTableFragment): Address {
  const { hand, drawn, others, phase, offeredBy, scoring } = table;
  const seats = others.flatMap((seat, place) => [
    [`void${place + 1}`, seat.voidSuit ?? ""],
    [`melds${place + 1}`, seat.melds.map(({ text }) => text).join("")],
    [`discards${place + 1}`, seat.discards.join("")],
    [`won${place + 1}`, flag(seat.hasWon)],
  ]);
  return {
    hand: drawn
      ? `${formatHand(withoutTile(parseHandInPlay(hand.text), parseTile(drawn)))}+${drawn}`
      : hand.text,
    rules: "CHENGDU",
    void: table.voidSuit ?? "",
    // These three follow from the tiles.
    phase: ["TURN", "CLAIM", "WAITING"].includes(phase) ? "" : phase,
    wall: String(table.wall),
    seen: table.seen.join(""),
    discards: table.discards.join(""),
    firstDraw: flag(table.firstDraw),
    offered: table.offered ?? "",
    offeredBy: offeredBy === null ? "" : String(offeredBy + 1),
    afterKong: flag(table.afterKong),
    passedFan: table.passedFan?.toString(),
    kongPoints: String(table.kongPoints),
    opponents: String(others.length),
    ...Object.fromEntries(seats),
    scoring: scoring?.preset,
    cap: scoring?.cap?.toString(),
    selfDraw: scoring?.selfDraw ?? "",
    fan: scoring?.fan?.map(({ pattern, fan }) => `${pattern}:${fan}`).join(),
  };
}

export function flag(isSet: boolean | undefined): string {
  return isSet ? "true" : "";
}
