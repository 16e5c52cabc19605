/** Reads a table from text, and fills in its defaults. */
import { checkFields, checkScoring, handInPlay, readSuit } from "../mahjong/arguments.js";
import { badField, badInput, checkName, MahjongError } from "../mahjong/errors.js";
import { fanTableOf, type ScoringInput } from "../mahjong/fan-table.js";
import { type Hand, hasDrawn, type Meld, meldTiles, WAITING_SIZE } from "../mahjong/hand.js";
import { parseInOrder, parseTile } from "../mahjong/parse.js";
import { nameOf, type Suit, suitOf, type Tile, WILDCARD } from "../mahjong/tile.js";
import { checkConsistent, checkCopies, countKongs } from "./check-table.js";
import { KONG_POINTS } from "./moves.js";
import { PHASES, type Phase, type Seat, type Table, unseenAt } from "./table.js";

/** A suit's letter or Chinese name does too. */
export type SuitName = Suit | (string & {});
/** In any notation. One item may hold several tiles. */
type Texts = readonly string[] | string | null;

export interface SeatInput {
  readonly voidSuit?: SuitName | null;
  /** Written as in a hand: `[555W]`, `(9999D)`, `碰5万`. */
  readonly melds?: Texts;
  readonly discards?: Texts;
  readonly hasWon?: boolean | null;
}

/** The fields of `Table`, as text. All but the hand have defaults. */
export interface TableInput {
  readonly hand: Hand | string;
  readonly voidSuit?: SuitName | null;
  readonly discards?: Texts;
  readonly others?: readonly SeatInput[] | null;
  readonly seen?: Texts;
  readonly wall?: number | null;
  readonly phase?: Phase | null;
  readonly drawn?: string | null;
  readonly firstDraw?: boolean | null;
  readonly offered?: string | null;
  readonly offeredBy?: number | null;
  readonly afterKong?: boolean | null;
  readonly passedFan?: number | null;
  readonly kongPoints?: number | null;
  readonly scoring?: ScoringInput | null;
}

/** `legalMoves` is ignored, so that a table that the library returned can be passed back. */
const FIELDS = `hand voidSuit discards others seen wall phase drawn firstDraw offered offeredBy
  afterKong passedFan kongPoints scoring legalMoves`.split(/\s+/);
const SEAT_FIELDS = ["voidSuit", "melds", "discards", "hasWon"];
/** The 108 tiles, less 13 for each player and the dealer's 14th. */
const FULL_WALL = 55;
/** No list needs more items than the game has tiles. */
const MAX_ITEMS = 108;
const MAX_PASSED_FAN = 999;

export function parseTable(input: TableInput): Table {
  checkFields("table", input ?? "", FIELDS);
  const hand = inField("hand", () => readHand(input.hand));
  const voidSuit = readVoidSuit("voidSuit", input.voidSuit, hand.melds);
  const offered = readOneTile("offered", input.offered);
  const others = readOthers(input.others ?? [{}, {}, {}]);
  const table: Table = {
    hand,
    voidSuit,
    discards: readTiles("discards", input.discards),
    others,
    seen: readTiles("seen", input.seen),
    wall: 0,
    phase: input.phase ?? defaultPhase(hand, voidSuit, offered),
    drawn: readOneTile("drawn", input.drawn),
    firstDraw: readFlag("firstDraw", input.firstDraw),
    offered,
    offeredBy: readNumber("offeredBy", input.offeredBy, others.length - 1),
    afterKong: readFlag("afterKong", input.afterKong),
    passedFan: readNumber("passedFan", input.passedFan, MAX_PASSED_FAN),
    kongPoints: readKongPoints(input.kongPoints, hand, others.length),
    scoring: inField("scoring", () => readScoring(input.scoring)),
  };
  inField("phase", () => checkName("phase", table.phase, PHASES));
  checkCopies(table);
  const complete = { ...table, wall: readWall(input.wall, table) };
  checkConsistent(complete);
  return complete;
}

function defaultPhase(hand: Hand, voidSuit: Suit | undefined, offered: Tile | undefined): Phase {
  if (!voidSuit) return "VOID_SUIT";
  if (offered !== undefined) return "CLAIM";
  return hasDrawn(hand) ? "TURN" : "WAITING";
}

/** Any mistake in reading one field becomes a `BAD_USER_INPUT` or `INVALID_HAND` that names it. */
function inField<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MahjongError) || error.field) throw error;
    const { code, message, reason, position, details } = error;
    throw new MahjongError(code, message, reason, position, { ...details, field });
  }
}

function readHand(given: Hand | string): Hand {
  const hand = handInPlay(given);
  if (hand.wildcards) throw noWildcards("hand");
  if (!hand.partial) return hand;
  throw badInput("A part of a hand gets no advice, since its fan are unknown. Give all its tiles.");
}

function noWildcards(field: string): MahjongError {
  const message = "Advice is for the game without wildcards. Use analyze for a hand with them.";
  return badInput(message, { field, tile: nameOf(WILDCARD) });
}

function readVoidSuit(
  field: string,
  name: SuitName | null | undefined,
  melds: readonly Meld[],
): Suit | undefined {
  if (name == null) return undefined;
  const suit = inField(field, () => readSuit(name, field));
  const meld = melds.find(({ tile }) => suitOf(tile) === suit);
  if (!meld) return suit;
  throw badInput(`${suit} cannot be the void suit: the hand has a meld of ${nameOf(meld.tile)}.`, {
    field,
  });
}

function readOthers(inputs: readonly SeatInput[]): Seat[] {
  if (!Array.isArray(inputs) || inputs.length < 1 || inputs.length > 3) {
    throw badField("others", "must list 1 to 3 players.", 3);
  }
  return Array.from(inputs, (input: SeatInput, index) => {
    const field = (name: string): string => `others.${index}.${name}`;
    inField("others", () => checkFields("player", input ?? "", SEAT_FIELDS));
    const { melds, tiles } = readList(field("melds"), input.melds);
    if (tiles.length > 0)
      throw badField(
        field("melds"),
        "holds tiles outside a meld. Write a triplet as [555W] or 碰5万, and a kong as [5555W] or (5555W).",
      );
    if (melds.length > 4) throw badField(field("melds"), "may hold at most 4 melds.", 4);
    return {
      voidSuit: readVoidSuit(field("voidSuit"), input.voidSuit, melds),
      melds: melds.sort((a, b) => a.tile - b.tile),
      discards: readTiles(field("discards"), input.discards),
      hasWon: readFlag(field("hasWon"), input.hasWon),
    };
  });
}

function readList(field: string, texts: Texts | undefined): { melds: Meld[]; tiles: Tile[] } {
  const list = [texts ?? []].flat();
  if (list.length > MAX_ITEMS)
    throw badField(field, `may hold at most ${MAX_ITEMS} items.`, MAX_ITEMS);
  const parts = inField(field, () => list.map((text) => parseInOrder(text)));
  const tiles = parts.flatMap((part) => part.tiles);
  if (tiles.includes(WILDCARD)) throw noWildcards(field);
  return { melds: parts.flatMap((part) => part.melds), tiles };
}

/** Only among the seen tiles does a meld stand for its tiles. */
function readTiles(field: string, texts: Texts | undefined): Tile[] {
  const { melds, tiles } = readList(field, texts);
  if (melds.length > 0 && field !== "seen")
    throw badField(field, "holds a meld, which is no discard.");
  return [...tiles, ...melds.flatMap(meldTiles)];
}

function readOneTile(field: string, text: string | null | undefined): Tile | undefined {
  if (text == null || text === "") return undefined;
  if (typeof text !== "string") throw badInput(`Give ${field} as text, such as "5T".`, { field });
  const tile = inField(field, () => parseTile(text));
  if (tile === WILDCARD) throw noWildcards(field);
  return tile;
}

export function readFlag(field: string, flag: boolean | null | undefined): boolean {
  if (flag != null && typeof flag !== "boolean") throw badField(field, "must be true or false.");
  return flag ?? false;
}

function readNumber(
  field: string,
  value: number | null | undefined,
  most: number,
): number | undefined {
  if (value == null) return undefined;
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw badField(field, `must be a whole number from 0 to ${most} here, not ${value}.`, most);
}

function readScoring(scoring: ScoringInput | null | undefined): ScoringInput | undefined {
  checkScoring(scoring);
  fanTableOf(scoring);
  return scoring ?? undefined;
}

/** By default an exposed kong was claimed, and each other player has paid for a concealed one. */
function readKongPoints(given: number | null | undefined, hand: Hand, otherCount: number): number {
  const usual = {
    TRIPLET: 0,
    EXPOSED_KONG: KONG_POINTS.CLAIMED,
    CONCEALED_KONG: KONG_POINTS.CONCEALED * otherCount,
  };
  const most = countKongs(hand) * KONG_POINTS.CONCEALED * 3;
  return (
    readNumber("kongPoints", given, most) ??
    hand.melds.reduce((sum, { kind }) => sum + usual[kind], 0)
  );
}

/** By default, the unseen tiles less those that the others conceal. */
function readWall(wall: number | null | undefined, table: Table): number {
  const { others, seen, phase } = table;
  const unseen = unseenAt(table).reduce((sum, copies) => sum + copies);
  const concealed = others.reduce((sum, { melds }) => sum + WAITING_SIZE - 3 * melds.length, 0);
  // The seen tiles may be melds of theirs, but even with four melds a player conceals one tile.
  const fewestConcealed = Math.max(concealed - seen.length, others.length);
  const most = Math.min(unseen - fewestConcealed, FULL_WALL + Number(phase === "WAITING"));
  if (most < 0) {
    throw badInput("So many tiles are seen that too few are left for the opponents' hands.", {
      field: "seen",
    });
  }
  return readNumber("wall", wall, most) ?? Math.min(Math.max(unseen - concealed, 0), most);
}
