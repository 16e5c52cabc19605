/** The solver's errors in Chinese, with all the numbers that their English messages hold. */
import type { ErrorDetails, Problem } from "../mahjong/errors.js";
import { formatTile } from "../mahjong/format.js";
import { parseTile } from "../mahjong/parse.js";

type Facts = ErrorDetails & { position?: number };

const MELDS = "碰写作 [555万] 或 碰5万，明杠写作 [5555万]，暗杠写作 (5555万)。";

/** Undefined for an error that has no details, or is newer than this list. */
export function inChinese(facts: Facts): string | undefined {
  if (!facts.problem) return undefined;
  const place = facts.position ? `第 ${facts.position} 个字符“${facts.character}”` : "";
  const sentence: string | undefined = sentences(facts)[facts.problem];
  return sentence && place + sentence;
}

function sentences({
  read = 0,
  needed = 0,
  limit,
  suggestion,
  tile,
}: Facts): Record<Problem, string> {
  const name = tile && formatTile(parseTile(tile), "CHINESE");
  const change = read < needed ? `还差 ${needed - read} 张` : `多了 ${read - needed} 张`;
  const count = `读到 ${read} 张牌（每组碰或杠算 3 张），需要 ${needed} 张，${change}。`;
  return {
    TILE_COUNT: suggestion
      ? `${count}碰杠可写作 [555万]；只看局部牌型，可写作 ${suggestion}`
      : count,
    UNWRITTEN_KONG: `${count}杠要写作 [5555万]，暗杠写作 (5555万)，才算 3 张。`,
    PART_COUNT: `读到 ${read} 张牌，而局部牌型应为 1、4、7 或 10 张，摸牌后再多 1 张。整手牌不加省略号。`,
    NOT_ONE_TILE: `读到 ${read} 张牌，这里只要 1 张，例如 7条。`,
    FIFTH_COPY_SEEN: `手牌和桌面上的牌里共有 ${read} 张${name}，而每种牌只有 ${limit} 张。已见的牌不要包括自己的手牌。`,
    ILLEGAL_MOVE: "现在不能这样打。",
    TOO_LONG: `输入超过了 ${limit} 个字符，请只写牌。`,

    LETTER_B: "有歧义：有的软件指条，有的指筒。条请写 T，筒请写 D。",
    T_BESIDE_S: "有歧义：T 和 S 同时出现时，T 可能指筒。条请写 T、筒请写 D，或者分别写 s 和 p。",
    ZERO: "不是点数。点数是 1 到 9，红五可写作 5、0m、0p 或 0s。",
    CIRCLED_DIGIT: "是带圈数字。请写点数加花色，例如 1筒。",
    HONOUR: "是字牌或花牌。成都麻将没有字牌和花牌，只有条、筒、万和作癞子的红中。",
    MELD_MARK: `在别的软件里表示碰杠，这里不能用。${MELDS}`,
    VOID_SUIT: "表示定缺。请不要写在牌里，定缺要另外指定。",
    STRAY_DOTS: "处的点号位置不对。省略号只能写在手牌的最后，例如 2345万…",
    STRAY_WILDCARD: "是癞子，这里只能写条、筒、万。",
    NOT_A_TILE: "不是牌。请写点数 1 到 9 加花色，例如 123条 或 123T。",
    NO_SUIT: "缺少花色。请在点数后面加上条、筒或万。",
    NO_RANK: "缺少点数。花色要么都写在点数后面（123条），要么都写在前面（条123）。",
    FIFTH_COPY: `是第五张${name}，而每种牌只有四张。`,
    UNCLOSED_MELD: `缺少右括号。${MELDS}`,
    UNOPENED_MELD: `没有配对的左括号。${MELDS}`,
    NESTED_MELD: `写在了另一组碰杠里面。${MELDS}`,
    NOT_ALIKE: `括起来的不是三张或四张相同的牌。${MELDS}`,
    NOT_FOUR_ALIKE: `括起来的不是四张相同的牌。${MELDS}`,
    WILDCARD_IN_MELD: "是癞子，不能用来碰或杠。",
    MELD_WORD: `后面要紧跟那一张牌，或整组牌。${MELDS}`,
  };
}
