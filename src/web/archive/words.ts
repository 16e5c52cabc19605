import { counted, translated } from "../language/language.js";

export const useArchiveWords = translated((t) => ({
  count: (puzzles: number) => t(counted(puzzles, "puzzle"), `共 ${puzzles} 题`),
  range: (first: number, last: number, total: number) =>
    t(
      `${first === last ? "" : `${first.toLocaleString("en")}–`}${last.toLocaleString("en")} of ${counted(total, "puzzle")}`,
      `第 ${first === last ? "" : `${first}–`}${last} 题，共 ${total} 题`,
    ),
  selected: (puzzles: number) => t(`${puzzles} selected`, `已选 ${puzzles} 题`),
  selectAll: (puzzles: number) => t(`Select all ${puzzles}`, `全选 ${puzzles} 题`),
  selectNone: t("Unselect", "取消选择"),
  retag: t("Change tags", "修改标签"),
  removeTags: t("Remove tags", "去掉标签"),
  retagged: (puzzles: number) =>
    t(`Changed the tags of ${counted(puzzles, "puzzle")}.`, `已修改 ${puzzles} 道题的标签。`),
  tagsUnchanged: t("No tags needed changing.", "没有需要修改的标签。"),
  tagsSaved: t("The tags are saved.", "标签已保存。"),
  dismiss: t("Close", "关闭"),
  showAnswers: t("Show answers", "显示答案"),
  noMatch: t("No puzzle matches", "没有符合条件的题目"),
  reset: t("Clear the filters", "清除筛选"),
  badCursor: t("This link does not lead to a page of this list", "这个翻页链接已失效"),
  firstPage: t("Go to the first page", "回到第一页"),
  previous: t("Previous", "上一页"),
  next: t("Next", "下一页"),
  import: t("Import", "导入"),
  download: t("Download as CSV", "下载 CSV"),
  file: t("puzzles", "题目"),
  inSolve: t("Open in Solve", "到算牌页分析"),

  deletion: {
    title: (puzzles: number) =>
      puzzles === 1
        ? t("Delete this puzzle?", "删除这道题？")
        : t(`Delete ${counted(puzzles, "puzzle")}?`, `删除这 ${puzzles} 道题？`),
    checking: t("Checking…", "正在核对…"),
    fromCollection: (title: string, puzzles: number) =>
      t(`“${title}” loses ${counted(puzzles, "puzzle")}.`, `题集“${title}”将少 ${puzzles} 道题。`),
    fromResults: (answers: number, pupils: number) =>
      t(
        `The results lose ${counted(answers, "answer")} by ${counted(pupils, "pupil")}.`,
        `成绩里将少 ${pupils} 名学员的 ${answers} 次作答。`,
      ),
    takesNothing: t("No collection or pupil's result is affected.", "不影响任何题集和学员成绩。"),
    already: t("Someone has deleted this already.", "已经被别人删除了。"),
    undoable: t(
      "For 30 days you can bring everything back, under “Recently deleted”.",
      "30 天内可以在“最近删除”里全部恢复。",
    ),
    done: (puzzles: number) =>
      t(`Deleted ${counted(puzzles, "puzzle")}.`, `已删除 ${puzzles} 道题。`),
    unconfirmed: t(
      "The server did not confirm the deletion, but may have made it.",
      "没有收到服务器的确认，题目可能已被删除。",
    ),
    undo: t("Undo", "撤销"),
  },
  deleted: {
    title: t("Recently deleted", "最近删除"),
    about: t(
      "A puzzle stays here for 30 days. It returns with its places in collections and pupils' answers.",
      "删除的题目在这里保留 30 天。恢复时，它在题集里的位置和学员的作答会一并恢复。",
    ),
    locked: t("This list is for the teacher", "此列表仅供老师查看"),
    none: t("There is nothing here to restore", "这里没有可恢复的题目"),
    when: (deleted: string, until: string) =>
      t(`Deleted ${deleted}, kept until ${until}`, `${deleted} 删除，保留到 ${until}`),
    restore: t("Restore", "恢复"),
    restoreAll: t("Restore all that were deleted together", "恢复同时删除的全部题目"),
    restoring: t("Restoring…", "正在恢复…"),
    restored: (puzzles: number) =>
      t(`Restored ${counted(puzzles, "puzzle")}.`, `已恢复 ${puzzles} 道题。`),
    /** By an error's reason or code. */
    refusals: {
      DUPLICATE_PUZZLE: t(
        "Nothing was restored: the same hand or table has been saved again since. Delete the newer puzzle first, or keep it instead.",
        "没有恢复：删除之后又保存过手牌或牌局相同的题目。请先删除那道新题，或者就用新题。",
      ),
      COLLECTION_FULL: t(
        "Nothing was restored: a collection would then hold more than 500 puzzles. Take some out of it first.",
        "没有恢复：恢复后原来的题集会超过 500 题。请先从题集里移出一些题目。",
      ),
      CONFLICT: t(
        "Nothing was restored: an imported puzzle now has the same id. Correct that one instead.",
        "没有恢复：后来导入的题目用了相同的编号。请直接修改那道题。",
      ),
      NOT_FOUND: t(
        "Nothing was restored: a puzzle is kept for only 30 days after its deletion.",
        "没有恢复：删除的题目只保留 30 天，现已过期。",
      ),
    } as Partial<Record<string, string>>,
    oneByOne: t(
      "Under “Recently deleted”, the others can be restored one by one.",
      "其余题目可以在“最近删除”里逐题恢复。",
    ),
  },
}));
