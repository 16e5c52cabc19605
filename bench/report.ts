export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  /** Undefined for a figure that is only reported. */
  readonly met: boolean | undefined;
}

export function percentile(numbers: readonly number[], share: number): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[Math.floor(share * (sorted.length - 1))] ?? Number.NaN;
}

export function median(numbers: readonly number[]): number {
  return percentile(numbers, 0.5);
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** About three digits. */
export function figure(number: number): string {
  return number.toLocaleString("en", {
    maximumFractionDigits: number < 10 ? 2 : number < 100 ? 1 : 0,
  });
}

export function atLeast(work: string, ratio: number, wanted: number, detail: string): Row {
  return {
    work,
    measured: `${figure(ratio)} times: ${detail}`,
    target: `${wanted} times`,
    met: ratio >= wanted,
  };
}

export function atMost(work: string, ratio: number, allowed: number, detail: string): Row {
  return {
    work,
    measured: `${figure(ratio)} times: ${detail}`,
    target: `at most ${allowed} times`,
    met: ratio <= allowed,
  };
}

export function under(work: string, value: number, limit: number, unit: string): Row {
  return {
    work,
    measured: `${figure(value)} ${unit}`,
    target: `under ${figure(limit)} ${unit}`,
    met: value < limit,
  };
}

export function reported(work: string, measured: string): Row {
  return { work, measured, target: "", met: undefined };
}

export function toMarkdown(rows: readonly Row[]): string {
  const verdict = ({ met }: Row): string => (met === undefined ? "" : met ? "yes" : "**no**");
  const lines = rows.map(
    (row) => `| ${row.work} | ${row.measured} | ${row.target} | ${verdict(row)} |`,
  );
  return ["| Work | Measured | Target | Met |", "|---|---|---|---|", ...lines].join("\n");
}
