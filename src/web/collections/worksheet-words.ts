import { translated } from "../language/language.js";

/** What a move puzzle needs on paper. */
export const usePaperWords = translated((t) => ({
  question: t("Your move:", "怎么打："),
  legend: t(
    "For “Best move”, write one move: the tile to discard, “triplet”, “kong”, “win” or “pass”, or else the void suit or the three tiles to exchange. A single tile that lies apart in your hand has just been drawn. Each player's melds come first, and then their discards in order.",
    "实战题请写一种打法：打哪张，或者碰、杠、胡、过，或者定缺哪门、换哪三张。手牌里单独放的一张是刚摸到的。各家先列碰杠，再按顺序列出打过的牌。",
  ),
}));
