/** The API's messages are English and meant for programmers, so the page words errors itself. */

import type { Problem } from "../../mahjong/errors.js";
import { parseTile } from "../../mahjong/parse.js";
import { nameOf, WILDCARD } from "../../mahjong/tile.js";
import { inChinese } from "../../picture/chinese.js";
import { type Language, tileName } from "../../picture/names.js";
import type { FailureDetails } from "../api.js";
import { tableWords } from "../table/words.js";
import { type Translate, translator } from "./language.js";

/** An error about tags does not say which of these two limits it is about, so both are named. */
export const MAX_TAGS = 20;
export const MAX_TAG_LENGTH = 40;

type Sentences = Partial<Record<string, string>>;

/** The most exact sentence that there is for an error. */
export function explain(details: FailureDetails, language: Language): string {
  const { code = "", reason = "", field = "", problem } = details;
  const t = translator(language);
  const sentences = byReasonOrCode(t);
  return (
    tableFault(details, language) ??
    (language === "en" ? problem && tileProblems(details)[problem] : inChinese(details)) ??
    sentences[reason] ??
    (code === "BAD_USER_INPUT" ? byField(details, t)[field] : undefined) ??
    sentences[code] ??
    t(
      "Something went wrong. Try again, and reload the page if it keeps happening.",
      "出了点问题，请重试。如果一直这样，请刷新页面。",
    )
  );
}

function byReasonOrCode(t: Translate): Sentences {
  const tooMuch = t(
    "That is too much for the server at once. Try with fewer puzzles or less text.",
    "一次处理的内容太多，请减少题目或文字后重试。",
  );
  const outdated = t(
    "The server did not understand this page. Reload it and try again.",
    "服务器无法处理本页的请求，请刷新页面后重试。",
  );
  return {
    OFFLINE: t(
      "The server cannot be reached. Check your connection.",
      "连不上服务器，请检查网络。",
    ),
    UNAVAILABLE: t(
      "The server is busy or unavailable. Try again in a moment.",
      "服务器繁忙或暂不可用，请稍后重试。",
    ),
    RATE_LIMITED: t("Too many requests. Wait a moment and try again.", "请求太频繁，请稍后重试。"),
    NOT_FOUND: t(
      "That puzzle, collection or player is no longer in the archive.",
      "这道题、这个题集或这名学员已经不在了。",
    ),
    DUPLICATE_PUZZLE: t(
      "Another puzzle already has this hand, with the same rules and void suit.",
      "题库里已有手牌、规则和定缺都相同的题目。",
    ),
    CONFLICT: t(
      "Someone else has changed this collection meanwhile. Revert to see it as it is now.",
      "别人刚修改过这个题集。请点“还原”查看最新的内容。",
    ),
    NAME_TAKEN: t(
      "That name is taken. If it is yours, use your sign-in link.",
      "这个名字已经有人用了。如果是你自己的，请用登录链接登录。",
    ),
    UNKNOWN_PLAYER: t(
      "That sign-in link does not work. It may be incomplete, or have been replaced.",
      "这个登录链接无效，可能不完整，或者已被更换。",
    ),
    PLAYERS_CLOSED: t("On this server the admin gives out names.", "本站的名字由管理员发放。"),
    TOKEN_REQUIRED: t(
      "Nothing was changed: this needs the admin token.",
      "未做任何修改：此操作需要管理令牌。",
    ),
    TOKEN_NOT_SET: t(
      "This archive can be changed only from the server's own machine, until its owner sets ADMIN_TOKEN.",
      "管理员设置 ADMIN_TOKEN 之前，只能在服务器本机上修改题库。",
    ),
    PLAYER_REQUIRED: t(
      "Only that player or the admin may do this. Sign in again with your link.",
      "只有学员本人或管理员才能这样做，请用登录链接重新登录。",
    ),
    INVALID_HAND: t("These tiles do not make a hand. Check them.", "这手牌不合规则，请检查。"),
    BAD_USER_INPUT: t(
      "The server cannot use what was entered. Check it and try again.",
      "输入不符合要求，请修改后重试。",
    ),
    LIMIT_EXCEEDED: tooMuch,
    ANSWER_TOO_LARGE: tooMuch,
    BAD_REQUEST: outdated,
    GRAPHQL_VALIDATION_FAILED: outdated,
  };
}

function byField({ limit }: FailureDetails, t: Translate): Sentences {
  const most = limit?.toLocaleString("en");
  const text = (name: string, blank = ""): string =>
    limit
      ? t(
          `The ${name} may have at most ${most} characters. Shorten it.`,
          `${name}最多 ${limit} 个字符。`,
        )
      : t(
          `The ${name} ${blank}holds a character that cannot be used. Type it again.`,
          `${name}${blank}含有无法使用的字符，请重新输入。`,
        );
  const orBlank = t("is blank, or ", "是空的，或者");
  const tooMany = limit
    ? t(`That would be too many puzzles. The limit is ${most}.`, `题目太多，上限是 ${limit} 道。`)
    : undefined;
  const noPage = t("This link does not lead to a page of this list.", "这个翻页链接已失效。");
  return {
    title: text(t("title", "标题"), orBlank),
    name: text(t("name", "名字"), orBlank),
    note: text(t("note", "备注")),
    search: text(t("search", "搜索内容")),
    tags: limit
      ? t(
          `A puzzle may have at most ${MAX_TAGS} tags, of up to ${MAX_TAG_LENGTH} characters each.`,
          `每道题最多 ${MAX_TAGS} 个标签，每个最多 ${MAX_TAG_LENGTH} 个字符。`,
        )
      : text(t("tag", "标签")),
    add: t(
      `That would give a puzzle more than ${most} tags, so nothing was changed.`,
      `有的题目会超过 ${limit} 个标签，所以未做任何修改。`,
    ),
    remove: t("A tag cannot be both added and removed.", "同一个标签不能既添加又去掉。"),
    ids: tooMany,
    puzzleIds: tooMany,
    addPuzzleIds: tooMany,
    after: noPage,
    before: noPage,
    hand: t(
      "This hand is complete, so it can win. To ask for a discard anyway, pick the best discards yourself.",
      "这手牌已经胡了。要存为何切题，请自己选好答案。",
    ),
    voidSuit: t(
      "Choose a void suit in which the hand has no meld. A discard puzzle under Chengdu rules needs one.",
      "请另选定缺：成都规则的何切题必须定缺，且不能是碰杠过的花色。",
    ),
  };
}

/** Why a table cannot be, after the name of the field at fault. Undefined for any other error. */
function tableFault(details: FailureDetails, language: Language): string | undefined {
  const { code, field = "", problem, limit, tile } = details;
  if (code !== "BAD_USER_INPUT") return undefined;
  const t = translator(language);
  // An opponent's field is such as `others.0.melds`.
  const [, place, part] = field.split(".");
  const seat = place && tableWords(t).seats[Number(place)];
  const fault = tableFaults(limit, t)[part ?? field];
  // On its own, `voidSuit` is also a puzzle's field.
  if (!fault || field === "voidSuit") return undefined;
  const name = tile && tileName(parseTile(tile), language);
  const sentence =
    problem === "FIFTH_COPY_SEEN" && field !== "offered"
      ? t(
          `That makes a fifth ${name}. The game has four of each tile.`,
          `出现了第五张${name}，而每种牌只有四张。`,
        )
      : tile === nameOf(WILDCARD)
        ? t(
            "Points are estimated only for a game without wildcards.",
            "只有不带癞子的牌局才能估算得分。",
          )
        : fault[1];
  const label = seat ? t(`${seat}'s ${fault[0].toLowerCase()}`, `${seat}的${fault[0]}`) : fault[0];
  return t(`${label}: ${sentence}`, `${label}：${sentence}`);
}

function tableFaults(
  limit: number | undefined,
  t: Translate,
): Partial<Record<string, [label: string, sentence: string]>> {
  return {
    voidSuit: [
      t("Void suit", "定缺"),
      t("It cannot be the suit of a meld.", "不能是碰杠过的花色。"),
    ],
    melds: [
      t("Melds", "碰杠"),
      t(
        `Give up to four, and no other tiles. ${MELDS}`,
        "最多四组，不能有散牌。请写作 碰5万、明杠5万 或 暗杠5万。",
      ),
    ],
    discards: [
      t("Discards", "弃牌"),
      t("Give single tiles, and no meld.", "只能写单张的牌，不能写碰杠。"),
    ],
    others: [t("Opponents", "对手"), t("At least one must still be in.", "至少要有一家还没胡。")],
    seen: [
      t("Seen tiles", "已见的牌"),
      t(
        "So many tiles are seen that none is left for the opponents' hands.",
        "已见的牌太多，对手手里都没有牌了。",
      ),
    ],
    wall: [
      t("Wall", "牌墙"),
      limit === undefined
        ? t("No kong can be made once it is empty.", "牌墙摸完后不能再杠。")
        : t(
            `With these tiles, at most ${limit} can be left in the wall.`,
            `按这些牌算，牌墙最多还有 ${limit} 张。`,
          ),
    ],
    phase: [
      t("Decision", "当前阶段"),
      t(
        "It does not fit the hand. After a triplet or a kong, the hand has that meld and 14 tiles. To rob a kong it has 13.",
        "与手牌不符。刚碰或刚杠时，手里要有那组牌，共 14 张；抢杠时是 13 张。",
      ),
    ],
    offered: [
      t("Offered tile", "别家打出的牌"),
      t(
        "A claim needs one, with a copy to spare: do not also count it as seen. If it is added to a kong, you cannot hold one.",
        "要牌时须有这张牌，且不能是第五张：刚打出的那张不要再算作已见。抢杠时自己手里不能有这种牌。",
      ),
    ],
    offeredBy: [
      t("Offered by", "谁打出的"),
      t(
        "That player has won, or has no triplet to add the tile to.",
        "这一家已经胡了，或者没有碰过这种牌，不能补杠。",
      ),
    ],
    firstDraw: [
      t("First turn", "第一手"),
      t(
        "It needs 14 tiles, a wall, and no meld or discard of your own.",
        "须有 14 张牌，牌墙未摸完，且自己还没碰杠或打过牌。",
      ),
    ],
    kongPoints: [
      t("Points from your kongs", "已收的杠分"),
      t(`This hand's kongs can have taken at most ${limit}.`, `这手牌的杠最多收 ${limit} 分。`),
    ],
    scoring: [
      t("Scoring", "计分"),
      t(
        "The cap and each pattern take one value, from 0 to 16 fan. A fan for a self-draw needs “Adds fan”.",
        "封顶和每个番种只能有一个 0 到 16 的番数；给自摸定番数时须选“加番”。",
      ),
    ],
  };
}

const MELDS = "Write a triplet as [555W], a kong as [5555W] and a concealed kong as (5555W).";

/** In English only: the Chinese is shared with pictures. */
function tileProblems(details: FailureDetails): Record<Problem, string> {
  const { read = 0, needed = 0, limit, suggestion, tile, character, position } = details;
  const name = tile && tileName(parseTile(tile), "en");
  const it = `“${character}” at position ${position}`;
  const found = `Read ${read} ${read === 1 ? "tile" : "tiles"}`;
  const change = read < needed ? `Add ${needed - read}` : `Take out ${read - needed}`;
  const count = `${found}, counting a meld as 3, and the hand needs ${needed}. ${change}.`;
  return {
    TILE_COUNT: suggestion ? `${count} For a part of a hand, write ${suggestion}` : count,
    UNWRITTEN_KONG: `${count} ${MELDS}`,
    PART_COUNT: `${found}, but a part of a hand has 1, 4, 7 or 10, and one more when it is to discard. A whole hand has no “...”.`,
    NOT_ONE_TILE: `${found}. Give one, such as 7T.`,
    FIFTH_COPY_SEEN: `The hand and the seen tiles hold ${read} copies of ${name}, but the game has four. Leave the hand's own tiles out of the seen ones.`,
    ILLEGAL_MOVE: "That move cannot be made here.",
    TOO_LONG: `The text is over ${limit} characters long. Give only the tiles.`,

    LETTER_B: `${it} could mean bamboo or dots. Write T for bamboo and D for dots.`,
    T_BESIDE_S: `${it} mixes T with S, so T could mean dots. Write T for bamboo and D for dots.`,
    ZERO: `${it} is no rank. Ranks are 1 to 9, and a red five is a 5.`,
    CIRCLED_DIGIT: `${it} is a circled digit. Write a rank and a suit, such as 1D.`,
    HONOUR: `${it} is an honour or a flower. The game has only bamboo, dots, characters and the wildcard.`,
    MELD_MARK: `${it} does not mark a meld here. ${MELDS}`,
    VOID_SUIT: `${it} names a void suit. Leave it out, and choose it under “Void suit”.`,
    STRAY_DOTS: `${it} is out of place. “...” goes only at the end of a part of a hand.`,
    STRAY_WILDCARD: `${it} is a wildcard, but only bamboo, dots and characters belong here.`,
    NOT_A_TILE: `${it} is not part of a tile. Write ranks and then T for bamboo, D for dots or W for characters, such as 123T.`,
    NO_SUIT: `${it} has no suit. Add T for bamboo, D for dots or W for characters.`,
    NO_RANK: `${it} has no rank. Write every suit after its ranks (123T) or every one before (T123).`,
    FIFTH_COPY: `${it} makes a fifth ${name}. The game has four copies of each tile.`,
    UNCLOSED_MELD: `${it} is never closed. ${MELDS}`,
    UNOPENED_MELD: `${it} has no opening bracket of its kind. ${MELDS}`,
    NESTED_MELD: `${it} is inside another meld. ${MELDS}`,
    NOT_ALIKE: `${it} does not enclose three or four alike. ${MELDS}`,
    NOT_FOUR_ALIKE: `${it} does not enclose four alike. ${MELDS}`,
    WILDCARD_IN_MELD: `${it} is a wildcard, which no meld may hold.`,
    MELD_WORD: `${it} must stand right before the meld's tiles. ${MELDS}`,
  };
}
