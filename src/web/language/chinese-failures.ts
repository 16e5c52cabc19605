import { inChinese } from "../../picture/chinese.js";
import type { FailureDetails } from "../api.js";
import type { englishFailures } from "./english-failures.js";
import { type Field, MAX_TAG_LENGTH, MAX_TAGS } from "./failures.js";

const TOO_MUCH = "一次处理的内容太多，请减少题目或文字后重试。";
const OUTDATED = "服务器无法处理本页的请求，请刷新页面后重试。";

function badFields({ limit, tile }: FailureDetails): Record<Field, string | undefined> {
  const text = (name: string, blank = ""): string =>
    limit ? `${name}最多 ${limit} 个字符。` : `${name}${blank}含有无法使用的字符，请重新输入。`;
  const tooMany = limit ? `题目太多，上限是 ${limit} 道。` : undefined;
  const noPage = "这个翻页链接已失效。";
  return {
    title: text("标题", "是空的，或者"),
    name: text("名字", "是空的，或者"),
    note: text("备注"),
    search: text("搜索内容"),
    tags: limit
      ? `每道题最多 ${MAX_TAGS} 个标签，每个最多 ${MAX_TAG_LENGTH} 个字符。`
      : text("标签"),
    add: `有的题目会超过 ${limit} 个标签，所以未做任何修改。`,
    remove: "同一个标签不能既添加又去掉。",
    ids: tooMany,
    puzzleIds: tooMany,
    addPuzzleIds: tooMany,
    after: noPage,
    before: noPage,
    hand: "这手牌已经胡了。要存为何切题，请自己选好答案。",
    voidSuit: "请另选定缺：成都规则的何切题必须定缺，且不能是碰杠过的花色。",
    wall: `按这些牌算，牌墙最多还有 ${limit} 张。`,
    offered: "别家打出的这种牌，四张都已在手里或已见的牌里。刚打出的那张不要再算作已见。",
    seen: tile
      ? "已见的牌里有红中，而只有不带癞子的牌局才能估算得分。"
      : "已见的牌太多，对手手里都没有牌了。",
  };
}

export const chineseFailures: typeof englishFailures = {
  badTiles: inChinese,
  badFields,
  failures: {
    OFFLINE: "连不上服务器，请检查网络。",
    UNAVAILABLE: "服务器繁忙或暂不可用，请稍后重试。",
    RATE_LIMITED: "请求太频繁，请稍后重试。",
    NOT_FOUND: "这道题、这个题集或这名学员已经不在了。",
    DUPLICATE_PUZZLE: "题库里已有手牌、规则和定缺都相同的题目。",
    CONFLICT: "别人刚修改过这个题集。请点“还原”查看最新的内容。",
    NAME_TAKEN: "这个名字已经有人用了。如果是你自己的，请用登录链接登录。",
    UNKNOWN_PLAYER: "这个登录链接无效，可能不完整，或者已被更换。",
    PLAYERS_CLOSED: "本站的名字由管理员发放。",
    TOKEN_REQUIRED: "未做任何修改：此操作需要管理令牌。",
    TOKEN_NOT_SET: "管理员设置 ADMIN_TOKEN 之前，只能在服务器本机上修改题库。",
    PLAYER_REQUIRED: "只有学员本人或管理员才能这样做，请用登录链接重新登录。",
    INVALID_HAND: "这手牌不合规则，请检查。",
    BAD_USER_INPUT: "输入不符合要求，请修改后重试。",
    LIMIT_EXCEEDED: TOO_MUCH,
    ANSWER_TOO_LARGE: TOO_MUCH,
    BAD_REQUEST: OUTDATED,
    GRAPHQL_VALIDATION_FAILED: OUTDATED,
  },
  unexpected: "出了点问题，请重试。如果一直这样，请刷新页面。",
};
