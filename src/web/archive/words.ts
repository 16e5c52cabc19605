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
  deleteTitle: t("Delete this puzzle?", "删除这道题？"),
  deleteWarning: t(
    "Its link will stop working. This cannot be undone.",
    "删除后链接将失效，且无法恢复。",
  ),
}));
