// Importing a file through a request.

import { badField, badInput } from "../mahjong/errors.js";
import { IMPORT_CODES, type ImportCode } from "../transfer/codes.js";
import { encodingNamed } from "../transfer/encoding.js";
import type { Report, RowReport } from "../transfer/request.js";
import { MAX_MESSAGES, MAX_ROWS } from "../transfer/request-limits.js";
import { type RowProblem, rowNumberOf } from "../transfer/row.js";
import { builder } from "./builder.js";
import { asCoded, InputErrorType } from "./errors.js";
import { kindField } from "./puzzle.js";
import { RulesType } from "./tiles.js";
import { COST } from "./traits.js";

const flag = (description: string) =>
  ({ required: true, defaultValue: false, description }) as const;

const ImportInput = builder.inputType("ImportPuzzlesInput", {
  description: "A file of puzzles, and the options of the command `import`.",
  fields: (t) => ({
    text: t.string({
      description: "Pasted text, such as cells with tabs between them. Give this or `file`.",
    }),
    file: t.string({
      description: "A file's bytes in Base64: xlsx, CSV, TSV, JSON or a list of hands.",
    }),
    dryRun: t.boolean(flag("Report what would happen, and change nothing.")),
    rules: t.field({
      type: RulesType,
      description: "For the rows that name none. By default `BASIC`.",
    }),
    kind: t.field({ type: kindField.type, description: "For the rows that name none." }),
    collection: t.string({ description: "A collection's title, for the rows that name none." }),
    tags: t.stringList({ description: "They are added to each row's own." }),
    update: t.boolean(flag("Apply the rows to the stored puzzles, by id or else by hand.")),
    keepAttempts: t.boolean(
      flag(
        "If an update changes only the answer, mark the attempts again instead of dropping them.",
      ),
    ),
    short: t.boolean(flag("Read a part of a hand even without its dots.")),
    encoding: t.string({
      description: "That of `file`, such as `gbk`. By default it is detected.",
    }),
    sheet: t.string({
      description: "A workbook's sheet. By default the first that holds puzzles and is not hidden.",
    }),
  }),
});

const CodeType = builder.enumType("ImportCode", {
  description:
    "What an import's message says. When a whole file is refused, it is the error's `reason`. More may be added.",
  values: Object.fromEntries(
    Object.entries(IMPORT_CODES).map(([code, description]) => [
      code,
      { value: code as ImportCode, description },
    ]),
  ),
});

const MessageType = builder.objectRef<RowProblem>("ImportMessage").implement({
  description:
    "Something about a row or about the file. Its code says which of the other fields it uses.",
  fields: (t) => ({
    row: t.int({
      nullable: true,
      description: "As a spreadsheet numbers it. Null if it is about no one row.",
      resolve: (problem) => rowNumberOf(problem) || null,
    }),
    isError: t.boolean({
      description: "False for a warning, which stops nothing.",
      resolve: ({ kind }) => kind !== "warning",
    }),
    message: t.exposeString("message", { description: "In English, as the command prints it." }),
    code: t.expose("code", { type: CodeType, description: "For wording it in another language." }),
    column: t.exposeString("column", {
      nullable: true,
      description: "A column's English name, or `answer`.",
    }),
    value: t.exposeString("value", {
      nullable: true,
      description: "The start of a text from the file.",
    }),
    values: t.stringList({
      description: "Tiles, moves or columns.",
      resolve: ({ values = [] }) => values,
    }),
    count: t.exposeInt("count", {
      nullable: true,
      description: "A number of tiles or rows, or a place.",
    }),
    error: t.field({
      type: InputErrorType,
      nullable: true,
      description: "Why the puzzle is `INVALID`.",
      resolve: ({ error }) => asCoded(error),
    }),
  }),
});

const OutcomeType = builder.enumType("ImportOutcome", {
  description: "What becomes of a row.",
  values: {
    CREATED: { description: "It makes a new puzzle." },
    UPDATED: { description: "It changes a stored puzzle." },
    ALREADY_THERE: { description: "The archive or an earlier row has its puzzle." },
    REJECTED: { description: "It is not saved, and a message says why." },
  },
});

const RowType = builder.objectRef<RowReport>("ImportRow").implement({
  description: "One row of an imported file.",
  fields: (t) => ({
    row: t.exposeInt("row", { description: "As a spreadsheet numbers it." }),
    hand: t.exposeString("hand", {
      nullable: true,
      description: "As it was written, up to 100 characters.",
    }),
    title: t.exposeString("title", { nullable: true, description: "Up to 100 characters of it." }),
    outcome: t.expose("outcome", { type: OutcomeType, description: "What becomes of it." }),
    kind: t.expose("kind", {
      type: kindField.type,
      nullable: true,
      description: "That of a new puzzle.",
    }),
    changedColumns: t.exposeStringList("changedColumns", {
      description: "What an update changes.",
    }),
    dropsAttempts: t.exposeBoolean("dropsAttempts", {
      description: "Whether an update drops the puzzle's attempts.",
    }),
  }),
});

const CollectionType = builder
  .objectRef<Report["collections"][number]>("ImportCollection")
  .implement({
    description: "A collection that an imported file names.",
    fields: (t) => ({
      id: t.exposeID("id", { nullable: true, description: "Null for a new one in a dry run." }),
      title: t.exposeString("title", { description: "Its title." }),
      isNew: t.boolean({ description: "Whether the import makes it.", resolve: ({ old }) => !old }),
      added: t.exposeInt("added", { description: "How many puzzles join it." }),
      isReordered: t.exposeBoolean("isReordered", {
        description: "Whether its puzzles change places.",
      }),
    }),
  });

const countOf = (outcome: RowReport["outcome"], description: string) => ({
  description,
  resolve: ({ rows }: Report) => rows.filter((row) => row.outcome === outcome).length,
});

const PayloadType = builder.objectRef<Report>("ImportPuzzlesPayload").implement({
  description: "What an import did or, in a dry run, would do.",
  fields: (t) => ({
    created: t.int(countOf("CREATED", "How many rows make new puzzles.")),
    updated: t.int(countOf("UPDATED", "How many change stored ones.")),
    alreadyThere: t.int(countOf("ALREADY_THERE", "How many change nothing.")),
    rejected: t.int(countOf("REJECTED", "How many are not saved.")),
    rows: t.expose("rows", {
      type: [RowType],
      description: "Every row, in order.",
      extensions: { size: MAX_ROWS },
    }),
    messages: t.expose("messages", {
      type: [MessageType],
      description:
        "Up to 1,000, in the file's order. If there are more, warnings are left out first.",
      extensions: { size: MAX_MESSAGES },
    }),
    messageCount: t.exposeInt("messageCount", { description: "With those that are left out." }),
    collections: t.expose("collections", {
      type: [CollectionType],
      description: "Those that the rows name.",
      extensions: { size: MAX_ROWS },
    }),
    sheet: t.exposeString("sheet", {
      nullable: true,
      description: "The sheet of a workbook that was read.",
    }),
    sheets: t.stringList({
      description: "All of a workbook's sheets that are not empty.",
      resolve: ({ sheets = [] }) => sheets,
    }),
  }),
});

function contentOf(text?: string, file?: string): string | Uint8Array {
  if (text !== undefined && file === undefined) return text;
  if (text !== undefined || file === undefined) throw badInput("Give either text or file.");
  if (/[^\w+/=\s-]/.test(file)) throw badField("file", "must be Base64, with no data: prefix.");
  return Buffer.from(file, "base64");
}

type WithoutNulls<Input> = { [Key in keyof Input]: Exclude<Input[Key], null> };

function withoutNulls<Input extends object>(input: Input): WithoutNulls<Input> {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== null),
  ) as WithoutNulls<Input>;
}

builder.mutationField("importPuzzles", (t) =>
  t.field({
    type: PayloadType,
    description:
      "Import a file as the command does. A bad row fails only itself, and sending a file again is safe. A file of over 5,000 rows or 500 discards and moves, one that does not fit into a request, and a whole archive need the command.",
    args: { input: t.arg({ type: ImportInput, required: true, description: "The file." }) },
    extensions: { cost: COST.generate },
    resolve: async (_, { input }, { db, engine }) => {
      const { text, file, encoding: name, sheet, ...options } = withoutNulls(input);
      const encoding = name && encodingNamed(name);
      if (name && !encoding)
        throw badField("encoding", "must be a name such as utf-8, gbk or big5.");
      const source = { content: contentOf(text, file), encoding: encoding || undefined, sheet };
      // Few servers ever import, so the importer is not loaded at the start.
      const { importFile } = await import("../transfer/request.js");
      return importFile(db, source, { ...options, advise: engine.advise });
    },
  }),
);
