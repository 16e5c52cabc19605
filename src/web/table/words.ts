/** The words for a table and its moves, on whichever screen they are shown. */
import type { Action, BreakdownFragment } from "../generated/operations.js";
import { type Translate, translated } from "../language/language.js";

export const tableWords = (t: Translate) => ({
  /** In the order of a table's `others`. */
  seats: [t("Next player", "下家"), t("Opposite player", "对家"), t("Previous player", "上家")],
  actions: {
    WIN: t("Win", "胡"),
    DISCARD: t("Discard", "打"),
    TRIPLET: t("Triplet", "碰"),
    KONG: t("Kong", "杠"),
    PASS: t("Pass", "过"),
    VOID_SUIT: t("Void", "定缺"),
    EXCHANGE: t("Exchange", "换"),
  } satisfies Record<Action, string>,
  move: (verb: string, objects: string[]) =>
    t(`${verb} ${objects.join(", ")}`.trim(), verb + objects.join("、")),
  breakdown: {
    wins: t("your win", "自己胡牌"),
    kongs: t("kongs", "杠分"),
    thisDiscard: t("this tile's risk", "这张点炮"),
    paidLater: t("paid later", "之后失分"),
    wallEnd: t("when the wall ends", "流局查叫"),
  } satisfies Record<keyof BreakdownFragment, string>,
  madeOf: (parts: string[]) => t(`From: ${parts.join(", ")}.`, `来源：${parts.join("，")}。`),
  difference: (parts: string[]) =>
    t(`The difference: ${parts.join(", ")}.`, `差别：${parts.join("，")}。`),
});

export const useTableWords = translated(tableWords);
