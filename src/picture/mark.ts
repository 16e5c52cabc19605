/** One filled or stroked path. All artwork is lists of these, so it needs no font and no markup. */
export interface Mark {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly "stroke-width"?: number;
  readonly "stroke-linecap"?: "butt";
}

export type Point = readonly [x: number, y: number];

export const BLUE = "#1c3b7a";
export const GREEN = "#14733f";
export const RED = "#c0241f";
export const IVORY = "#fffdf6";

export function solid(color: string, d: string): Mark {
  return { d, fill: color };
}

export function line(color: string, width: number, d: string): Mark {
  return { d, fill: "none", stroke: color, "stroke-width": rounded(width) };
}

/** A template tag for path data: it keeps computed coordinates short. */
export function path(text: TemplateStringsArray, ...values: (number | Point)[]): string {
  return String.raw(text, ...values.map((value) => [value].flat().map(rounded).join(" ")));
}

export function circle([x, y]: Point, radius: number): string {
  // Rounded first: an arc whose ends are not exactly a diameter apart comes out oval.
  const r = rounded(radius);
  return path`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** The point `distance` to one side of `point`, for someone walking from `from` to `to`. */
export function beside(point: Point, distance: number, from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const scale = distance / Math.hypot(dx, dy);
  return [point[0] + dy * scale, point[1] - dx * scale];
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Every crossing of the given columns and rows. */
export function grid(columns: number[], rows: number[]): Point[] {
  return rows.flatMap((y) => columns.map((x): Point => [x, y]));
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
