// Seeded notes of 200 characters, two in English for each one in Chinese. As in real writing, a word
// is used in inverse proportion to its rank: real words come first, then a long tail of made-up ones.
import { pick, type Random, seededRandom } from "../dist/mahjong/random.js";

const NOTE_LENGTH = 200;
const VOCABULARY_SIZE = 20_000;
/** One note in this many has each of the rare words, so ten times the notes hold ten times as many. */
const RARE_ONE_IN = 10_000;

/** The rare and absent words are made of pieces that are common. */
export const WORDS = {
  common: "discard",
  uncommon: "tournament",
  rare: "reconsider",
  absent: "discarnate",
  rareShort: "stale",
  rarePair: "对门",
  rareCharacter: "鹤",
  commonPair: "七对",
};

const ENGLISH =
  `the a of to and is in hand you it tile on wait this that with for pair not one discard
  but if run two suit can are as three which wins when from or only draw be has set at all so more four
  ready keep flush then seven pairs triplet first what how many player will other here than better
  there waits after before each both side edge middle kong void bamboo dots characters score fan table
  wall turn early late safe risk count shape split read look find miss easy hard lesson club week
  teacher student answer question because again always never often usually consider recognise second
  remember mistake beginner practice example compare choose break complete alternate state stall tale
  record concealed exposed opponent chance points double final round tournament`.split(/\s+/);
const CHINESE =
  `的 牌 是 了 这 一 不 听 手 打 有 在 张 要 和 可以 对子 我们 七对 顺子 刻子 万 条 筒 摸 碰 杠 胡
  清一色 缺门 下叫 自摸 先 再 就 也 都 如果 因为 所以 但是 应该 注意 容易 看出 漏掉 两面 边张 卡张 单钓 将
  对家 上家 门前 番数 机会 安全 危险 选择 拆开 留下 练习 老师 学生 答案 问题 比赛 成都 麻将 血战 到底`.split(
    /\s+/,
  );
const SYLLABLES = `con re in ter ing er al ment pro de com tion or an en is at ly per ble ver si der
  car na ti ous ex ma lo pen ri us ful ca mi to sur ba gen ho lu ness ward po fi`.split(/\s+/);

/** Each call of the result gives the next note. */
export function noteWriter(seed = 1): () => string {
  const random = seededRandom(seed);
  const character = (): string => String.fromCharCode(0x4e00 + 5 * rankBelow(3_000, random));
  const english = vocabulary(ENGLISH, () =>
    Array.from({ length: pick([2, 3, 3, 4], random) }, () => pick(SYLLABLES, random)).join(""),
  );
  const chinese = vocabulary(CHINESE, () => character() + character());
  const { rare, rareShort, rarePair, rareCharacter } = WORDS;
  let count = 0;
  return () => {
    const [words, space, stop] = count % 3 === 2 ? [chinese, "", "。"] : [english, " ", ". "];
    const isRare = count++ % RARE_ONE_IN === RARE_ONE_IN / 2;
    let note = isRare ? `${rare} ${rareShort} ${rarePair} ${rareCharacter} ` : "";
    while (note.length < NOTE_LENGTH)
      note += words[rankBelow(words.length, random)] + (random() < 0.1 ? stop : space);
    return note.slice(0, NOTE_LENGTH);
  };
}

function vocabulary(real: readonly string[], makeUp: () => string): string[] {
  const words = new Set(real);
  while (words.size < VOCABULARY_SIZE) {
    const word = makeUp();
    if (!Object.values(WORDS).some((searched) => word.includes(searched))) words.add(word);
  }
  return [...words];
}

function rankBelow(size: number, random: Random): number {
  return Math.floor((size + 1) ** random()) - 1;
}
