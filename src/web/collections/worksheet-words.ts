import { translated } from "../language/language.js";

/** What a move puzzle needs on paper. */
export const usePaperWords = translated((t) => ({
  question: t("Your move:", "怎么打："),
  legend: t(
    "For “Best move”, write one move: the tile to discard, “triplet”, “kong”, “win” or “pass”, or else the void suit or the three tiles to exchange. A single tile that lies apart in your hand has just been drawn. Each player's melds are underlined, and their discards follow in order. Scoring is MIL's unless the puzzle says otherwise.",
    "实战题请写一种打法：打哪张，或者碰、杠、胡、过，或者定缺哪门、换哪三张。手牌里单独放的一张是刚摸到的。各家加下划线的是碰杠，后面是按顺序打过的牌。没有注明的，按竞赛规则计分。",
  ),
}));
