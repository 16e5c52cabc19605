/** A hand or one tile as an SVG document, from the parameters of `/hand.svg` or `/tile.svg`. */
import { badInput, MahjongError } from "../mahjong/errors.js";
import {
  concealedTiles,
  type Hand,
  hasDrawn,
  heldCounts,
  withoutTile,
  withTile,
} from "../mahjong/hand.js";
import { parseHand, parseHandInPlay, parseSuit, parseTile } from "../mahjong/parse.js";
import { positionOf } from "../mahjong/position.js";
import { RULES } from "../mahjong/rules.js";
import { COPIES_PER_TILE, SUITS, suitOf, type Tile, tileOf, tilesIn } from "../mahjong/tile.js";
import { waitsOf } from "../mahjong/waits.js";
import { artworkOf, type Face, TILE_HEIGHT, TILE_WIDTH } from "./artwork.js";
import { inChinese } from "./chinese.js";
import { drawnTileIn, facesOf, standingTiles } from "./layout.js";
import { circle, line, type Mark, solid } from "./mark.js";
import { describe, type Language, languageOf, type Scene, tileName } from "./names.js";

/** A picture's settings as text, from the URL's query. Empty is the same as absent. */
interface PictureParameters {
  hand?: string;
  tile?: string;
  drawn?: string;
  waits?: string;
  rules?: string;
  void?: string;
  lang?: string;
}

/** An SVG document, or a message that says what to fix. */
export type Picture = { svg: string } | { fault: string };

export function pictureOf(parameters: PictureParameters): Picture {
  return pictureIn(parameters, (language) => draw(readScene(parameters, language), language));
}

export function tilePictureOf(parameters: PictureParameters): Picture {
  return pictureIn(parameters, (language) => {
    const text = parameters.tile?.trim();
    if (!text) throw badInput(REFUSALS[language].noTile);
    const face = text.toLowerCase() === "back" ? "back" : parseTile(text);
    const name = face === "back" ? BACK_NAMES[language] : tileName(face, language);
    return svg(
      TILE_WIDTH,
      TILE_HEIGHT,
      language,
      `<title>${name}</title>${paths(artworkOf(face))}`,
    );
  });
}

const BACK_NAMES = { en: "face-down tile", "zh-CN": "牌背" };

function pictureIn(parameters: PictureParameters, drawIn: (language: Language) => string): Picture {
  const language = languageOf(parameters.lang || "en");
  if (!language) return { fault: "lang must be en or zh." };
  try {
    return { svg: drawIn(language) };
  } catch (error) {
    if (!(error instanceof MahjongError)) throw error;
    const chinese =
      language === "zh-CN" && inChinese({ ...error.details, position: error.position });
    return { fault: chinese || error.message };
  }
}

const REFUSALS = {
  en: {
    noHand: "Give a hand, as in ?hand=1112345678999W.",
    noTile: "Give a tile, as in ?tile=5T, ?tile=J or ?tile=back.",
    choices: (name: string, choices: readonly string[]) =>
      `${name} must be one of ${choices.join(", ")}.`,
    notHeld: (tile: string) => `The hand has already drawn, and holds no ${tile} to set apart.`,
    fifthCopy: (tile: string) => `The drawn tile would be a fifth ${tile}.`,
  },
  "zh-CN": {
    noHand: "请给出一手牌，例如 ?hand=1112345678999W。",
    noTile: "请给出一张牌，例如 ?tile=5T、?tile=J 或 ?tile=back。",
    choices: (name: string, choices: readonly string[]) =>
      `${name} 只能是 ${choices.join("、")} 之一。`,
    notHeld: (tile: string) => `这手牌已经摸过牌，其中没有${tile}。`,
    fifthCopy: (tile: string) => `摸到的牌成了第五张${tile}。`,
  },
};

function readScene(parameters: PictureParameters, language: Language): Scene {
  const refusals = REFUSALS[language];
  function choose<Choice extends string>(
    name: keyof PictureParameters,
    choices: readonly Choice[],
  ): Choice | undefined {
    const text = parameters[name];
    const chosen = choices.find((choice) => choice.toLowerCase() === text?.toLowerCase());
    if (text && !chosen) throw badInput(refusals.choices(name, choices));
    return chosen;
  }

  const text = parameters.hand;
  if (!text) throw badInput(refusals.noHand);
  const rules = choose("rules", RULES) ?? "BASIC";
  const voidSuit = parseSuit(parameters.void ?? "") ?? choose("void", SUITS);
  const withWaits = choose("waits", ["true", "false"]) === "true";

  const given = parseHandInPlay(text);
  const drawn = parameters.drawn ? parseTile(parameters.drawn) : drawnTileIn(text, given);
  const hand = drawn === undefined ? given : withDrawnTile(given, drawn, language);
  if (!withWaits) return { hand, drawn };
  const waiting = drawn === undefined ? parseHand(text) : withoutTile(hand, drawn);
  return { hand, drawn, waits: tilesIn(waitsOf(positionOf(waiting, rules, voidSuit))) };
}

/** A waiting hand takes the drawn tile as one more. One that has drawn must already hold it. */
function withDrawnTile(hand: Hand, drawn: Tile, language: Language): Hand {
  const { notHeld, fifthCopy } = REFUSALS[language];
  if (hasDrawn(hand)) {
    if (!concealedTiles(hand).includes(drawn)) throw badInput(notHeld(tileName(drawn, language)));
    return hand;
  }
  const copies = heldCounts(hand)[drawn] ?? hand.wildcards;
  if (copies === COPIES_PER_TILE) throw badInput(fifthCopy(tileName(drawn, language)));
  return withTile(hand, drawn);
}

const GAP = 18;

// Signs instead of words, which would need a font. The grey shows on light and dark pages alike.
const GREY = "#85897f";
const ARROW = line(GREY, 5, "M14 18v16q0 10 10 10h24M38 33l11 11M38 55l11-11");
const NOTHING = line(GREY, 5, `${circle([90, 44], 18)}M70 64l40-40`);

const ELLIPSIS = solid(GREY, [14, 32, 50].map((x) => circle([x, 44], 4.5)).join(""));

/** The waits that fit beside the arrow, under a hand of 13. More take a row for each suit. */
const WAITS_IN_A_ROW = 12;

interface Placed {
  face: Face;
  x: number;
  y: number;
}

/** A hand in one row, with its drawn tile and melds apart. Below are any waits, or ∅ for none. */
function draw(scene: Scene, language: Language): string {
  const { hand, drawn, waits } = scene;
  const apart = drawn === undefined ? [] : [[drawn]];
  const placed = row([standingTiles(hand, drawn), ...apart, ...hand.melds.map(facesOf)], 0, 0);
  const signs: string[] = [];
  let width = rightOf(placed);
  let height = TILE_HEIGHT;

  if (hand.partial) {
    signs.push(moved([ELLIPSIS], width, 0));
    width += TILE_WIDTH;
  }
  if (waits) {
    signs.push(moved(waits.length > 0 ? [ARROW] : [ARROW, NOTHING], 0, height + GAP));
    for (const awaited of waits.length > WAITS_IN_A_ROW ? bySuit(waits) : [waits]) {
      placed.push(...row([awaited], TILE_WIDTH, height + GAP));
      height += GAP + TILE_HEIGHT;
    }
  }
  const title = `<title>${describe(scene, language)}</title>`;
  return svg(
    Math.max(width, rightOf(placed)),
    height,
    language,
    title + tiles(placed) + signs.join(""),
  );
}

function bySuit(tiles: readonly Tile[]): Tile[][] {
  const suits = SUITS.map((suit) => tiles.filter((tile) => suitOf(tile) === suit));
  return suits.filter(({ length }) => length > 0);
}

function rightOf(placed: Placed[]): number {
  return Math.max(...placed.map(({ x }) => x)) + TILE_WIDTH;
}

function moved(marks: Mark[], x: number, y: number): string {
  return `<g transform="translate(${x} ${y})">${paths(marks)}</g>`;
}

/** The bird of 1条, centred in a square. */
export function drawIcon(): string {
  const bird = { face: tileOf("BAMBOO", 1), x: (TILE_HEIGHT - TILE_WIDTH) / 2, y: 0 };
  return svg(TILE_HEIGHT, TILE_HEIGHT, "en", `<title>Mahjong tile</title>${tiles([bird])}`);
}

function row(groups: (readonly Face[])[], left: number, y: number): Placed[] {
  return groups
    .flatMap((faces, group) => faces.map((face) => ({ face, group })))
    .map(({ face, group }, index) => ({ face, x: left + index * TILE_WIDTH + group * GAP, y }));
}

/** Each face is defined once, however many copies lie on the table. */
function tiles(placed: Placed[]): string {
  const faces = [...new Set(placed.map(({ face }) => face))];
  const definitions = faces.map((face) => `<g id="tile-${face}">${paths(artworkOf(face))}</g>`);
  const uses = placed.map(({ face, x, y }) => `<use href="#tile-${face}" x="${x}" y="${y}"/>`);
  return `<defs>${definitions.join("")}</defs>${uses.join("")}`;
}

function paths(marks: Mark[]): string {
  return marks.map((mark) => `<path ${attributes(mark)}/>`).join("");
}

function svg(width: number, height: number, lang: Language, content: string): string {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    lang,
    "stroke-linecap": "round",
  });
  return `<svg ${root}>${content}</svg>\n`;
}

// Nothing is escaped because nothing a caller typed gets this far: only parsed tiles do.
function attributes(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
}
