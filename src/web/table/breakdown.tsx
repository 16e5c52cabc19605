import type { JSX } from "preact";
import type { BreakdownFragment } from "../generated/operations.js";
import { useTableWords } from "./words.js";

/** Less than this does not show in figures with one decimal. */
export const NOTICEABLE_POINTS = 0.05;

/** Such as "+2.3" or "-0.4". */
export const formatPoints = new Intl.NumberFormat("en", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
}).format;

interface Props {
  breakdown: BreakdownFragment;
  /** Another move's. The sentence then says where this move gains and loses beside that one. */
  against?: BreakdownFragment;
}

/** Where a move's points come from, in one sentence, with the largest part first. */
export function Breakdown({ breakdown, against }: Props): JSX.Element | null {
  const words = useTableWords();
  const parts = (Object.keys(words.breakdown) as (keyof BreakdownFragment)[])
    .map((part) => ({ part, points: breakdown[part] - (against?.[part] ?? 0) }))
    .filter(({ points }) => Math.abs(points) >= NOTICEABLE_POINTS)
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points))
    .map(({ part, points }) => `${words.breakdown[part]}\u00a0${formatPoints(points)}`);
  if (parts.length === 0) return null;
  return <p class="quiet hint breakdown">{(against ? words.difference : words.madeOf)(parts)}</p>;
}
