import {
  BLUE,
  beside,
  between,
  circle,
  GREEN,
  grid,
  IVORY,
  line,
  type Mark,
  type Point,
  path,
  RED,
  solid,
} from "./mark.js";

type Stick = readonly [from: Point, to: Point];

function sticks(color: string, width: number, list: Stick[]): Mark[] {
  const stems = list.map(([from, to]) => path`M${from}L${to}`);
  const joints = list.flatMap(([from, to]) =>
    [from, between(from, to, 0.5), to].map((joint) => {
      const side = (sign: number): Point => beside(joint, sign * width * 0.42, from, to);
      return path`M${side(1)}L${side(-1)}`;
    }),
  );
  const grooves = list.flatMap(([from, to]) =>
    [0.13, 0.63].map((at) => path`M${between(from, to, at)}L${between(from, to, at + 0.24)}`),
  );
  return [
    { ...line(color, width, stems.join("")), "stroke-linecap": "butt" },
    line(color, width * 0.6, joints.join("")),
    line(IVORY, width * 0.22, grooves.join("")),
  ];
}

function upright(color: string, length: number, centres: Point[]): Mark[] {
  const half = length / 2;
  const stick = ([x, y]: Point): Stick => [
    [x, y - half],
    [x, y + half],
  ];
  return sticks(color, length > 20 ? 7 : 6.2, centres.map(stick));
}

const tall = (color: string, centres: Point[]): Mark[] => upright(color, 26, centres);
const short = (color: string, centres: Point[]): Mark[] => upright(color, 17, centres);

/** Half of 8条: two posts with two sticks leaning between them. */
function gate(outer: number, inner: number): Mark[] {
  const peak = outer + (inner - outer) * 0.25;
  return sticks(GREEN, 5.6, [
    [
      [10.5, outer],
      [10.5, inner],
    ],
    [
      [49.5, outer],
      [49.5, inner],
    ],
    [
      [15, inner - (inner - outer) * 0.04],
      [28.6, peak],
    ],
    [
      [45, inner - (inner - outer) * 0.04],
      [31.4, peak],
    ],
  ]);
}

/** 1条 is a bird (幺鸡), perched on a stick. */
const BIRD: Mark[] = [
  // tail
  solid(GREEN, "M35 44Q54 47 55 66Q47 55 33 50z"),
  solid(RED, "M34 46Q48 55 47 75Q42 61 31 51z"),
  solid(BLUE, "M32 48Q41 60 36 76Q35 63 28 52z"),
  // perch and legs
  ...sticks(GREEN, 3.8, [
    [
      [7, 64],
      [30, 61],
    ],
  ]),
  line(RED, 1.6, "M21 48l-3 6l-1 6.5m-2.5 .5h5M26 50l-2 5v4.5m-2.5 .5h5"),
  // crest and beak
  solid(RED, "M18 13Q18 5 25 4Q22 8 23 10Q27 5 33 7Q27 9 25 15zM14.5 15.5L5.5 19.5L14.5 21.5z"),
  // body
  solid(
    GREEN,
    "M13 19C12 9 28 8 27.5 20C27 26 32 28 36 33C40 38 41 45 38 49C30 55 14 51 11.5 39C10 31 16 27 13 19z",
  ),
  solid(IVORY, "M16.5 28C11 37 15 47 27 49.5C19 44 16 37 16.5 28z"),
  // wing
  {
    ...solid(
      BLUE,
      "M22 35C25 25 40 27 54 15C55 24 52 28 49 30L53 30C50 36 46 38 43 38.5L46 40C38 48 20 46 22 35z",
    ),
    stroke: IVORY,
    "stroke-width": 1.2,
  },
  line(IVORY, 1, "M28 35Q39 33 48 25M29 38.5Q37 38 44 34M30 41.5Q35 42 39 40.5"),
  // eye
  solid(IVORY, circle([19, 17.5], 2.7)),
  solid(BLUE, circle([18.6, 17.5], 1.4)),
];

// biome-ignore format: one line is one face
/** The faces of 1条 to 9条. */
export const BAMBOO_FACES: readonly Mark[][] = [
  BIRD,
  [...tall(BLUE, [[30, 23]]), ...tall(GREEN, [[30, 57]])],
  [...tall(BLUE, [[30, 23]]), ...tall(GREEN, grid([17, 43], [57]))],
  [...tall(BLUE, [[18, 23], [42, 57]]), ...tall(GREEN, [[42, 23], [18, 57]])],
  [...tall(GREEN, [[14, 23], [46, 57]]), ...tall(BLUE, [[46, 23], [14, 57]]), ...tall(RED, [[30, 40]])],
  tall(GREEN, grid([14, 30, 46], [23, 57])),
  [...short(RED, [[30, 16.5]]), ...short(GREEN, grid([14, 46], [40, 63.5])), ...short(BLUE, grid([30], [40, 63.5]))],
  [...gate(9, 35), ...gate(71, 45)],
  [...short(GREEN, grid([14, 46], [16.5, 40, 63.5])), ...short(RED, grid([30], [16.5, 40, 63.5]))],
];
