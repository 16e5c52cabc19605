/**
 * 一萬 to 九萬 and 中, written with a simulated brush. Text in a font would be shorter, but a
 * picture in a blog or a worksheet cannot count on a Chinese font being there.
 */
import { BLUE, beside, type Mark, type Point, path, RED, solid } from "./mark.js";

type Touch = readonly [x: number, y: number, width: number];

/** A quadratic curve whose width swells and thins along the way. */
type Stroke = readonly [start: Touch, control: Touch, end: Touch];

function outline(stroke: Stroke): string {
  const [start, control, end] = stroke;
  const at = ([x, y]: Touch): Point => [x, y];
  const edge = (touch: Touch, side: number, from: Touch, to: Touch): Point =>
    beside(at(touch), (side * touch[2]) / 2, at(from), at(to));
  const tip = ([, , width]: Touch): string => path`A${width / 2} ${width / 2} 0 0 1 `;
  return [
    path`M${edge(start, 1, start, control)}`,
    path`Q${edge(control, 1, start, end)} ${edge(end, 1, control, end)}`,
    tip(end),
    path`${edge(end, -1, control, end)}`,
    path`Q${edge(control, -1, start, end)} ${edge(start, -1, start, control)}`,
    tip(start),
    path`${edge(start, 1, start, control)}z`,
  ].join("");
}

/** A mark for each stroke: in one path, LibreOffice would leave a hole where two of them cross. */
function written(color: string, strokes: Stroke[]): Mark[] {
  return strokes.map((stroke) => solid(color, outline(stroke)));
}

/** A horizontal stroke (横): it rises a little and is pressed at both ends. */
function across(left: number, right: number, y: number, width: number): Stroke {
  const rise = (right - left) * 0.03;
  return [
    [left, y + rise, width * 0.9],
    [(left + right) / 2, y - rise * 0.9, width * 0.55],
    [right, y - rise * 0.6, width * 1.15],
  ];
}

// biome-ignore format: one line is one stroke
const TEN_THOUSAND: Mark[] = written(RED, [
  // 艹
  across(13, 47, 41.5, 2.8),
  [[22.5, 37.4, 3.2], [23.2, 41, 2.8], [24, 44.6, 1.8]],
  [[38, 36.8, 3.4], [37.2, 41, 2.8], [35.8, 44.4, 1.5]],
  // 田
  [[19, 47.6, 3], [19.8, 52, 2.6], [21, 57, 2.2]],
  [[19.5, 47.8, 2], [30, 46.8, 1.7], [41, 46.6, 2.4]],
  [[41, 46.8, 3.6], [40.4, 52, 3], [39, 56.6, 2.4]],
  across(21, 39, 51.7, 1.8),
  across(21.5, 38.5, 56.1, 1.9),
  // 禸
  [[30, 47.5, 2.8], [30, 57, 2.8], [29.8, 67.5, 2.4]],
  [[13.4, 60.6, 3.2], [14.2, 66, 2.8], [14.2, 73.4, 3]],
  [[14, 61.8, 2.2], [30, 60.2, 1.8], [46.4, 60.2, 2.6]],
  [[46.5, 60.4, 3.8], [46.8, 68, 3], [44.4, 74, 3.4]],
  [[44.3, 74.2, 3.2], [42, 73.8, 2.2], [39, 72.2, 0.6]],
  [[21.4, 69, 3], [28, 68, 2.2], [36.5, 66.2, 1.2]],
  [[35, 63.8, 1.2], [37.4, 66, 2.4], [38.4, 68.4, 3]],
]);

// biome-ignore format: one line is one stroke
const NUMERALS: Stroke[][] = [
  [across(11.5, 48, 20, 5.2)],
  [across(19.5, 40, 12.5, 4.2), across(11.5, 48, 26, 4.8)],
  [across(18, 41.5, 9.5, 3.8), across(20.5, 39, 18.6, 3.4), across(11, 48.5, 28.2, 4.4)],
  [ // 四
    [[12.5, 11.5, 4], [14, 20, 3.2], [15.8, 29, 3]],
    [[13, 12, 2.8], [30, 10.2, 2.2], [47, 10.2, 3.2]],
    [[47, 10.4, 4.6], [46.4, 20, 3.8], [43.8, 29, 3.4]],
    [[25.8, 12, 3.2], [25.6, 19, 3], [20, 23, 1]],
    [[34, 11.5, 3.2], [33.4, 16, 2.6], [33.8, 19.6, 2.8]],
    [[33.8, 19.6, 2.8], [34.6, 22, 2.8], [40, 21, 2.8]],
    across(16.5, 43, 27.4, 2.7),
  ],
  [ // 伍, as five is written on tiles
    [[19.5, 6.6, 4.2], [16, 15, 3.4], [8.5, 21.5, 0.8]],
    [[16, 15.5, 3], [16.2, 23, 2.8], [15.8, 31, 3.8]],
    across(26, 46, 9.2, 3.1),
    [[34.6, 9.6, 3.4], [33, 19, 3], [30.4, 28.6, 3]],
    across(25, 43, 18.4, 2.7),
    [[43.2, 18.2, 3.6], [42.8, 23, 3], [41.8, 28.4, 2.8]],
    across(22, 50.5, 29.2, 3.4),
  ],
  [ // 六
    [[27, 6, 2], [30.4, 7.2, 4.2], [31.6, 10, 4.8]],
    across(11, 48.5, 16, 3.9),
    [[24.5, 22, 4.8], [21.5, 27.5, 3.6], [14.5, 31.4, 0.8]],
    [[35, 21.4, 1.6], [40.5, 24.6, 4.2], [43.4, 29.6, 5.2]],
  ],
  [ // 七
    [[11.5, 21, 3.8], [29, 16.6, 2.6], [47, 14, 4.4]],
    [[26.6, 7, 4.6], [26, 16, 3.4], [26.2, 24.5, 3.6]],
    [[26.2, 24.5, 3.6], [26.4, 29.6, 3.8], [32, 29.8, 3.8]],
    [[32, 29.8, 3.8], [38, 30, 3.8], [43.6, 28.8, 4.8]],
  ],
  [ // 八
    [[23.6, 13, 4.8], [21.5, 24, 4.4], [10, 30.4, 0.8]],
    [[31.6, 8.4, 3], [35, 21, 3.2], [44.4, 27.6, 5.6]],
    [[44.4, 27.6, 5.6], [47, 29.2, 3.6], [51.6, 29.6, 0.8]],
  ],
  [ // 九
    [[26, 6.6, 4.4], [25.5, 24, 4.2], [11, 31.4, 0.8]],
    [[13.5, 16, 3.4], [25, 14.4, 2.4], [36, 12.6, 3.2]],
    [[36.2, 12.8, 4.2], [33.8, 20, 3], [34, 26, 3.4]],
    [[34, 26, 3.4], [34.4, 30.2, 3.6], [40, 30.2, 3.6]],
    [[40, 30.2, 3.6], [45, 30.4, 3.6], [48.4, 29, 4]],
    [[48.5, 29, 3.8], [49, 26, 2.4], [48.8, 22, 0.7]],
  ],
];

/** The faces of 1万 to 9万. */
export const CHARACTER_FACES: readonly Mark[][] = NUMERALS.map((numeral) => [
  ...written(BLUE, numeral),
  ...TEN_THOUSAND,
]);

// biome-ignore format: one line is one stroke
/** 红中, the wildcard. */
export const WILDCARD_FACE: readonly Mark[] = written(RED, [
  [[11.5, 26, 6.4], [13.4, 35, 5.2], [15.8, 46.5, 4]],
  [[12.5, 27, 4.2], [30, 24.4, 3.4], [47.5, 23.6, 4.8]],
  [[48, 24, 7.4], [46.6, 33, 5.6], [43.4, 42.5, 4.2]],
  across(16.5, 45, 42.6, 4.4),
  [[27.6, 8.4, 3.4], [29.8, 9, 6.4], [30.2, 11.6, 6.8]],
  [[30.2, 11.6, 6.8], [29.8, 32, 5.8], [30, 52, 5.4]],
  [[30, 52, 5.4], [30, 65, 4.8], [29.6, 74.5, 0.8]],
]);
