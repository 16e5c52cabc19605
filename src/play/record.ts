/**
 * A round as short text, such as `1.2027.0S.TDWW5cN`: the version, the seed, the options and everyone's
 * moves. docs/rounds.md has the format. Users keep records, so no code here may ever change.
 */
import type { Move } from "../game/moves.js";
import { badField, badInput, type MahjongError } from "../mahjong/errors.js";
import type { ScoringInput, ScoringPreset, SelfDrawBonus } from "../mahjong/fan-table.js";
import type { Pattern } from "../mahjong/patterns.js";
import type { Suit, Tile } from "../mahjong/tile.js";

export type Strength = "BEGINNER" | "STRONG";

export interface Setup {
  readonly seed: number;
  readonly dealer: number;
  readonly exchange: boolean;
  readonly opponents: Strength;
  readonly scoring: ScoringInput | undefined;
}

export interface RoundRecord {
  readonly setup: Setup;
  /** In the order that the referee asked for them, which tells whose each is. */
  readonly moves: readonly Move[];
}

/** No round needs as many characters. */
export const MAX_RECORD_LENGTH = 600;

const TILE_CODES = "123456789abcdefghirstuvwxyz";
const SUIT_CODES: Record<Suit, string> = { BAMBOO: "T", DOTS: "D", CHARACTERS: "W" };
const ACTION_CODES = { DISCARD: "", KONG: "K", EXCHANGE: "X", TRIPLET: "P", WIN: "H", PASS: "N" };
const STRENGTH_CODES: Record<Strength, string> = { BEGINNER: "B", STRONG: "S" };
const PRESET_CODES: Record<ScoringPreset, string> = { MIL: "M", ONLINE: "O" };
const BONUS_CODES: Record<SelfDrawBonus, string> = { ADD_POINT: "P", ADD_FAN: "F", NONE: "N" };
const PATTERN_CODES: Record<Pattern, string> = {
  KONG: "a",
  ROOT: "b",
  ALL_TRIPLETS: "c",
  GOLDEN_HOOK: "d",
  FLUSH: "e",
  SEVEN_PAIRS: "f",
  KONG_DRAW: "g",
  KONG_DISCARD: "h",
  ROBBED_KONG: "i",
  LAST_TILE: "j",
  ALL_258: "k",
  TERMINAL_IN_EVERY_GROUP: "l",
  NO_TERMINALS: "m",
  CONCEALED: "n",
  FIRST_DRAW: "o",
  SELF_DRAW: "p",
};

/** The strength comes last, so that a record that is cut before its moves is never another round's. */
const RECORD = /^1\.(-?\d{1,10})\.(?:(\w+)-)?([0-3])(X?)([BS])(?:\.(.*))?$/s;
const SCORING = /^([MO])(\d\d?)?([PFN])?((?:[a-p]\d\d?)*)$/;
/** An exchange names three tiles, and a kong one. Every other move is one character. */
const MOVE = /X.{3}|K.|./gsu;

export function formatRecord({ setup, moves }: RoundRecord): string {
  const { seed, dealer, exchange, opponents, scoring } = setup;
  const options = `${dealer}${exchange ? "X" : ""}${STRENGTH_CODES[opponents]}`;
  const head = `1.${seed}.${scoring ? `${formatScoring(scoring)}-` : ""}${options}`;
  // A link that ends in a full stop loses it in most chat programs.
  return moves.length > 0 ? `${head}.${moves.map(codeOf).join("")}` : head;
}

function formatScoring({ preset, cap, selfDraw, fan }: ScoringInput): string {
  const patterns = Array.from(fan ?? [], (item) => PATTERN_CODES[item.pattern] + item.fan);
  const bonus = selfDraw ? BONUS_CODES[selfDraw] : "";
  return `${PRESET_CODES[preset ?? "MIL"]}${cap ?? ""}${bonus}${patterns.join("")}`;
}

function codeOf({ action, tile, suit, tiles = [] }: Move): string {
  if (action === "VOID_SUIT") return SUIT_CODES[suit as Suit];
  const named = action === "DISCARD" || action === "KONG" ? [tile as Tile] : tiles;
  return ACTION_CODES[action] + named.map((each) => TILE_CODES[each]).join("");
}

/** Checks only the spelling. A win or a triplet is read without its tile, which is the one on offer. */
export function parseRecord(text: string): RoundRecord {
  if (typeof text !== "string") throw badField("record", "must be text.");
  if (text.length > MAX_RECORD_LENGTH) {
    throw badField(
      "record",
      `may have at most ${MAX_RECORD_LENGTH} characters.`,
      MAX_RECORD_LENGTH,
    );
  }
  const [, seed, scoring, dealer, exchange, strength, moves] = RECORD.exec(text.trim()) ?? [];
  if (seed === undefined) {
    const version = /^\s*([2-9]|[1-9]\d)\./.exec(text)?.[1];
    if (version) throw badField("record", `is of version ${version}, which needs a later release.`);
    throw damaged("It must begin with its version, seed and options, as in 1.2027.0S.");
  }
  const setup = {
    seed: Number(seed),
    dealer: Number(dealer),
    exchange: exchange === "X",
    opponents: nameIn(STRENGTH_CODES, strength) as Strength,
    scoring: scoring === undefined ? undefined : parseScoring(scoring),
  };
  return { setup, moves: (moves?.match(MOVE) ?? []).map(parseMove) };
}

function parseScoring(text: string): ScoringInput {
  const [, preset, cap, bonus, patterns = ""] = SCORING.exec(text) ?? [];
  if (preset === undefined) throw damaged("Its scoring cannot be read.");
  const fan = patterns.match(/\D\d+/g)?.map((item) => ({
    pattern: nameIn(PATTERN_CODES, item[0]) as Pattern,
    fan: Number(item.slice(1)),
  }));
  return {
    preset: nameIn(PRESET_CODES, preset),
    ...(cap && { cap: Number(cap) }),
    ...(bonus && { selfDraw: nameIn(BONUS_CODES, bonus) }),
    ...(fan && { fan }),
  };
}

function parseMove(code: string, index: number): Move {
  const suit = nameIn(SUIT_CODES, code);
  if (suit) return { action: "VOID_SUIT", suit };
  const action = nameIn(ACTION_CODES, code[0]) ?? "DISCARD";
  const tiles = Array.from(code.slice(ACTION_CODES[action].length), (c) => TILE_CODES.indexOf(c));
  if (tiles.includes(-1) || code === "K" || code === "X") {
    throw damaged(`Move ${index + 1}, ${JSON.stringify(code)}, cannot be read.`);
  }
  return action === "EXCHANGE" ? { action, tiles } : { action, tile: tiles[0] };
}

function nameIn<Name extends string>(codes: Record<Name, string>, code?: string): Name | undefined {
  return (Object.keys(codes) as Name[]).find((name) => codes[name] === code);
}

export function damaged(reason: string): MahjongError {
  return badInput(`The record is damaged. ${reason}`, { field: "record" });
}
