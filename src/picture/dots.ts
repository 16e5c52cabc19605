import {
  BLUE,
  circle,
  GREEN,
  grid,
  IVORY,
  line,
  type Mark,
  type Point,
  RED,
  solid,
} from "./mark.js";

const CENTRE: Point = [30, 40];

function rings(color: string, radius: number, centres: Point[]): Mark[] {
  const circles = (share: number): string =>
    centres.map((centre) => circle(centre, radius * share)).join("");
  return [
    solid(color, circles(1)),
    line(IVORY, radius * 0.17, circles(0.64)),
    solid(IVORY, circles(0.17)),
  ];
}

/** 1筒 is one large rosette. */
function rosette(): Mark[] {
  const around = (count: number, distance: number, radius: number): string =>
    Array.from({ length: count }, (_, index) => {
      const angle = (2 * Math.PI * index) / count;
      const [x, y] = CENTRE;
      return circle([x + distance * Math.sin(angle), y - distance * Math.cos(angle)], radius);
    }).join("");
  return [
    line(BLUE, 2.2, circle(CENTRE, 23)),
    solid(GREEN, circle(CENTRE, 20.4)),
    solid(IVORY, around(14, 16.4, 2.2) + circle(CENTRE, 12.4)),
    ...rings(RED, 10.6, [CENTRE]),
  ];
}

// biome-ignore format: one line is one colour of one face
/** The faces of 1筒 to 9筒. */
export const DOT_FACES: readonly Mark[][] = [
  rosette(),
  [
    ...rings(GREEN, 14, [[30, 23]]),
    ...rings(BLUE, 14, [[30, 57]]),
  ],
  [
    ...rings(BLUE, 11, [[16.5, 19]]),
    ...rings(RED, 11, [CENTRE]),
    ...rings(GREEN, 11, [[43.5, 61]]),
  ],
  [
    ...rings(BLUE, 11, [[17, 23], [43, 57]]),
    ...rings(GREEN, 11, [[43, 23], [17, 57]]),
  ],
  [
    ...rings(BLUE, 10.2, [[16, 19], [44, 61]]),
    ...rings(GREEN, 10.2, [[44, 19], [16, 61]]),
    ...rings(RED, 10.2, [CENTRE]),
  ],
  [
    ...rings(GREEN, 9.4, grid([19, 41], [16])),
    ...rings(RED, 9.4, grid([19, 41], [44, 64.5])),
  ],
  [
    ...rings(GREEN, 8, [[13.5, 13.5], [30, 20.5], [46.5, 27.5]]),
    ...rings(RED, 8.4, grid([20, 40], [48, 66])),
  ],
  rings(BLUE, 8.2, grid([20, 40], [13.6, 31.2, 48.8, 66.4])),
  [
    ...rings(BLUE, 8, grid([13, 30, 47], [17])),
    ...rings(RED, 8, grid([13, 30, 47], [40])),
    ...rings(GREEN, 8, grid([13, 30, 47], [63])),
  ],
];
