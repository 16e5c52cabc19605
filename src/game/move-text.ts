/** A move as text, such as `discard 5T` or `碰`. */
import { attempt, badInput, isOk } from "../mahjong/errors.js";
import { formatTile, formatTiles, type Notation } from "../mahjong/format.js";
import { parseSeenTiles, parseSuit } from "../mahjong/parse.js";
import { type Suit, type Tile, tileOf } from "../mahjong/tile.js";
import { type Action, legalMoves, type Move } from "./moves.js";
import type { Table } from "./table.js";

/** The words that may begin a move. Text that begins with none of them is a discard. */
const VERBS: readonly (readonly [Action, RegExp])[] = [
  ["KONG", /^(kong|[暗明补補]?[杠槓])/],
  ["TRIPLET", /^(triplet|pung|pong?|碰)/],
  ["WIN", /^(win|胡牌?|和牌?|自摸)/],
  ["PASS", /^(pass|[过過]|不[碰杠槓胡和])/],
  ["VOID_SUIT", /^(void|[定打]?缺)/],
  ["EXCHANGE", /^(exchange|[换換])/],
  ["DISCARD", /^(discard|[打切])?/],
];

export function formatMove(
  { action, tile = 0, suit, tiles = [] }: Move,
  notation: Notation = "TDW",
): string {
  if (action === "VOID_SUIT") return `void ${formatSuit(suit as Suit, notation)}`;
  if (action === "EXCHANGE") return `exchange ${formatTiles(tiles, notation)}`;
  const verb = action.toLowerCase();
  return action === "DISCARD" || action === "KONG" ? `${verb} ${formatTile(tile, notation)}` : verb;
}

/** A move as `formatMove` wrote it, in another notation. It needs no table. */
export function restateMove(text: string, notation: Notation): string {
  const [verb, rest] = text.split(" ");
  if (!rest) return text;
  const suit = verb === "void" && parseSuit(rest);
  return `${verb} ${suit ? formatSuit(suit, notation) : formatTiles(parseSeenTiles(rest), notation)}`;
}

function formatSuit(suit: Suit, notation: Notation): string {
  return formatTile(tileOf(suit, 1), notation === "UNICODE" ? "TDW" : notation).slice(1);
}

/** The one legal move that the text names. `field` is the input that it came from. */
export function readMove(text: string, table: Table, field = "move"): Move {
  const legal = legalMoves(table);
  const typed = String(text).slice(0, 100).normalize("NFKC").trim();
  const words = typed.toLowerCase();
  const [action, verb] = VERBS.find(([, verb]) => verb.test(words)) as (typeof VERBS)[number];
  const rest = words.replace(verb, "").replace(/^[\s:]+/, "");
  const [move, other] = legal.filter((move) => move.action === action && fits(move, rest, table));
  if (move && !other && text.length <= 100) return move;

  const fault = other ? "could be several moves" : "is not a legal move here";
  const list = legal.map((move) => formatMove(move)).join(", ");
  throw badInput(`${JSON.stringify(typed.slice(0, 40))} ${fault}. The legal moves are: ${list}.`, {
    field,
    problem: "ILLEGAL_MOVE",
  });
}

/** Whether the text after the verb names this move's suit or tiles, or may leave them out. */
function fits({ action, tile, suit, tiles }: Move, rest: string, table: Table): boolean {
  if (action === "VOID_SUIT") return parseSuit(rest) === suit;
  const named = attempt(parseSeenTiles, rest);
  if (!isOk(named)) return false;
  if (action === "EXCHANGE") return `${named}` === `${tiles}`;
  if (action === "DISCARD") return `${named}` === `${tile}`;
  const meant = tile ?? table.offered ?? table.drawn;
  const isMeant = (other: Tile): boolean =>
    meant === undefined ? action === "WIN" && !!table.hand.counts[other] : other === meant;
  // A meld may be written out, as in 碰555条.
  const sizes = [0, 1, action === "KONG" ? 4 : action === "TRIPLET" ? 3 : 1];
  return sizes.includes(named.length) && named.every(isMeant);
}
