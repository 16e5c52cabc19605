import { inChinese } from "../../picture/chinese.js";
import type { FailureDetails } from "../api.js";
import type { Words } from "./english.js";

const FIELDS: Partial<Record<string, string>> = {
  title: "标题",
  note: "备注",
  tags: "标签",
  search: "搜索内容",
  name: "名字",
};

const REFUSALS: Partial<Record<string, string>> = {
  INVALID_HAND: "这手牌不合规则。",
  BAD_USER_INPUT: "输入不符合要求，请修改后重试。",
  LIMIT_EXCEEDED: "请求超出了服务器的限制。",
};

/** The server's messages are English, so this goes by an error's code and numbers. */
function refusal({ code = "", field = "", limit }: FailureDetails): string {
  if (field === "voidSuit") return "请另选定缺：成都规则的何切题必须定缺，且不能是碰杠过的花色。";
  if (field === "hand" && code === "BAD_USER_INPUT")
    return "这手牌已经胡了。要存为何切题，请自己选好答案。";
  if (field === "remove") return "同一个标签不能既添加又去掉。";
  if (/ids$/i.test(field) && limit) return `题目太多，上限是 ${limit} 道。`;
  const name = FIELDS[field];
  if (!name) return REFUSALS[code] ?? "出了点问题，请重试。";
  if (limit === undefined) return `${name}含有无法保存的字符。`;
  return field === "tags" ? `标签太多或太长，上限是 ${limit}。` : `${name}最多 ${limit} 个字符。`;
}

export const chinese: Words = {
  product: "成都麻将",
  language: "zh-CN",
  otherLanguage: { tag: "en", name: "English" },
  views: { solve: "算牌", practise: "练习", archive: "题库", collections: "题集" },
  footer: "本页的所有答案都来自 GraphQL 接口。",
  graphiql: "打开 GraphiQL",
  any: "不限",
  cancel: "取消",
  remove: (name) => `拿掉${name}`,
  retry: "重试",
  loading: "加载中…",
  untitled: "无标题",
  waitsOn: "听",
  notReady: "没听牌",
  difficulty: (level) => `难度 ${level} 星，最高 5 星`,

  discardOneOf: (choices) => (choices === 1 ? "打" : "任打一张"),
  voidIn: (suit) => `缺${suit}`,
  kinds: { WAITS: "听牌", DISCARD: "何切" },
  rules: { BASIC: "基本", TWO_SUITS: "缺一门", CHENGDU: "成都" },
  rulesInBrief: {
    BASIC: "四副牌加一对将，花色不限。",
    TWO_SUITS: "四副牌加一对将，必须缺一门。",
    CHENGDU: "四副牌加一对将，或七对，必须缺一门。",
  },
  suits: { BAMBOO: "条", DOTS: "筒", CHARACTERS: "万" },
  shapes: {
    TWO_SIDED: "两面",
    EDGE: "边张",
    CLOSED: "卡张",
    SINGLE: "单钓",
    DOUBLE_PAIR: "对倒",
    SEVEN_PAIRS: "七对",
  },
  themes: {
    FLUSH: "清一色",
    SEVEN_PAIRS: "七对",
    ALL_TRIPLETS: "大对子",
    MANY_SIDED: "多面听",
    FOUR_ALIKE: "四张相同",
    FIFTH_COPY_TRAP: "第五张陷阱",
    MELDED: "有碰杠",
    NOT_READY: "没听牌",
    NINE_GATES: "九莲宝灯",
    PARTIAL: "局部牌型",
    WILDCARDS: "带癞子",
    VALUE_OVER_SPEED: "舍快求大",
  },
  orders: {
    NEWEST: "最新",
    OLDEST: "最早",
    EASIEST: "最易",
    HARDEST: "最难",
    MOST_WAITS: "听牌最多",
  },
  patterns: {
    KONG: "杠",
    ROOT: "根",
    ALL_TRIPLETS: "大对子",
    GOLDEN_HOOK: "金钩钓",
    FLUSH: "清一色",
    SEVEN_PAIRS: "七对",
    KONG_DRAW: "杠上花",
    KONG_DISCARD: "杠上炮",
    ROBBED_KONG: "抢杠",
    LAST_TILE: "海底",
    ALL_258: "将对",
    TERMINAL_IN_EVERY_GROUP: "带幺九",
    NO_TERMINALS: "断幺九",
    CONCEALED: "门清",
    FIRST_DRAW: "天胡/地胡",
    SELF_DRAW: "自摸",
  },

  notices: ({ tiles, rules, drawn, wild, voidMelded }) => {
    const when = drawn ? "打出一张后，" : "";
    return {
      THREE_SUITS:
        rules === "BASIC"
          ? "这手牌三门齐全：基本规则允许，成都牌桌上不能胡。"
          : "这手牌三门齐全，而当前规则要求缺一门才能胡。",
      SEVEN_PAIRS_IGNORED: `${tiles ? `${when}来${tiles}就是` : "这手牌是"}七对，但只有成都规则能胡七对。`,
      HOLDS_VOID_SUIT: voidMelded
        ? "碰或杠了定缺的花色（花猪），这手牌胡不了。"
        : "手里还有定缺的花色（花猪），打完才能胡。",
      FIFTH_COPY: wild
        ? `${when}来${tiles}也能成牌，但癞子得当第五张用。不少网络麻将允许，这里不算。`
        : `${when}来${tiles}也能成牌，但四张都在自己手里。`,
      DEAD_WAIT: `${drawn ? "打出一张就能听牌" : "已经听牌"}，但要胡的${tiles}一张不剩（死叫）。`,
      WILDCARDS: "红中是癞子，可以当任何一张牌，但不能当第五张。听牌后摸到红中也能胡。",
    };
  },

  waits: {
    heading: (kinds, copies) => `听 ${kinds} 种，共剩 ${copies} 张`,
    left: (copies) => `剩 ${copies} 张`,
    fan: (fan) => `${fan} 番`,
    capped: (fan) => `，按 ${fan} 番封顶`,
    noneLeft: "四张都已在手里或桌面上，来不了，但仍然算有叫。",
    points: (points) => `${points} 分`,
    wildcardAs: (tile) => `红中当${tile}`,
    unscored: "按成都规则不能胡，不计番",
    away: (shanten) => `差 ${shanten} 张听牌`,
    hopeless: "有这些碰杠，这手牌不可能胡。",
    improving: "有效进张",
  },

  solve: {
    hand: "手牌",
    answer: "结果",
    emptyRack: "点选下面的牌，或粘贴一手牌。",
    keypad: "添加一张牌",
    addAs: "添加为",
    additions: {
      TILE: "手牌",
      TRIPLET: "碰",
      EXPOSED_KONG: "明杠",
      CONCEALED_KONG: "暗杠",
      SEEN: "已见",
      OFFERED: "别家打出",
    },
    additionHints: {
      TILE: "点一张牌，加入手牌。红中是癞子。",
      TRIPLET: "点要碰的牌。变灰的牌是张数不够，或手里放不下。",
      EXPOSED_KONG: "点要杠的牌；点已碰的牌就是补杠。变灰的牌是张数不够或放不下。",
      CONCEALED_KONG: "点要暗杠的牌。变灰的牌是张数不够，或手里放不下。",
      SEEN: "逐张点出已经打出的牌，以及别家碰杠的牌。",
      OFFERED: "点别家刚打出的那张牌，看看该不该要。",
    },
    cannotClaim: "手里正好 13 张时，才能要别家打出的牌。",
    offered: "别家打出：",
    offeredTile: (name) => `别家打出的${name}`,
    full: "手牌已满，请先拿掉或打出一张。",
    mendFirst: "请先把输入的文字写完或改对，也可以点“清空”。",
    unread: "输入的文字还读不出来。",
    seen: "已见：",
    seenTile: (name) => `已见的${name}`,
    seenNotation: "桌面上已见的牌",
    nothingSeen: "无",
    undo: "撤销",
    progress: (tiles) => `共 ${tiles} 张，点一下即可拿掉。`,
    clear: "清空",
    notation: "输入或粘贴手牌",
    voidSuit: "定缺",
    noVoidSuit: "不定",
    invitation: "这手牌听什么？",
    missing: (tiles) => `还差 ${tiles} 张`,
    how: "摆 13 张看听什么，摆 14 张看打哪张。1、4、7、10 张按局部牌型算。",
    examples: {
      first: "入门一例",
      nineGates: "九莲宝灯",
      part: "七张牌型",
      wildcard: "带红中",
      discard: "该打哪张？",
    },
    assumption: "按局部牌型计算：假定其余的牌都已成副。花色和剩余张数只看摆出的牌，不计番。",
    partWaitsOn: "局部听",
    partNotReady: "这部分没听牌",
    complete: "这手牌已经胡了。",
    selfDraw: "按点炮计分。自摸另加 1 分，且每家都付。",
    fastest: "最快",
    kinds: (kinds) => `${kinds} 种牌`,
    discards: "打哪张（从快到慢）",
    moves: "怎么打（按期望得分排序）",
    actions: { WIN: "胡", DISCARD: "打", TRIPLET: "碰", KONG: "杠", PASS: "过" },
    move: (verb, tile) => verb + tile,
    deadWait: "死叫",
    ready: "听牌",
    upTo: (fan) => `最高 ${fan} 番`,
    save: "存为题目",
    saved: "已保存。",
    alreadySaved: "题库里已有这道题。",
    saveDiscard: "存为何切题",
    open: "去做题",
    label: "标题、备注和标签",
    picture: "手牌图片",
    withWaits: "带答案",
    download: (format) => `下载 ${format} 图片`,
  },

  advice: {
    wall: "牌墙剩余张数",
    estimatedWall: "自动估计",
    opponents: "还没胡的对手",
    glance: (action) => `建议${action}`,
    best: "最佳",
    points: (points) => `期望 ${points} 分`,
    chance: (percent) => `胡牌率 ${percent}%`,
    aims: (patterns) => `方向：${patterns.join("、")}`,
    thenDiscard: (tile) => `再打${tile}`,
    costOfSpeed: (tile, points) => `打${tile}最快，但期望得分比最佳打法少 ${points} 分。`,
    estimate: "数字是按 MIL 计分、算到本局结束的估计值。",
    assumedVoid: (suit) => `按定缺${suit}计算。`,
    rough: "这手牌变化太多，没有算完，误差会大一些。",
    needs: {
      plainHand: "只有不带癞子的整手牌才能估算得分。",
      chengdu: "按成都规则还能估算每种打法的得分。",
      voidSuit: "选好定缺，就能看到每种打法的期望得分。",
    },
    useChengdu: "改用成都规则",
    impossible: ({ details: { limit } }) =>
      limit === undefined
        ? "这个局面不可能出现，请检查牌墙张数、已见的牌和别家打出的牌。"
        : `按这些牌算，牌墙最多还有 ${limit} 张。`,
  },

  filter: {
    kind: "题型",
    search: "标题或备注",
    rules: "规则",
    difficulty: "难度",
    theme: "主题",
    tag: "标签",
    waits: "听几种",
    order: "排序",
  },

  archive: {
    count: (puzzles) => `共 ${puzzles} 题`,
    range: (first, last, total) =>
      `第 ${first === last ? "" : `${first}–`}${last} 题，共 ${total} 题`,
    selected: (puzzles) => `已选 ${puzzles} 题`,
    selectAll: (puzzles) => `全选 ${puzzles} 题`,
    selectNone: "取消选择",
    retag: "修改标签",
    removeTags: "去掉标签",
    retagged: (puzzles) => `已修改 ${puzzles} 道题的标签。`,
    dismiss: "关闭",
    showAnswers: "显示答案",
    noMatch: "没有符合条件的题目",
    reset: "清除筛选",
    pastTheEnd: "这一页已经没有题目了",
    badCursor: "这个翻页链接已失效",
    firstPage: "回到第一页",
    previous: "上一页",
    next: "下一页",
    play: "做题",
    edit: "编辑",
    delete: "删除",
    deleteTitle: "删除这道题？",
    deleteWarning: "删除后链接将失效，且无法恢复。",
  },

  edit: {
    heading: "编辑题目",
    title: "标题",
    note: "备注（随答案显示）",
    correct: "更正手牌、规则或答案",
    hand: "手牌",
    startsAfresh: "更正后，这道题的作答统计和学员成绩会重新计起。",
    bestDiscards: "最佳打法",
    ourAnswer: "不选就用程序的答案（按桌面上没有已见的牌计算）。",
    warnings: (tiles) => ({
      ANSWER_DIFFERS: `已按你的答案保存。程序的看法不同，它会打${tiles}。`,
      BETTER_MOVE: `${tiles ? `杠${tiles}` : "直接胡牌"}比打哪张都划算。`,
    }),
    showNote: "显示备注（可能透露答案）",
    addTags: "添加标签（用逗号分隔）",
    confirm: "保存",
  },

  token: {
    title: "需要管理令牌",
    why: "修改题库需要服务器的 ADMIN_TOKEN。令牌只保留到关闭本标签页为止。",
    label: "管理令牌",
    wrong: "令牌不正确。",
    confirm: "继续",
  },

  failures: {
    OFFLINE: "连不上服务器，请检查网络。",
    UNAVAILABLE: "服务器繁忙或暂不可用，请稍后重试。",
    RATE_LIMITED: "请求太频繁，请稍后重试。",
    NOT_FOUND: "这道题或这个题集已经不在了。",
    DUPLICATE_PUZZLE: "题库里已有手牌、规则和定缺都相同的题目。",
    CONFLICT: "别人刚修改过这个题集。请点“还原”查看最新的内容。",
    NAME_TAKEN: "这个名字已经有人用了。如果是你自己的，请用登录链接登录。",
    UNKNOWN_PLAYER: "这个登录链接无效，可能不完整，或者已被更换。",
    PLAYERS_CLOSED: "本站的名字由管理员发放。",
    TOKEN_REQUIRED: "未做任何修改：此操作需要管理令牌。",
    TOKEN_NOT_SET: "管理员设置 ADMIN_TOKEN 之前，只能在服务器本机上修改题库。",
  },
  refusal: ({ details }) => inChinese(details) ?? refusal(details),
  badHand: ({ details, position, message }) => inChinese({ ...details, position }) ?? message,
};
