/** Refuses a table that cannot be, and names the field at fault. */
import { badField, badInput } from "../mahjong/errors.js";
import { addCopies, type Hand, hasDrawn, heldCounts, meldTiles } from "../mahjong/hand.js";
import { COPIES_PER_TILE, nameOf, suitOf, type Tile } from "../mahjong/tile.js";
import { opponentsAt, type Seat, type Table } from "./table.js";

export function checkConsistent(table: Table): void {
  const fault = faultsOf(table).find(([isFaulty]) => isFaulty);
  if (fault) throw badField(fault[1], fault[2]);
}

/** Each way in which the fields can contradict each other: whether they do, the field, and why. */
function faultsOf(table: Table): [isFaulty: unknown, field: string, problem: string][] {
  const { hand, voidSuit, discards, others, phase, drawn, offered, offeredBy, wall } = table;
  const isOpening = phase === "EXCHANGE" || phase === "VOID_SUIT";
  const isOwnTurn = phase === "TURN" || phase === "AFTER_TRIPLET" || phase === "AFTER_KONG";
  const hasOffer = offered !== undefined;
  const needsOffer = phase === "CLAIM" || phase === "ROB_KONG";
  const hasBegun = [{ melds: hand.melds, discards, hasWon: hasOffer }, ...others].some(
    (seat) => seat.hasWon || seat.melds.length + seat.discards.length > 0,
  );
  const offerer = others[offeredBy ?? -1];
  const hasTriplet = ({ melds }: Pick<Seat, "melds">): boolean =>
    melds.some(({ kind, tile }) => kind === "TRIPLET" && tile === (offered ?? tile));
  const isRobbing = phase === "ROB_KONG" && hasOffer;
  return [
    [opponentsAt(table).length === 0, "others", "must hold a player who has not won."],
    [!voidSuit && (hasBegun || !isOpening), "voidSuit", "is needed once play has begun."],
    [isOpening && voidSuit, "voidSuit", `is not chosen yet in the phase ${phase}. Leave it out.`],
    [
      hasOffer && hasDrawn(hand),
      "offered",
      "is for a hand of 13. With 14, it is the player's turn.",
    ],
    [isOwnTurn && !hasDrawn(hand), "phase", `${phase} needs a hand of 14 tiles.`],
    [!isOwnTurn && !isOpening && hasDrawn(hand), "phase", `${phase} needs a hand of 13 tiles.`],
    [
      needsOffer !== hasOffer,
      "offered",
      "must be given in the phases CLAIM and ROB_KONG, and in no other.",
    ],
    [
      phase === "AFTER_TRIPLET" && !hasTriplet(hand),
      "phase",
      "AFTER_TRIPLET needs a triplet in the hand, such as [555W].",
    ],
    [
      phase === "AFTER_KONG" && countKongs(hand) === 0,
      "phase",
      "AFTER_KONG needs a kong in the hand, such as [5555W].",
    ],
    [
      drawn !== undefined && phase !== "TURN" && phase !== "AFTER_KONG",
      "drawn",
      "is for the phases TURN and AFTER_KONG.",
    ],
    [
      drawn !== undefined && !hand.counts[drawn],
      "drawn",
      "must be one of the hand's concealed tiles.",
    ],
    [
      table.firstDraw &&
        (phase !== "TURN" || hand.melds.length + discards.length > 0 || wall === 0),
      "firstDraw",
      "is for a TURN before any meld or discard of one's own, with tiles in the wall.",
    ],
    [!hasOffer && offerer, "offeredBy", "needs an offered tile."],
    [
      !hasOffer && table.afterKong,
      "afterKong",
      "needs an offered tile. After one's own kong, the phase is AFTER_KONG.",
    ],
    [offerer?.hasWon, "offeredBy", "names a player who has won."],
    [
      isRobbing && wall === 0,
      "wall",
      "cannot be 0 in the phase ROB_KONG, since no kong can be declared then.",
    ],
    [
      isRobbing &&
        (heldCounts(hand)[offered] ||
          [table, ...others].some((seat) => seat.discards.includes(offered))),
      "offered",
      "is the fourth copy in the phase ROB_KONG, yet the hand or the discards hold one.",
    ],
    [
      isRobbing &&
        offerer &&
        !hasTriplet(offerer) &&
        (offerer.melds.length > 0 ||
          offerer.voidSuit === suitOf(offered) ||
          others.some(hasTriplet)),
      "offeredBy",
      "names a player with no triplet of the offered tile.",
    ],
  ];
}

/** Names the field that brings a fifth copy into view. */
export function checkCopies({ hand, discards, others, seen, offered }: Table): void {
  const counts = heldCounts(hand);
  const lists: [field: string, tiles: readonly Tile[]][] = [
    ...others.map(({ melds }, index): [string, Tile[]] => [
      `others.${index}.melds`,
      melds.flatMap(meldTiles),
    ]),
    ["discards", discards],
    ...others.map((seat, index): [string, readonly Tile[]] => [
      `others.${index}.discards`,
      seat.discards,
    ]),
    ["seen", seen],
    ["offered", offered === undefined ? [] : [offered]],
  ];
  for (const [field, tiles] of lists) {
    for (const tile of tiles) {
      addCopies(counts, tile, 1);
      if ((counts[tile] ?? 0) <= COPIES_PER_TILE) continue;
      const message =
        field === "offered"
          ? `${nameOf(tile)} cannot be offered: the hand and the table hold all four. Leave the offered tile out of the discards and the seen ones.`
          : `${field} brings a fifth ${nameOf(tile)} into view. The game has four copies of each tile.`;
      throw badInput(message, { field, tile: nameOf(tile), problem: "FIFTH_COPY_SEEN" });
    }
  }
}

export function countKongs({ melds }: Hand): number {
  return melds.filter(({ kind }) => kind !== "TRIPLET").length;
}
