import { badInput, MahjongError } from "../mahjong/errors.js";
import { concealedTiles, type Hand } from "../mahjong/hand.js";
import { parseHand, parseHandInPlay } from "../mahjong/parse.js";
import { RULES } from "../mahjong/rules.js";
import { SUITS, type Tile, tileOf, tilesIn } from "../mahjong/tile.js";
import { waitMask } from "../mahjong/waits.js";
import { artworkOf, type Face, facesOf, TILE_HEIGHT, TILE_WIDTH } from "./artwork.js";
import { circle, line, type Mark } from "./mark.js";
import { describeHand, type Language, languageOf } from "./names.js";

/** A picture's settings as text, the way they come in an address. Empty is the same as absent. */
export interface PictureOrder {
  hand?: string;
  waits?: string;
  rules?: string;
  void?: string;
  lang?: string;
}

/** An SVG document, or a sentence that says what to mend. */
export type Picture = { svg: string } | { fault: string };

export function pictureOf(order: PictureOrder): Picture {
  try {
    return { svg: draw(order) };
  } catch (error) {
    if (error instanceof MahjongError) return { fault: error.message };
    throw error;
  }
}

function draw(order: PictureOrder): string {
  if (!order.hand) throw badInput("Give a hand, as in ?hand=1112345678999W.");
  const rules = choose("rules", order.rules, RULES) ?? "BASIC";
  const voidSuit = choose("void", order.void, SUITS);
  const language = languageOf(order.lang || "en");
  if (!language) throw badInput("lang must be en or zh.");

  if (choose("waits", order.waits, ["true", "false"]) !== "true") {
    return drawHand(parseHandInPlay(order.hand), language);
  }
  const hand = parseHand(order.hand);
  return drawHand(hand, language, tilesIn(waitMask(hand, rules, voidSuit)));
}

function choose<Choice extends string>(
  setting: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (!text) return undefined;
  const chosen = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (!chosen) throw badInput(`${setting} must be one of ${choices.join(", ")}.`);
  return chosen;
}

const GAP = 18;

// Signs instead of words, which would need a font. The grey shows on light and dark pages alike.
const GREY = "#85897f";
const ARROW = line(GREY, 5, "M14 18v16q0 10 10 10h24M38 33l11 11M38 55l11-11");
const NOTHING = line(GREY, 5, `${circle([90, 44], 18)}M70 64l40-40`);

interface Placed {
  face: Face;
  x: number;
  y: number;
}

/** A hand in one row, melds apart. Given `waits`, a second row shows them, or ∅ for none. */
export function drawHand(hand: Hand, language: Language, waits?: readonly Tile[]): string {
  const held = row([concealedTiles(hand), ...hand.melds.map(facesOf)], 0, 0);
  const width = Math.max(...held.map(({ x }) => x)) + TILE_WIDTH;
  const title = `<title>${describeHand(hand, language, waits)}</title>`;
  if (!waits) return svg(width, TILE_HEIGHT, language, title + tiles(held));

  const top = TILE_HEIGHT + GAP;
  const signs = waits.length > 0 ? [ARROW] : [ARROW, NOTHING];
  const content = [
    title,
    tiles([...held, ...row([waits], TILE_WIDTH, top)]),
    `<g transform="translate(0 ${top})">${paths(signs)}</g>`,
  ];
  return svg(width, top + TILE_HEIGHT, language, content.join(""));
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
