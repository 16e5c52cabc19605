/** An import's messages, in the teacher's language and without the command's options. */
import { parseTile } from "../../mahjong/parse.js";
import { type Language, tileName } from "../../picture/names.js";
import type { FailureDetails } from "../api.js";
import type { ImportCode, ImportMessageFragment } from "../generated/operations.js";
import { explain } from "../language/failures.js";
import { translator } from "../language/language.js";
import { columnNamed } from "./columns.js";

type Message = Partial<ImportMessageFragment>;

/** Why a whole file is refused, or else why the request failed. */
export function explainRefusal(details: FailureDetails, language: Language): string {
  const code = details.reason === "BODY" ? "TOO_LARGE" : details.reason;
  const all: Partial<Record<string, string>> = sentences({ column: details.field }, language);
  return all[code ?? ""] ?? explain(details, language);
}

/** `moveName` words a move such as `kong 3W`. */
export function explainMessage(
  message: ImportMessageFragment,
  language: Language,
  moveName: (move: string) => string,
): string {
  if (message.error) return explainInvalid(message.error, language);
  const { code, values } = message;
  const isMoves = code === "ILLEGAL_ANSWER" || code === "ANSWER_DIFFERS" || code === "BETTER_MOVE";
  const isColumns = /^(TABLE_LEFT_OUT|STORED_DIFFERS|REPEATED_PUZZLE)$/.test(code);
  const nameOf = isMoves ? moveName : (tile: string) => tileName(parseTile(tile), language);
  const list = isColumns ? listColumns(values, language) : listOf(values.map(nameOf), language);
  return sentences(message, language, list)[code];
}

export function listColumns(columns: readonly string[], language: Language): string {
  return listOf(
    columns.map((column) => columnNamed(column, translator(language))[0]),
    language,
  );
}

function listOf(names: readonly string[], language: Language): string {
  return names.join(language === "en" ? ", " : "、");
}

function explainInvalid(error: NonNullable<Message["error"]>, language: Language): string {
  const t = translator(language);
  const details: FailureDetails = Object.fromEntries(
    Object.entries(error).filter(([, fact]) => fact !== null),
  );
  const { code, field = "hand", problem } = details;
  const [name, hint] = columnNamed(field, t);
  const inColumn = (sentence = ""): string =>
    t(`Under “${name}”: ${sentence}`, `“${name}”一列：${sentence}`);
  if (code === "INVALID_HAND") return inColumn(explain(details, language));
  if (code !== "BAD_USER_INPUT" || problem) return explain(details, language);
  if (field === "voidSuit" || field === "drawn") return inColumn(hint);
  if (field === "table")
    return t(
      "There is no move to choose here. Give 14 tiles, or 13 and an offered tile that can be claimed.",
      "这个局面没有可选的打法。请写 14 张手牌；或者写 13 张，并在“别家打出”里写一张能碰、杠或胡的牌。",
    );
  if (field === "hand")
    return t(
      "This hand is complete. To ask for a discard anyway, give the answer.",
      "这手牌已经胡了。要作为何切题，请写上答案。",
    );
  return explain(details, language);
}

/** `list` is the message's `values`, in words. */
function sentences(
  { column, value, count }: Message,
  language: Language,
  list = "",
): Record<ImportCode, string> {
  const t = translator(language);
  const [name, hint = ""] = columnNamed(column ?? "", t);
  const saveAgain = t("Save it as xlsx or CSV.", "请另存为 xlsx 或 CSV。");
  const command = "chengdu-mahjong import";
  const update = t(
    "To apply the file, tick “Update puzzles that are there already”.",
    "要按文件修改，请勾选“更新题库里已有的题目”。",
  );
  const others = count
    ? t(` Later rows that are like it: ${count}.`, `后面还有 ${count} 行也是这样。`)
    : "";
  return {
    TOO_LARGE: t(
      `This is too large for the page, which takes 750 KB and 5,000 rows, of which 500 may be discards or moves. Split it, or use the command “${command}”.`,
      `内容太大，网页一次最多导入 750 KB、5000 行，其中何切题和实战题最多 500 道。请分成几份，或者使用命令“${command}”。`,
    ),
    WHOLE_ARCHIVE: t(
      `This file holds a whole archive, with its players. Restore it with the command “${command}”.`,
      `这是整个题库的备份，含学员记录。请用命令“${command}”恢复。`,
    ),
    WORKBOOK_TOO_LARGE: t(
      "The workbook is too large once unpacked, or has a cell very far from the others. Copy the puzzles into a new one.",
      "工作簿解压后太大，或者有单元格离表格太远。请把题目复制到新的工作簿里。",
    ),
    OLD_WORKBOOK: t(
      `The file is in an old format such as xls. ${saveAgain}`,
      `文件是 xls、et 之类的旧格式。${saveAgain}`,
    ),
    ENCRYPTED_WORKBOOK: t(
      "The workbook has a password. Save it without one.",
      "工作簿设了密码，请去掉密码后另存。",
    ),
    DAMAGED_WORKBOOK: t(
      "The workbook is damaged or cut short. Open it, and save it again.",
      "工作簿已损坏或不完整，请打开后重新保存。",
    ),
    NO_SUCH_SHEET: t("The workbook has no such sheet.", "工作簿里没有这个工作表。"),
    OTHER_FORMAT: t(
      `This kind of file cannot be read. ${saveAgain}`,
      `无法读取这种文件。${saveAgain}`,
    ),
    DAMAGED_TEXT: t(
      "The file's text is damaged or in an unknown encoding. Save it as xlsx.",
      "文件的文字已损坏或编码不明，请另存为 xlsx。",
    ),
    NO_HEADER: t(
      "No column is headed “hand”. Put a row of headings above the puzzles, as in the template.",
      "找不到“手牌”这一列。请照模板在题目上方加一行表头；粘贴时要连表头一起复制。",
    ),
    REPEATED_COLUMN: t(
      `Two columns both mean “${name}”. Remove one.`,
      `有两列都表示“${name}”，请删去一列。`,
    ),

    INVALID: explain({ code: "BAD_USER_INPUT" }, language),
    BAD_CELL: t(
      `“${value}” does not fit under “${name}”. ${hint}`,
      `“${name}”一列不能写“${value}”。${hint}`,
    ),
    CELL_ERROR: t(
      `The cell under “${name}” holds an error such as #N/A, or a formula with no value.`,
      `“${name}”一列是 #N/A 之类的错误值，或者是没有算出结果的公式。`,
    ),
    NO_HAND: t("The row has no hand.", "这一行没有写手牌。"),
    TILE_TOO_MANY: t(
      `Read ${count} tiles, one too many for a puzzle about waits. To ask for a discard, give an answer or the kind “discard”.`,
      `读到 ${count} 张牌，作为听牌题多了一张。如果是何切题，请写上答案，或在“题型”里写“何切”。`,
    ),
    NO_VOID_SUIT: t(
      "The void suit cannot be told from this hand. Write T, D or W under “void suit”.",
      "从手牌看不出缺哪一门。请在“定缺”一列写条、筒或万。",
    ),
    NOT_FOR_A_MOVE: t(
      "A move puzzle needs Chengdu rules, and a whole hand without wildcards.",
      "实战题须用成都规则，手牌要写全，且不能带癞子。",
    ),
    WRONG_WAITS: t(
      `“${name}” says ${value}, but under these rules the hand ${list ? `waits on ${list}` : "is not ready"}.`,
      `“${name}”写的是“${value}”，但按所选规则，这手牌${list ? `听${list}` : "没有听牌"}。`,
    ),
    ILLEGAL_ANSWER: list
      ? t(
          `The answer “${value}” is not a legal move here. These are: ${list}.`,
          `答案“${value}”在这个局面下不可行。可选的有：${list}。`,
        )
      : t(
          `The answer “${value}” cannot be discarded. It must be in the hand, and the void suit goes first.`,
          `答案“${value}”打不出去：必须是手里的牌，而且要先打完定缺的花色。`,
        ),
    ID_TAKEN: t(
      "The id belongs to another puzzle. Clear it to make a new puzzle, or tick “Update puzzles that are there already” to correct that one.",
      "这个 id 属于另一道题。要新增题目，请清空 id；要更正那道题，请勾选“更新题库里已有的题目”。",
    ),
    TOO_MANY_CELLS: t(
      "The row has more cells than there are headings.",
      "这一行的单元格比表头多，请检查是否多了逗号或少了表头。",
    ),
    OPEN_QUOTE: t(
      "A quotation mark is not closed in this row.",
      "这一行的双引号没有配对，可能把后面的行也包了进去。",
    ),
    ROW_TOO_LONG: t(
      "The row is far too long. Give each puzzle its own.",
      "这一行太长，请每行只写一道题。",
    ),
    BAD_JSON: t("The row is not a valid JSON object.", "这一行不是有效的 JSON 对象。"),

    COLLECTION_FULL: t(
      `The collection “${value}” is full. From this row on, puzzles are saved but not added to it: ${count}.`,
      `题集“${value}”已满。从这一行起的 ${count} 道题会保存，但不会加入这个题集。`,
    ),
    OTHER_ORDER: t(
      `The collection “${value}” is in another order. ${update}`,
      `题集“${value}”的顺序与文件不同。${update}`,
    ),
    SHEET_LEFT_OUT: t(`The sheet “${value}” is left out.`, `工作表“${value}”没有读取。`),
    HIDDEN_SHEET: t(`The hidden sheet “${value}” is left out.`, `隐藏的工作表“${value}”没有读取。`),
    UNKNOWN_COLUMN: t(
      `The heading “${value}” is not known, so its column is left out.`,
      `不认识表头“${value}”，这一列不会导入。`,
    ),
    NO_HEADING: t(
      `Column ${count} has no heading, and is left out.`,
      `第 ${count} 列没有表头，不会导入。`,
    ),
    TITLE_SKIPPED: t(
      `“${value}” is taken for a title, and skipped.`,
      `“${value}”被当作标题跳过了。`,
    ),
    DATE_CELL: t(
      `The cell under “${name}” is a date, and is read as ${value}. If that is wrong, format it as text and type it again.`,
      `“${name}”一列是日期，读作 ${value}。如果不对，请把单元格设为文本后重新输入。`,
    ),
    TABLE_LEFT_OUT: t(
      `This is no move puzzle, so these are left out: ${list}.`,
      `这不是实战题，所以${list}不会导入。`,
    ),
    ENCODING_GUESSED: t(
      "The file's encoding was guessed. If the text below looks wrong, save the file as xlsx.",
      "文件的编码是推测的。如果下面出现乱码，请另存为 xlsx。",
    ),
    CUT_SHORT: t(
      "The file may be cut short here. Check that nothing is missing.",
      "文件可能到这里就中断了，请检查是否完整。",
    ),
    STORED_DIFFERS: t(
      `The stored puzzle differs in: ${list}. ${update}`,
      `题库里已有这道题，但${list}不同。${update}`,
    ),
    REPEATED_PUZZLE: t(
      `Row ${count} has the same puzzle, so what differs here is left out: ${list}.`,
      `与第 ${count} 行是同一道题，这一行不同的${list}不会导入。`,
    ),
    OTHER_RULES: t(
      "The same hand is stored under other rules or with another void suit, so this row makes a second puzzle.",
      "题库里有手牌相同、但规则或定缺不同的题，所以这一行会另存为一道新题。",
    ),
    ANSWER_DIFFERS: t(
      `Your answer is kept. Ours would be: ${list}.`,
      `以你的答案为准。程序的答案是：${list}。`,
    ),
    BETTER_MOVE: t(`This is worth more than any discard: ${list}.`, `${list}比打哪张都划算。`),
    THREE_SUITS:
      t(
        "The hand holds three suits, so it has no waits under these rules.",
        "这手牌三门齐全，按所选规则没有听牌。",
      ) + others,
    HOLDS_VOID_SUIT:
      t(
        "The hand holds its void suit, so it has no waits.",
        "手里还有定缺的花色（花猪），所以没有听牌。",
      ) + others,
    FIFTH_COPY:
      t(
        `No wait, since it would be a fifth copy: ${list}.`,
        `${list}要第五张才能成牌，所以不算听牌。`,
      ) + others,
    SEVEN_PAIRS_IGNORED:
      t(
        "This hand could make seven pairs, which wins only under Chengdu rules.",
        "这手牌可以做七对，但只有成都规则能胡七对。",
      ) + others,
  };
}
