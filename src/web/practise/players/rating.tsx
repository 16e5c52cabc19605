import type { JSX } from "preact";
import type { ProfileQuery, PublicPlayerFragment } from "../../generated/operations.js";
import { useWords } from "../../language/words.js";
import { usePlayerWords } from "./words.js";

export function RatingValue({ rating }: Pick<PublicPlayerFragment, "rating">): JSX.Element {
  const words = usePlayerWords();
  return (
    <span class="rating">
      {Math.round(rating.value)}
      {rating.provisional && <abbr title={words.provisional}>?</abbr>}
    </span>
  );
}

export function RatingChange({ change }: { change: number }): JSX.Element {
  const words = usePlayerWords();
  return (
    <strong class={change < 0 ? "chip rating-change bad" : "chip rating-change good"}>
      <span class="spoken">{words.rating} </span>
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </strong>
  );
}

type History = NonNullable<NonNullable<ProfileQuery["me"]>["ratingHistory"]>;

/** The axis is rounded outwards to this, so that its ends and its middle are round numbers. */
const AXIS_STEP = 100;

/** Answers are evenly spaced: on a time axis, each sitting would be a vertical line. */
export function RatingChart({ history }: { history: History }): JSX.Element {
  const words = usePlayerWords();
  const { language } = useWords();
  const values = history.map(({ value }) => Math.round(value));
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || first === last) return <p class="quiet">{words.chartLater}</p>;

  const bottom = Math.floor(Math.min(...values) / AXIS_STEP) * AXIS_STEP;
  const top = Math.floor(Math.max(...values) / AXIS_STEP + 1) * AXIS_STEP;
  const width = values.length - 1;
  const height = top - bottom;
  const line = values.map((value, place) => `${place},${top - value}`).join(" ");
  const sameDay = Date.parse(last.createdAt) - Date.parse(first.createdAt) < 86_400_000;
  const when = new Intl.DateTimeFormat(language, {
    [sameDay ? "timeStyle" : "dateStyle"]: "short",
  });

  return (
    <figure
      class="chart"
      role="img"
      aria-label={words.chart(Math.round(first.value), Math.round(last.value), values.length)}
    >
      <div class="values">
        {[top, top - height / 2, bottom].map((value) => (
          <span key={value}>{value}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 0H${width}M0 ${height / 2}H${width}M0 ${height}H${width}`} />
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <div class="row spread">
        <span>{when.format(new Date(first.createdAt))}</span>
        <span>{when.format(new Date(last.createdAt))}</span>
      </div>
    </figure>
  );
}
