// What an import has to say, as codes and data, so that a program can word it in another language.

import { CodedError } from "../mahjong/errors.js";

/** Each with what it means, in terms of its `Facts`. */
export const IMPORT_CODES = {
  // These refuse a whole file.
  TOO_LARGE: "The file is too large for a request. Use the command.",
  WHOLE_ARCHIVE: "The file holds a whole archive, which only the command restores.",
  WORKBOOK_TOO_LARGE: "The workbook unpacks to too many bytes, or spans too many cells.",
  OLD_WORKBOOK: "The file is an .xls workbook, or another document of that age.",
  ENCRYPTED_WORKBOOK: "The workbook has a password.",
  DAMAGED_WORKBOOK: "The workbook is damaged or cut short.",
  NO_SUCH_SHEET: "No sheet has the name that was given.",
  OTHER_FORMAT: "The file is neither an .xlsx workbook nor text that can be read.",
  DAMAGED_TEXT: "The text is damaged, or is in another encoding.",
  NO_HEADER: "The file has several columns, but no header names that of the hands.",
  REPEATED_COLUMN: "`column` is named twice.",

  // These reject a row.
  INVALID: "Saving would refuse the puzzle, for the reason in `error`.",
  BAD_CELL: "`column` cannot hold `value`.",
  CELL_ERROR: "`column` holds an error such as #N/A, or a formula that was never worked out.",
  NO_HAND: "The row has no hand.",
  TILE_TOO_MANY: "The hand has `count` tiles, but nothing says that it asks for a discard.",
  NO_VOID_SUIT: "The puzzle needs a void suit.",
  NOT_FOR_A_MOVE: "A move puzzle needs Chengdu rules, and a whole hand without wildcards.",
  WRONG_WAITS: "`column` says `value`, but the hand waits on `values`.",
  ILLEGAL_ANSWER: "The answer, `value`, is not among the legal moves, which are `values`.",
  ID_TAKEN: "The id belongs to another puzzle or to another row.",
  TOO_MANY_CELLS: "The row has more cells than the header.",
  OPEN_QUOTE: "A quotation mark is not closed in this row.",
  ROW_TOO_LONG: "The row is far too long.",
  BAD_JSON: "The row is no JSON object.",

  // These leave something out, or only warn.
  COLLECTION_FULL: "`count` puzzles are saved, but do not fit into the collection `value`.",
  OTHER_ORDER: "The collection `value` is in another order, which only `update` changes.",
  SHEET_LEFT_OUT: "The sheet `value` was not read.",
  HIDDEN_SHEET: "The sheet `value` is hidden, and was not read.",
  UNKNOWN_COLUMN: "The heading or key `value` is not known, and is left out.",
  NO_HEADING: "Column number `count` has no heading, and is left out.",
  TITLE_SKIPPED: "`value` is taken for the file's title or count.",
  DATE_CELL: "`column` holds a date, which is read as `value`.",
  TABLE_LEFT_OUT: "The puzzle is no move puzzle, so the columns `values` are left out.",
  ENCODING_GUESSED: "The encoding was guessed, so the text may be misread.",
  CUT_SHORT: "The file may be cut short.",
  STORED_DIFFERS: "The stored puzzle differs in the columns `values`, which only `update` changes.",
  REPEATED_PUZZLE: "Row `count` has the same puzzle, so the columns `values` are left out.",
  OTHER_RULES: "The same tiles are stored under other rules, or with another void suit.",
  ANSWER_DIFFERS: "The answer is kept, but ours would be the moves `values`.",
  BETTER_MOVE: "The move in `values` is worth more than any discard.",
  THREE_SUITS: "The hand holds three suits. So do `count` later rows.",
  HOLDS_VOID_SUIT: "The hand holds its void suit. So do `count` later rows.",
  FIFTH_COPY: "Only a fifth copy of `values` would win. `count` later rows are like it.",
  SEVEN_PAIRS_IGNORED: "The rules do not allow its seven pairs. `count` later rows are like it.",
} as const;

export type ImportCode = keyof typeof IMPORT_CODES;

/** What a message is about. */
export interface Facts {
  /** A column's English name, or `answer` for either column of answers. */
  readonly column?: string;
  /** The start of a text from the file. */
  readonly value?: string;
  readonly values?: readonly string[];
  readonly count?: number;
}

/** A mistake in a file or in one of its rows. */
export class ImportError extends CodedError {
  declare readonly reason: ImportCode;

  constructor(
    reason: ImportCode,
    message: string,
    readonly facts: Facts = {},
  ) {
    super("BAD_USER_INPUT", message, { reason, field: facts.column });
  }
}
