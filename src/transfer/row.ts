// What every format is read into: rows of named columns, and the problems met on the way.
import { CodedError, MahjongError } from "../mahjong/errors.js";
import { type Facts, type ImportCode, ImportError } from "./codes.js";
import { type Line, MAX_LINE_LENGTH } from "./lines.js";

/** In the order of an export. Files outlive releases, so only ever append. */
export const COLUMNS = [
  "id",
  "rules",
  "hand",
  "waits",
  "title",
  "note",
  "tags",
  "difficulty",
  "themes",
  "submittedHand",
  "createdAt",
  "attemptCount",
  "solvedCount",
  "kind",
  "voidSuit",
  "bestDiscards",
  "collection",
  "table",
  "bestMoves",
] as const;
export type ExportedColumn = (typeof COLUMNS)[number];

/** The other players, in order of play. Each one's columns begin with one of their names. */
export const SEATS = ["next", "opposite", "previous"] as const;
export const SEAT_NAMES = {
  next: ["next", "right", "下家"],
  opposite: ["opposite", "across", "对家", "對家"],
  previous: ["previous", "left", "上家"],
};
const SEAT_PARTS = {
  VoidSuit: ["voidsuit", "void", "定缺", "缺门", "缺門", "缺"],
  Melds: ["melds", "副露", "碰杠", "碰槓"],
  Discards: ["discards", "弃牌", "棄牌", "舍牌", "捨牌", "牌河"],
  HasWon: ["haswon", "won", "已胡", "已和"],
};
const SEAT_COLUMNS = SEATS.flatMap((seat) =>
  (Object.keys(SEAT_PARTS) as (keyof typeof SEAT_PARTS)[]).map((part) => ({
    column: `${seat}${part}` as const,
    names: SEAT_NAMES[seat].flatMap((start) => SEAT_PARTS[part].map((end) => start + end)),
  })),
);

/** The table of a move puzzle. An export has all of it in the first. */
export const TABLE_COLUMNS = [
  "table",
  "seen",
  "wall",
  "offered",
  "offeredBy",
  "ownDiscards",
  "phase",
  "scoring",
  ...SEAT_COLUMNS.map(({ column }) => column),
] as const;

/** An export has the drawn tile in its hand. */
export type Column = ExportedColumn | "draw" | (typeof TABLE_COLUMNS)[number];

const OTHER_NAMES: Partial<Record<Column, readonly string[]>> = {
  rules: ["rule", "规则", "規則"],
  hand: ["hands", "手牌"],
  waits: ["wait", "听牌", "聽牌"],
  title: ["标题", "標題"],
  note: ["notes", "备注", "備註", "備注", "解析", "explanation", "comment", "comments"],
  tags: ["tag", "标签", "標籤", "標簽"],
  difficulty: ["难度", "難度"],
  themes: ["theme", "主题", "主題"],
  kind: ["题型", "題型", "类型", "類型"],
  voidSuit: ["void", "定缺", "缺门", "缺門"],
  bestDiscards: ["bestdiscard", "answer", "answers", "答案"],
  collection: ["lesson", "课", "課", "课程", "課程", "题集", "題集"],
  draw: ["drawn", "drawntile", "摸", "摸牌", "摸到"],
  bestMoves: ["bestmove", "move", "moves"],
  seen: ["seentiles", "已见", "已見", "已见牌", "已見牌", "已出", "牌池", "牌河", "桌面"],
  wall: [
    "tilesleft",
    "剩余",
    "剩餘",
    "剩余张数",
    "剩餘張數",
    "剩余牌数",
    "剩餘牌數",
    "牌墙",
    "牌牆",
  ],
  offered: ["offeredtile", "别家打出", "別家打出", "他家打出", "别人打出", "別人打出"],
  offeredBy: ["谁打出", "誰打出", "出牌人", "打出者"],
  ownDiscards: ["mydiscards", "自家弃牌", "自家棄牌", "我的弃牌", "我的棄牌", "自家牌河"],
  phase: ["阶段", "階段"],
  scoring: ["计分", "計分"],
  ...Object.fromEntries(SEAT_COLUMNS.map(({ column, names }) => [column, names])),
};

const MAX_NAME_LENGTH = 500;

const BY_NAME = new Map(
  [...COLUMNS, ...TABLE_COLUMNS, "draw" as const].flatMap((column) =>
    [column, foldName(column), ...(OTHER_NAMES[column] ?? [])].map((name) => [name, column]),
  ),
);

/** The column that a heading or a JSON key names, however it is cased, spaced or annotated. */
export function columnNamed(name: string): Column | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(foldName(name).replace(/\([^()]*\)$/, ""));
}

export function foldName(name: string): string {
  return foldWidth(name)
    .toLowerCase()
    .replace(/[\s\p{Cf}_*:'"-]/gu, "");
}

/** For names and numbers. A longer text is neither, and its accents could take quadratic time to sort. */
export function foldWidth(text: string): string {
  return text.length > MAX_NAME_LENGTH ? text : text.normalize("NFKC");
}

/** Text from a table or a list, and any JSON value from JSON Lines. */
export type Fields = Partial<Record<Column, unknown>>;

/** A file may have both a note and an explanation. Any other column may come only once. */
export function joinNotes(first: unknown, second: unknown): unknown {
  const isTexts = typeof first === "string" && typeof second === "string";
  return isTexts && first && second ? `${first}\n${second}` : first || second;
}

export interface Place {
  /** Where the row starts. The file's first line is 1, and a workbook's rows have `NO_LINE`. */
  readonly line: number;
  /** Its row in a JSON array, or in a spreadsheet where that differs from its line. The first is 1. */
  readonly item?: number;
}

export interface Row extends Place {
  readonly fields: Fields;
  /** For a table's last row, if no line end follows it: whether it has fewer cells than the header. */
  readonly ending?: "missingCells" | "missingLineEnd";
}

export function describePlace({ line, item }: Place): string {
  return [line && `line ${line}`, item && `row ${item}`].filter(Boolean).join(", ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The number that a spreadsheet shows beside the row. */
export function rowNumberOf({ line, item }: Place): number {
  return item ?? line;
}

export interface RowProblem extends Place, Facts {
  /** A rejected row is not saved. An error is any other part left undone. A warning stops nothing. */
  readonly kind: "rejection" | "error" | "warning";
  readonly code: ImportCode;
  readonly message: string;
  /** For the code `INVALID`. */
  readonly error?: CodedError;
}

/** What a reader finds in a file. */
export type Entry = Row | RowProblem;
/** A file's text, or its rows if they have been read already. */
export type Source = AsyncIterable<string> | Entry[];

/** Takes a file's lines block by block. It may hold some back until the last block. */
export type RowReader = (lines: readonly Line[], isLast: boolean) => Iterable<Entry>;

function problemOf(kind: RowProblem["kind"]) {
  return (place: Place | number, code: ImportCode, message: string, facts?: Facts): RowProblem => {
    const { line, item } = typeof place === "number" ? { line: place, item: undefined } : place;
    return { line, item, kind, code, message, ...facts };
  };
}

export const rejection = problemOf("rejection");
export const failure = problemOf("error");
export const warning = problemOf("warning");

/** For a problem with no one line, such as one with a whole collection. */
export const NO_LINE = 0;

/** Bad input rejects its row. Any other error is passed on. */
export function rejectionFor(place: Place, error: unknown): RowProblem {
  if (!(error instanceof CodedError) || error.code === "UNAVAILABLE") throw error;
  const message = printable(withShortHint(error));
  if (error instanceof ImportError) return rejection(place, error.reason, message, error.facts);
  return { ...rejection(place, "INVALID", message), error };
}

/** The sentence starts with the column's name: `badCell("wall", cell, "must be a number.")`. */
export function badCell(column: string, cell: unknown, problem: string): ImportError {
  const message = `${subjectOf(column)} ${problem}`;
  return new ImportError("BAD_CELL", message, { column, value: excerpt(textOf(cell)) });
}

export function subjectOf(column: string): string {
  return column === "answer" ? "The answer" : column;
}

/** A cell's text, with a list's items side by side. `String` would throw on some JSON. */
export function textOf(cell: unknown): string {
  const items = Array.isArray(cell) ? cell : [cell];
  return items.map((item) => (item && typeof item === "object" ? "?" : (item ?? ""))).join(" ");
}

/** The parser suggests adding dots to a part of a hand. On the command line, `--short` also works. */
export function withShortHint(error: Error): string {
  const isShort = error instanceof MahjongError && error.details.suggestion;
  return isShort ? `${error.message} With --short, the dots are not needed.` : error.message;
}

export function inFileOrder(a: Place, b: Place): number {
  return a.line - b.line || (a.item ?? 0) - (b.item ?? 0);
}

export function tooLong(line: number): RowProblem {
  const limit = `over ${MAX_LINE_LENGTH.toLocaleString("en")} characters long`;
  return rejection(
    line,
    "ROW_TOO_LONG",
    `The line is ${limit}. Put each puzzle on a line of its own.`,
  );
}

export function unknownColumn(place: Place | number, name: string): RowProblem {
  const message = `The column ${quote(name)} is not known, and is left out.`;
  return warning(place, "UNKNOWN_COLUMN", message, { value: excerpt(name) });
}

const MAX_QUOTED_LENGTH = 40;

/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Surrogate}\u2028-\u202e\u2066-\u2069]/gu;

/** The start of a value from a file, for a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  return `"${excerpt(String(value))}"`;
}

export function excerpt(text: string, length = MAX_QUOTED_LENGTH): string {
  const start = [...text.slice(0, 2 * length)].slice(0, length).join("");
  return `${printable(start)}${start.length < text.length ? "…" : ""}`;
}

/** Spells out whatever a terminal would obey rather than show. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
