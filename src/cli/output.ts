// What the commands print with: streams, tables, counts and a progress bar.

export interface ProgressLine {
  readonly isShown: boolean;
  /** `done` counts towards the total. `status` is shown beside the bar. */
  update(done: number, status: string): void;
  /** Prints lines on standard error, above the bar. */
  log(text: string): void;
  stop(): void;
}

const WITHOUT_BAR: ProgressLine = {
  isShown: false,
  update: () => {},
  log: (text) => void process.stderr.write(text),
  stop: () => {},
};

/** A bar on standard error if that is a terminal. Without a total, only the status is shown. */
export async function startProgress(
  total: number | undefined,
  { hidden = false } = {},
): Promise<ProgressLine> {
  const { stderr: stream } = process;
  if (hidden || !stream.isTTY || process.env.TERM === "dumb") return WITHOUT_BAR;
  const { MultiBar, Presets } = await import("cli-progress");
  const format = total ? "{bar} {percentage}%  {status}" : "{status}";
  // With `linewrap`, the library cuts the line rather than change a mode that Ctrl-C would leave on.
  const options = { stream, format, barsize: 24, linewrap: true, clearOnComplete: true };
  const bars = new MultiBar({ ...options, forceRedraw: true }, Presets.shades_classic);
  const bar = bars.create(total || 1, 0, { status: "" });
  return {
    isShown: true,
    update: (done, status) => bar.update(done, { status }),
    log: (text) => {
      if (text === "") return;
      bars.log(text);
      bars.update();
    },
    stop: () => bars.stop(),
  };
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function countPuzzles(count: number): string {
  return countOf(count, "puzzle");
}

/** Counts by a record's type, as in `2 collections, 1 daily pick`. */
export function countRecords(counts: ReadonlyMap<string, number>): string {
  const nounOf = (type: string): string => type.replace(/[A-Z]/g, " $&").toLowerCase();
  return [...counts].map(([type, count]) => countOf(count, nounOf(type))).join(", ");
}

/** Waits for a slow reader, so that memory stays flat. False if the stream takes no more. */
export async function write(stream: NodeJS.WritableStream, text: string): Promise<boolean> {
  return text === "" || new Promise((resolve) => stream.write(text, (error) => resolve(!error)));
}

/** Lines up rows of ASCII cells, two spaces apart. */
export function alignColumns(rows: readonly (readonly (string | number)[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => `${row[column]}`.length));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows
    .map((row) => row.map((cell, column) => `${cell}`.padEnd(widths[column] ?? 0)))
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}
