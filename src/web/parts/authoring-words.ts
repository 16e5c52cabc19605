/** The words for saving and correcting a puzzle, on whichever screen that is done. */
import { translated } from "../language/language.js";

export const useAuthoringWords = translated((t) => ({
  save: t("Save as a puzzle", "存为题目"),
  saveTable: t("Save as a best-move puzzle", "存为实战题"),
  bestMoves: t("Accepted moves", "正确答案（可多选）"),
  ourMoves: t(
    "Pick none to take our answer: the best move, and any that is too close to call.",
    "不选就用程序的答案：最佳打法，以及和它难分高下的打法。",
  ),
  noChoice: (move: string) =>
    t(
      `This table makes no puzzle, since it has only one legal move: ${move.toLowerCase()}.`,
      `这个局面只能${move}，没有别的选择，不能出题。`,
    ),
  movesDiffer: (moves: string) =>
    t(
      `Your answer is saved. Ours differs: ${moves.toLowerCase()}.`,
      `已按你的答案保存。程序的看法不同，它会${moves}。`,
    ),

  saved: t("Saved.", "已保存。"),
  alreadySaved: t("Already in the archive.", "题库里已有这道题。"),
  open: t("Play it", "去做题"),
  label: t("Title, note and tags", "标题、备注和标签"),
  answerNotSaved: (answer: string) =>
    t(
      `Your answer (${answer}) was not saved. The puzzle keeps the one that it had.`,
      `你的答案（${answer}）没有保存，这道题仍用原来的答案。`,
    ),
  replaceAnswer: t("Replace the answer", "替换答案"),
  textsNotSaved: t(
    "Your title, note and tags were not saved. The puzzle keeps those that it had.",
    "你填的标题、备注和标签没有保存，这道题仍用原来的。",
  ),
  replaceTexts: t("Use mine", "改用我填的"),

  correctTable: t("Correct the table or answer", "更正牌桌或答案"),
  changeInSolve: t("Change the table in Solve", "到“算牌”里修改牌桌"),
  saveFirst: t("Save first to change the table", "先保存，再修改牌桌"),
  marksAgain: t(
    "Players' attempts are kept, and marked again by the new answer.",
    "学员的作答会保留，并按新答案重新判分。",
  ),
  editing: (title: string) => t(`Editing “${title}”`, `正在编辑“${title}”`),
  saveBack: t("Save to the puzzle", "保存到原题"),
  stopEditing: t("Stop editing", "退出编辑"),
  needsTable: t(
    "It needs Chengdu rules, a whole hand without wildcards, and a move to choose.",
    "须用成都规则，手牌完整且不带癞子，并且轮到自己做选择。",
  ),
  overtaken: t(
    "Nothing was saved, because someone has changed this table since you opened it. Saving again replaces their table with yours.",
    "还没有保存：你打开之后，别人改过这张牌桌。再点一次保存，会用你的牌桌替换他们的。",
  ),
  openTheirs: t("Open their table", "打开他们改过的牌桌"),
}));
