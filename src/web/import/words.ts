import type { ImportOutcome } from "../generated/operations.js";
import { counted, type Translate, translated } from "../language/language.js";
import { template } from "./template.js";

const importWords = (t: Translate) => ({
  heading: t("Import puzzles", "导入题目"),
  about: t(
    "Write one puzzle in each row, under headings as in the template. You see what would happen before anything is saved.",
    "每行写一道题，表头照模板写。保存之前可以先预览。",
  ),
  template: t("Download the template", "下载模板"),
  templateName: t("puzzles.csv", "题目模板.csv"),
  templateText: template(t),
  teachersOnly: t("Only the teacher can import puzzles", "只有老师可以导入题目"),
  howToEnter: t(
    "Open the teacher's link that the server printed when it started, or enter the admin token in Archive.",
    "请打开服务器启动时显示的老师链接，或到“题库”输入管理令牌。",
  ),
  chooseFile: t("Choose a file", "选择文件"),
  formats: t("xlsx or CSV, up to 750 KB and 5,000 rows", "xlsx 或 CSV，最大 750 KB、5000 行"),
  removeFile: t("Remove", "移除"),
  paste: t(
    "Or paste cells from Excel or WPS, with their headings",
    "或者从 Excel、WPS 复制单元格（连同表头）粘贴到这里",
  ),
  rules: t("Rules, for rows that name none", "规则（用于没写规则的行）"),
  collection: t(
    "Collection, for rows that name none (optional)",
    "题集（用于没写题集的行，可不填）",
  ),
  update: t("Update puzzles that are there already", "更新题库里已有的题目"),
  sheet: t("Sheet", "工作表"),
  preview: t("Preview", "预览"),
  confirm: t("Import", "确认导入"),
  previewHeading: t("Preview: nothing is saved yet", "预览：还没有保存"),
  doneHeading: t("Imported", "导入完成"),
  empty: t("No puzzles were found.", "没有找到题目。"),
  nothingToDo: t("An import would change nothing.", "没有需要导入的内容。"),
  skipsRejected: t(
    "Rejected rows are skipped. You can correct them and import the whole file again.",
    "有误的行会跳过。改好后可以把整个文件再导入一次，不会重复。",
  ),
  mayBeSaved: t(
    "The puzzles may have been saved. Importing again is safe: those show as there already.",
    "题目可能已经保存了。可以放心重试，已保存的会显示为“已有”。",
  ),
  sheetRead: (name: string) => t(`The sheet “${name}” was read.`, `读取的是工作表“${name}”。`),
  outcomes: {
    CREATED: t("New", "新增"),
    UPDATED: t("Updated", "更新"),
    ALREADY_THERE: t("There already", "已有"),
    REJECTED: t("Rejected", "有误"),
  } satisfies Record<ImportOutcome, string>,
  row: (row: number) => t(`Row ${row}`, `第 ${row} 行`),
  changes: (columns: string) => t(`Changes: ${columns}.`, `改动：${columns}。`),
  marksAgain: t("Pupils' attempts are marked again.", "学员的作答会重新判分。"),
  dropsAttempts: t("The puzzle's attempts are erased.", "这道题的作答记录会被清除。"),
  joins: (count: number, isNew: boolean) =>
    isNew
      ? t(`New collection, with ${counted(count, "puzzle")}`, `新题集，${count} 道题`)
      : t(`${counted(count, "puzzle")} added`, `加入 ${count} 道题`),
  reordered: t(", in a new order", "，顺序有调整"),
  onlyNoted: t("Show only rows with a message", "只看有提示的行"),
  more: (count: number) => t(`Show more (${count} left)`, `显示更多（还有 ${count} 行）`),
  moreMessages: (count: number) =>
    t(`Messages that are not shown: ${count}.`, `另有 ${count} 条提示没有显示。`),
  toArchive: t("Open the archive", "打开题库"),
});

export const useImportWords = translated(importWords);
