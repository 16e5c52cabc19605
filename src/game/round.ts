/**
 * The referee of a round of 血战到底, by docs/rules.md. A `Round` is plain data and `play` returns a
 * new one, so a round can stop, be stored and go on at any move.
 *
 * Where several players choose at once, they are asked in turn, and no choice shows until all are made.
 */

import { badInput } from "../mahjong/errors.js";
import { fanTableOf } from "../mahjong/fan-table.js";
import { concealedTiles, handOf, withoutTile, withTile } from "../mahjong/hand.js";
import { positionOf } from "../mahjong/position.js";
import { bestScore, type Score } from "../mahjong/score.js";
import { shantenOf } from "../mahjong/shanten.js";
import type { Tile } from "../mahjong/tile.js";
import { formatMove } from "./move-text.js";
import {
  isSameMove,
  type KongKind,
  kongKindAt,
  kongPrice,
  legalMoves,
  type Move,
  scoreAt,
  withKong,
  withMeld,
} from "./moves.js";
import {
  type Offer,
  type Payment,
  type Round,
  SEATS,
  type SeatState,
  seatsAfter,
  tableOf,
  viewOf,
} from "./state.js";

/** The round after the seat whose turn it is has made this move. */
export function play(before: Round, move: Move): Round {
  const [seat, ...rest] = before.deciding;
  if (seat === undefined) throw badInput("The round is over.", { field: "move" });
  if (!legalMoves(tableOf(before, seat)).some((legal) => isSameMove(legal, move))) {
    throw badInput(`${formatMove(move)} is not a legal move here.`, { field: "move" });
  }
  const round: Round = {
    ...before,
    players: before.players.map((player) => ({ ...player })),
    events: [...before.events],
    payments: [...before.payments],
    deciding: rest,
    choices: [...before.choices, { seat, move }],
  };
  if (rest.length === 0) resolve(round);
  return round;
}

/** Carries out the choices that have been made. It and all below change the copy that `play` made. */
function resolve(round: Round): void {
  const choices = round.choices;
  round.choices = [];
  if (round.phase === "EXCHANGE") exchange(round, choices);
  else if (round.phase === "VOID_SUIT") declareVoidSuits(round, choices);
  else if (round.offer) settleOffer(round, round.offer, choices);
  else for (const { seat, move } of choices) takeTurn(round, seat, move);
}

function playerAt(round: Round, seat: number): SeatState {
  return round.players[seat] as SeatState;
}

function opponentsOf(round: Round, seat: number): number[] {
  return seatsAfter(seat).filter((other) => !playerAt(round, other).win);
}

function exchange(round: Round, choices: Round["choices"]): void {
  for (const {
    seat,
    move: { tiles = [] },
  } of choices) {
    const other = (seat + round.exchangeStep) % SEATS.length;
    const [giver, taker] = [playerAt(round, seat), playerAt(round, other)];
    giver.hand = tiles.reduce(withoutTile, giver.hand);
    taker.hand = handOf([...concealedTiles(taker.hand), ...tiles]);
    round.events.push({ kind: "EXCHANGE", seat, tiles, other });
  }
  round.phase = "VOID_SUIT";
  round.deciding = choices.map(({ seat }) => seat);
}

function declareVoidSuits(round: Round, choices: Round["choices"]): void {
  for (const { seat, move } of choices) {
    playerAt(round, seat).voidSuit = move.suit;
    round.events.push({ kind: "VOID_SUIT", seat, tiles: [], suit: move.suit });
  }
  round.phase = "TURN";
  round.deciding = [round.dealer];
}

function takeTurn(round: Round, seat: number, { action, tile = 0 }: Move): void {
  const player = playerAt(round, seat);
  const table = viewOf(round, seat);
  player.hasPlayed = true;
  if (action === "WIN") {
    const drawn = round.drawn ?? (concealedTiles(player.hand).at(-1) as Tile);
    player.hand = withoutTile(player.hand, drawn);
    win(round, seat, drawn, scoreAt(table) as Score);
    nextTurn(round, seat);
  } else if (action === "KONG" && kongKindAt(table, tile) === "CONCEALED") {
    round.events.push({ kind: "KONG", seat, tiles: [tile], meld: "CONCEALED_KONG" });
    makeKong(round, seat, tile, "CONCEALED", opponentsOf(round, seat));
  } else if (action === "KONG") {
    round.events.push({ kind: "KONG", seat, tiles: [tile], meld: "EXPOSED_KONG" });
    makeOffer(round, { seat, tile }, "ROB_KONG");
  } else {
    round.events.push({ kind: "DISCARD", seat, tiles: [tile] });
    makeOffer(round, { seat, tile }, "CLAIM");
  }
}

/** Asks each player who can use the tile, and each whom only 顺和 keeps from winning on it. */
function makeOffer(round: Round, offer: Offer, phase: "CLAIM" | "ROB_KONG"): void {
  const player = playerAt(round, offer.seat);
  player.hand = withoutTile(player.hand, offer.tile);
  round.offer = offer;
  round.phase = "CLAIM";
  letWinGo(round, offer.seat);
  round.phase = phase;
  round.deciding = opponentsOf(round, offer.seat).filter((seat) => {
    const table = viewOf(round, seat);
    return legalMoves(table).length > 1 || scoreAt(table);
  });
  if (round.deciding.length === 0) resolve(round);
}

/** 顺和: notes the fan, if the offered tile would have completed this player's hand. */
function letWinGo(round: Round, seat: number): void {
  const player = playerAt(round, seat);
  const fan = scoreAt(viewOf(round, seat))?.fan;
  if (fan !== undefined) player.passedFan = Math.max(fan, player.passedFan ?? 0);
}

function settleOffer(round: Round, { seat: from, tile }: Offer, choices: Round["choices"]): void {
  const winners = choices.filter(({ move }) => move.action === "WIN").map(({ seat }) => seat);
  for (const { seat } of choices) {
    if (winners.includes(seat)) win(round, seat, tile, scoreAt(viewOf(round, seat)) as Score, from);
    else letWinGo(round, seat);
  }
  round.offer = undefined;
  const isKong = round.phase === "ROB_KONG";
  const claim = choices.find(({ move }) => move.action !== "PASS");

  if (winners.length === 0 && isKong) {
    makeKong(round, from, tile, "ADDED", opponentsOf(round, from));
  } else if (winners.length === 0 && claim) {
    claimMeld(round, claim.seat, claim.move.action === "KONG", { seat: from, tile });
  } else {
    const giver = playerAt(round, from);
    if (isKong) round.robbedTiles = [...round.robbedTiles, tile];
    else giver.discards = [...giver.discards, tile];
    if (winners.length > 0 && round.afterKong) returnKongs(round, from, -1);
    nextTurn(round, winners.at(-1) ?? from);
  }
}

function claimMeld(
  round: Round,
  seat: number,
  isKong: boolean,
  { seat: other, tile }: Offer,
): void {
  const player = playerAt(round, seat);
  player.hasPlayed = true;
  const [kind, meld] = isKong
    ? (["KONG", "EXPOSED_KONG"] as const)
    : (["TRIPLET", "TRIPLET"] as const);
  round.events.push({ kind, seat, tiles: [tile], other, meld });
  if (isKong) return void makeKong(round, seat, tile, "CLAIMED", [other]);

  player.hand = withMeld(player.hand, tile, "TRIPLET");
  const isComplete = shantenOf(positionOf(player.hand, "CHENGDU", player.voidSuit)) === -1;
  if (!isComplete) player.passedFan = undefined;
  Object.assign(round, {
    phase: "AFTER_TRIPLET",
    deciding: [seat],
    drawn: undefined,
    afterKong: false,
  });
}

function makeKong(round: Round, seat: number, tile: Tile, kind: KongKind, payers: number[]): void {
  const player = playerAt(round, seat);
  player.hand = withKong(player.hand, tile, kind);
  const points = kongPrice(kind, tile, round.drawn);
  const payments = (points > 0 ? payers : []).map(
    (from): Payment => ({ from, to: seat, points, cause: "KONG" }),
  );
  player.kongs = [...player.kongs, payments];
  round.payments.push(...payments);
  draw(round, seat, true);
}

/** Pays back the player's kongs from `start` on. -1 is the last alone. */
function returnKongs(round: Round, seat: number, start: number): void {
  const player = playerAt(round, seat);
  for (const { from, points } of player.kongs.slice(start).flat()) {
    round.payments.push({ from: seat, to: from, points, cause: "KONG_RETURNED" });
  }
  player.kongs = player.kongs.slice(0, start);
}

/** Without `other`, it is a self-draw, which each player still in pays for. */
function win(round: Round, seat: number, tile: Tile, score: Score, other?: number): void {
  for (const from of other === undefined ? opponentsOf(round, seat) : [other]) {
    round.payments.push({ from, to: seat, points: score.points, cause: "WIN", score });
  }
  playerAt(round, seat).win = { tile, score };
  round.events.push({ kind: "WIN", seat, tiles: [tile], other });
}

function nextTurn(round: Round, after: number): void {
  const playing = SEATS.filter((seat) => !playerAt(round, seat).win);
  if (playing.length === 1) return;
  if (round.wall.length > 0) draw(round, opponentsOf(round, after)[0] as number, false);
  else settleEmptyWall(round, playing);
}

function draw(round: Round, seat: number, afterKong: boolean): void {
  const [drawn = 0, ...wall] = round.wall;
  const player = playerAt(round, seat);
  player.hand = withTile(player.hand, drawn);
  player.passedFan = undefined;
  round.events.push({ kind: "DRAW", seat, tiles: [drawn] });
  const phase = afterKong ? "AFTER_KONG" : "TURN";
  Object.assign(round, { phase, deciding: [seat], wall, drawn, afterKong });
}

/** Whoever is not ready pays each player who is, and returns what their own kongs took. */
function settleEmptyWall(round: Round, playing: readonly number[]): void {
  const fans = fanTableOf(round.scoring);
  const scores = round.players.map(({ hand, voidSuit }) =>
    bestScore(positionOf(hand, "CHENGDU", voidSuit), fans),
  );
  for (const from of playing.filter((seat) => !scores[seat])) {
    for (const to of playing) {
      const score = scores[to];
      if (score) round.payments.push({ from, to, points: score.points, cause: "NOT_READY", score });
    }
    returnKongs(round, from, 0);
  }
}
