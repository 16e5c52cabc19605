/** What the page calls each column of a file, and what it says belongs there. */
import type { Translate } from "../language/language.js";
import { tableWords } from "../table/words.js";

type Column = readonly [name: string, hint?: string];

/** By a column's name in the API, or that of the field of a table which it fills. */
export function columnNamed(column: string, t: Translate): Column {
  const [, seat = "", part = ""] = /^(next|opposite|previous)(.+)/.exec(column) ?? [];
  const [, place = ["next", "opposite", "previous"].indexOf(seat), field = part] =
    /^others\.(\d)\.(.+)/.exec(column) ?? [];
  const player = tableWords(t).seats[Number(place)];
  if (!player) return columns(t)[column] ?? [column];
  const [name, hint] = seatColumns(t)[field.toLowerCase()] ?? [field];
  return [t(`${player}'s ${name}`, player + name), hint];
}

function seatColumns(t: Translate): Record<string, Column> {
  return {
    voidsuit: [t("void suit", "定缺"), t("Write T, D or W.", "请写条、筒或万。")],
    melds: [t("melds", "碰杠")],
    discards: [t("discards", "弃牌")],
    haswon: [t("has won", "已胡"), t("Write yes or no.", "请写“是”或“否”。")],
  };
}

function columns(t: Translate): Record<string, Column> {
  const answer: Column = [
    t("answer", "答案"),
    t(
      "Write tiles such as 3W 6W, or one move such as triplet, pass or kong 3W. Put “or” between moves that are equally good, and give the answer in only one column.",
      "请写牌（如 3万6万），或一步打法（如 碰、过、杠3万）。几种打法都对时用“或”隔开。答案只写在一列里。",
    ),
  ];
  const draw: Column = [
    t("drawn", "摸牌"),
    t(
      "Give one tile, on your own turn. If the hand has 14, it must be one of them.",
      "轮到自己摸牌时才填，只写一张。手牌已有 14 张时，它必须是其中一张。",
    ),
  ];
  const asExported = t(
    "Leave it as it was exported, or clear it.",
    "请保持导出时的内容，或者清空。",
  );
  const ownDiscards: Column = [t("my discards", "自家弃牌")];
  return {
    hand: [t("hand", "手牌")],
    title: [t("title", "标题")],
    note: [t("note", "备注")],
    tags: [t("tags", "标签"), t("Put commas between them.", "标签之间请用逗号隔开。")],
    rules: [
      t("rules", "规则"),
      t("Write Chengdu, two suits or basic.", "请写成都、缺一门或基本。"),
    ],
    kind: [t("kind", "题型"), t("Write waits, discard or move.", "请写听牌、何切或实战。")],
    voidSuit: [
      t("void suit", "定缺"),
      t(
        "Write T, D or W: a suit in which the hand has no meld. A discard or a move needs one, unless the puzzle asks for the void suit or the exchange.",
        "请写条、筒或万，且不能是碰杠过的花色。何切题和实战题必须定缺；问定缺或换三张的题则要留空。",
      ),
    ],
    waits: [
      t("waits", "听牌"),
      t("Write tiles such as 3W 6W, or none.", "请写牌（如 3万6万），没听牌就写“无”。"),
    ],
    answer,
    bestDiscards: answer,
    bestMoves: answer,
    collection: [
      t("collection", "题集"),
      t("Give a title of up to 200 characters.", "题集的名字最多 200 个字符。"),
    ],
    draw,
    drawn: draw,
    seen: [t("seen", "已见")],
    wall: [
      t("tiles left", "剩余"),
      t("Write how many are left to draw, such as 20.", "请写牌墙还剩几张，如 20。"),
    ],
    offered: [
      t("offered", "别家打出"),
      t(
        "It is the tile just thrown to a hand of 13. Put earlier discards under “seen”.",
        "这里写别家刚打出的一张牌，手牌应为 13 张。之前打过的牌请写在“已见”里。",
      ),
    ],
    offeredBy: [
      t("offered by", "谁打出"),
      t(
        "Name one player: next, opposite or previous.",
        "请写下家、对家或上家，且要与“别家打出”一致。",
      ),
    ],
    ownDiscards,
    discards: ownDiscards,
    phase: [
      t("phase", "阶段"),
      t(
        "Leave it empty, or write exchange, void suit, after triplet, after kong or rob kong.",
        "请留空，或写换三张、定缺、碰后、杠后、抢杠。",
      ),
    ],
    scoring: [t("scoring", "计分"), t("Write MIL or ONLINE.", "请写 MIL 或 ONLINE。")],
    table: [t("table", "牌局（table）"), asExported],
    id: ["id", asExported],
    submittedHand: ["submittedHand", asExported],
    createdAt: ["createdAt", asExported],
    attemptCount: ["attemptCount", asExported],
    solvedCount: ["solvedCount", asExported],
  };
}
