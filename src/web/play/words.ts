import type { PaymentCause, ScoringPreset, Strength } from "../generated/operations.js";
import { counted, translated } from "../language/language.js";

export const usePlayWords = translated((t) => ({
  invitation: t("A round against the computer", "和电脑打一局"),
  about: t(
    "Play 血战到底 against three computer players. Afterwards, see which decisions cost you points.",
    "和三位电脑对手打一局血战到底，打完复盘，看看哪几手丢了分。",
  ),
  deal: t("Deal", "发牌"),
  exchange: t("Exchange three tiles (换三张)", "换三张"),
  opponents: t("Opponents", "对手"),
  strengths: {
    BEGINNER: t("Beginners", "新手"),
    STRONG: t("Strong", "高手"),
  } satisfies Record<Strength, string>,
  scoring: t("Scoring", "计分"),
  presets: {
    MIL: t("Competition (MIL)", "竞赛规则"),
    ONLINE: t("Online", "网络规则"),
  } satisfies Record<ScoringPreset, string>,
  recent: t("Recent rounds", "最近的对局"),
  unfinished: (wall: number) => t(`Continue · wall ${wall}`, `继续 · 剩 ${wall} 张`),
  finished: (points: string) => t(`Finished · ${points}`, `已结束 · ${points} 分`),
  rounds: t("Rounds", "对局列表"),
  badLink: t(
    "This address does not hold a round that can be played. It may have been cut short.",
    "这个网址里的对局读不出来，可能没有复制完整。",
  ),

  seats: [t("You", "你"), t("Right", "下家"), t("Opposite", "对家"), t("Left", "上家")],
  dealer: t("Dealer", "庄"),
  voidIn: (suit: string) => t(`No ${suit.toLowerCase()}`, `缺${suit}`),
  voidUnknown: t("Void ?", "缺？"),
  won: t("Won", "已胡"),
  selfDraw: t("Self-draw", "自摸"),
  wall: t("Wall", "剩余"),
  discards: t("Discards", "打出的牌"),
  hand: t("Your hand", "你的手牌"),
  drawn: t("Drawn:", "摸到"),
  event: (seat: string, move: string) => t(`${seat}: ${move}.`, `${seat}${move}。`),
  skip: t("Skip", "跳过"),

  prompts: {
    exchange: t("Pick three tiles of one suit to pass on.", "选三张同花色的牌换出去。"),
    voidSuit: t("Choose your void suit.", "请选一门定缺。"),
    received: (seat: string) => t(`From ${seat}:`, `${seat}换给你`),
    turn: t("Your turn. Tap a tile, then tap it again.", "轮到你了。点一张牌，再点一次打出。"),
    complete: t("Your hand is complete. Win, or play on?", "可以自摸了，胡还是继续打？"),
    voidFirst: t("Your turn. The void suit must go first.", "轮到你了。要先打完定缺的花色。"),
    rob: (situation: string) => t(`${situation} Rob the kong?`, `${situation}要抢杠吗？`),
    passedWin: (tile: string, fan: number) =>
      t(
        `No win on ${tile} (顺和): you let a win go. Until you draw, you need over ${fan} fan.`,
        `不能胡${tile}（顺和）：你放过了 ${fan} 番的胡，摸牌之前只能胡番数更大的。`,
      ),
    playingOn: t("You have won. The others play on.", "你已胡牌，其余几家继续。"),
  },
  hint: t("Hint", "提示"),
  worth: (points: string, chance: number) =>
    t(
      `${points} points, wins ${Math.round(chance * 100)}%`,
      `${points} 分，胡牌率 ${Math.round(chance * 100)}%`,
    ),
  waits: t("Waits", "听牌"),
  readyAfter: t("Ready without", "打这些可听"),

  over: t("The round is over", "本局结束"),
  wallEmpty: t("The wall is empty", "牌已摸完"),
  total: (points: string) => t(`total ${points}`, `累计 ${points}`),
  wonFrom: (seat: string) => t(`Won from ${seat}`, `${seat}点炮`),
  payments: t("Who paid whom", "输赢明细"),
  noPayments: t("Nobody paid anything.", "本局没有输赢。"),
  causes: {
    WIN: t("Win", "胡牌"),
    KONG: t("Kong", "杠"),
    KONG_RETURNED: t("Kong returned", "退杠"),
    NOT_READY: t("Not ready", "查叫"),
  } satisfies Record<PaymentCause, string>,
  nextRound: t("Next round", "下一局"),
  copyLink: t("Copy the link to this round", "复制本局链接"),

  review: t("Review", "复盘"),
  result: t("Back to the result", "回到结算"),
  summary: (mistakes: number, decisions: number, points: string) =>
    mistakes === 0
      ? t(`No mistake in ${counted(decisions, "decision")}`, `${decisions} 次选择，没有失误`)
      : t(
          `${counted(mistakes, "mistake")} cost ${points} points`,
          `${mistakes} 次失误，共损失 ${points} 分`,
        ),
  notLuck: t(
    "This judges each decision by what you could see, not by how the tiles fell.",
    "复盘只按你当时看得到的牌评判选择，不看运气。",
  ),
  costliest: t("Costliest decisions", "损失最大的几手"),
  decision: (number: number, count: number) =>
    t(`Decision ${number} of ${count}`, `第 ${number} 手，共 ${count} 手`),
  previous: t("Previous decision", "上一手"),
  next: t("Next decision", "下一手"),
  played: t("You played", "你的选择"),
  best: t("Best", "最佳"),
  wasBest: t("You found the best move.", "这是最佳选择。"),
  tooClose: t("Too close to call: this is no mistake.", "差距很小，不算失误。"),
  lost: (points: string) => t(`This lost ${points} points.`, `这一手损失 ${points} 分。`),
  reveal: t("Show all hands", "亮出各家手牌"),
  openInSolve: t("Open in Solve", "在算牌中打开"),
  playOn: t("Play on from here", "从这里接着打"),
}));

/** Such as "+3", "0" or "-2". */
export const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero" }).format;
