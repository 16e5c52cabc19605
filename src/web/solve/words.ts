import type { Phase } from "../generated/operations.js";
import { counted, translated } from "../language/language.js";

export const useSolveWords = translated((t) => ({
  hand: t("Hand", "手牌"),
  answer: t("Answer", "结果"),
  emptyHand: t("Tap the tiles below, or paste a hand.", "点选下面的牌，或粘贴一手牌。"),
  keypad: t("Add a tile", "添加一张牌"),
  addAs: t("Add as", "添加为"),
  additions: {
    TILE: t("Tile", "手牌"),
    TRIPLET: t("Triplet", "碰"),
    EXPOSED_KONG: t("Kong", "明杠"),
    CONCEALED_KONG: t("Concealed kong", "暗杠"),
    SEEN: t("Seen", "已见"),
    OFFERED: t("Offered", "别家打出"),
  },
  additionHints: {
    TILE: t("Tap a tile to add it. The red 中 is a wildcard.", "点一张牌，加入手牌。红中是癞子。"),
    TRIPLET: t(
      "Tap the triplet's tile. A dimmed one lacks copies, or the hand has no room.",
      "点要碰的牌。变灰的牌是张数不够，或手里放不下。",
    ),
    EXPOSED_KONG: t(
      "Tap the kong's tile, or a triplet's to raise it. A dimmed one lacks copies or room.",
      "点要杠的牌；点已碰的牌就是补杠。变灰的牌是张数不够或放不下。",
    ),
    CONCEALED_KONG: t(
      "Tap the kong's tile. A dimmed one lacks copies, or the hand has no room.",
      "点要暗杠的牌。变灰的牌是张数不够，或手里放不下。",
    ),
    SEEN: t(
      "Tap each tile that lies discarded or in another player's melds.",
      "逐张点出已经打出的牌，以及别家碰杠的牌。",
    ),
    OFFERED: t(
      "Tap the tile that another player has just thrown, to see whether to claim it.",
      "点别家刚打出的那张牌，看看该不该要。",
    ),
  },
  cannotClaim: t("Only a hand of 13 can claim a tile.", "手里正好 13 张时，才能要别家打出的牌。"),
  awaitAnswer: t("First wait for the answer to the last offered tile.", "请先等上一张牌的结果。"),
  drawReplacement: t("Tap the tile that you draw for the kong.", "点杠后补到的那张牌。"),
  offered: t("Offered:", "别家打出："),
  offeredTile: (name: string) => t(`offered ${name}`, `别家打出的${name}`),
  full: t("The hand is full. Take a tile out, or discard one.", "手牌已满，请先拿掉或打出一张。"),
  fixFirst: t(
    "Finish or mend the typed text first, or press Clear.",
    "请先把输入的文字写完或改对，也可以点“清空”。",
  ),
  unread: t("The text cannot be read yet.", "输入的文字还读不出来。"),
  seen: t("Seen:", "已见："),
  seenTile: (name: string) => t(`seen ${name}`, `已见的${name}`),
  seenNotation: t("Tiles seen on the table", "桌面上已见的牌"),
  nothingSeen: t("none", "无"),
  undo: t("Undo", "撤销"),
  unfold: t("Change the hand, table or rules", "修改手牌、牌桌或规则"),
  progress: (tiles: number) =>
    t(`${counted(tiles, "tile")}. Tap one to take it out.`, `共 ${tiles} 张，点一下即可拿掉。`),
  clear: t("Clear", "清空"),
  notation: t("Type or paste a hand", "输入或粘贴手牌"),
  invitation: t("Which tiles does it wait on?", "这手牌听什么？"),
  missing: (tiles: number) => t(`${counted(tiles, "more tile")} to go`, `还差 ${tiles} 张`),
  how: t(
    "Give 13 tiles to see their waits, or 14 to see what to discard. 1, 4, 7 or 10 count as a part of a hand.",
    "摆 13 张看听什么，摆 14 张看打哪张。1、4、7、10 张按局部牌型算。",
  ),
  examples: {
    first: t("A first hand", "入门一例"),
    nineGates: t("Nine gates", "九莲宝灯"),
    part: t("Seven tiles", "七张牌型"),
    wildcard: t("With a wildcard", "带红中"),
    discard: t("What to discard?", "该打哪张？"),
  },
  assumption: t(
    "These tiles are taken as a part of a hand, whose other sets are complete. Suits and copies left go by the tiles shown, and the fan are unknown.",
    "按局部牌型计算：假定其余的牌都已成副。花色和剩余张数只看摆出的牌，不计番。",
  ),
  partWaitsOn: t("This part waits on", "局部听"),
  partNotReady: t("This part is not ready", "这部分没听牌"),
  complete: t("This hand is complete.", "这手牌已经胡了。"),
  selfDraw: t(
    "Scored as a win on a discard. A self-draw adds a point, and every opponent pays.",
    "按点炮计分。自摸另加 1 分，且每家都付。",
  ),
  asDiscard: t("Scored as a win on a discard.", "按点炮计分。"),
  fastest: t("Fastest", "最快"),
  kinds: (kinds: number) => t(`${kinds} different tiles`, `${kinds} 种牌`),
  discards: t("Discards, fastest first", "打哪张（从快到慢）"),
  moves: t("Moves, most points first", "怎么打（按期望得分排序）"),
  openings: {
    EXCHANGE: t("Tiles to exchange, best first", "换哪三张（按期望得分排序）"),
    VOID_SUIT: t("Void suits, best first", "定缺哪门（按期望得分排序）"),
  } as Partial<Record<Phase, string>>,
  askExchange: t("Advise on the exchange instead", "先看换三张"),
  showAll: (moves: number) => t(`Show all ${moves}`, `显示全部 ${moves} 种`),
  deadWait: t("Dead wait", "死叫"),
  ready: t("Ready", "听牌"),
  upTo: (fan: number) => t(`up to ${fan} fan`, `最高 ${fan} 番`),
  saveNew: t("Save as a new puzzle", "另存为新题"),
  saveHand: t("Save only the hand", "只存手牌"),
  saveDiscard: t("Save as a discard puzzle", "存为何切题"),
  handOnly: {
    noMove: t(
      "Only the hand, rules and void suit are saved. To save the table too, add a drawn or an offered tile.",
      "只保存手牌、规则和定缺。要连牌桌一起保存，请再摸一张，或加上别家打出的牌。",
    ),
    rules: t(
      "Only the hand, rules and void suit are saved. Saving the table too needs Chengdu rules, and a whole hand without wildcards.",
      "只保存手牌、规则和定缺。要连牌桌一起保存，须用成都规则，且手牌完整、不带癞子。",
    ),
  },
  picture: t("Picture", "手牌图片"),
  withWaits: t("with waits", "带答案"),
  download: (format: string) => t(`Download as ${format}`, `下载 ${format} 图片`),

  table: {
    title: t("Wall, opponents and scoring", "牌墙、对手和计分"),
    wall: t("Tiles left in the wall", "牌墙剩余张数"),
    estimated: t("Estimate", "自动估计"),
    opponents: t("Opponents", "对手人数"),
    unknown: t("Not known", "不知道"),
    hasWon: t("Has won", "已胡"),
    melds: t("Melds", "碰杠"),
    meldsExample: t("[555W] (9999D)", "碰5万 暗杠9筒"),
    discards: t("Discards, in order", "打过的牌（按顺序）"),
    discardsExample: t("9T 1T 3W", "9条 1条 3万"),
    discarded: (name: string) => t(`discarded ${name}`, `打过的${name}`),
    situation: t("Your situation", "自己的情况"),
    phase: t("Decision", "当前阶段"),
    byTiles: t("As the tiles suggest", "按手牌判断"),
    phases: {
      EXCHANGE: t("The exchange", "换三张"),
      VOID_SUIT: t("The void suit", "定缺"),
      AFTER_TRIPLET: t("After my triplet", "刚碰牌"),
      AFTER_KONG: t("After my kong", "刚杠牌"),
      ROB_KONG: t("Robbing a kong", "抢杠"),
    },
    offeredBy: t("Offered by", "谁打出的"),
    afterKong: t("After their kong", "杠后打出"),
    ownDiscards: t("Your discards", "自己打过的牌"),
    passedFan: t("Fan of a passed win", "过手胡的番数"),
    kongPoints: t("Points from your kongs", "已收的杠分"),
    firstDraw: t("This is my first turn", "这是我的第一手"),
  },

  scoring: {
    title: t("Scoring", "计分"),
    preset: t("Fan table", "番种表"),
    presets: { MIL: t("MIL", "MIL 竞赛"), ONLINE: t("Online", "网络麻将") },
    usual: t("As usual", "默认"),
    cap: t("Cap", "封顶"),
    bonuses: {
      ADD_POINT: t("Adds a point", "加底"),
      ADD_FAN: t("Adds fan", "加番"),
      NONE: t("Adds nothing", "不加"),
    },
    plain: t("MIL scoring", " MIL 计分"),
    chosen: t("the chosen scoring", "所选计分"),
  },

  advice: {
    glance: (action: string) => t(`Best: ${action.toLowerCase()}`, `建议${action}`),
    best: t("Best", "最佳"),
    points: (points: string) => t(`${points} points`, `期望 ${points} 分`),
    chance: (percent: number) => t(`${percent}% to win`, `胡牌率 ${percent}%`),
    aims: (patterns: string[]) =>
      t(`Aim: ${patterns.join(", ").toLowerCase()}`, `方向：${patterns.join("、")}`),
    thenDiscard: (tile: string) => t(`then discard ${tile}`, `再打${tile}`),
    costOfSpeed: (tile: string, points: string) =>
      t(
        `The fastest discard, ${tile}, is worth ${points} points less than the best move.`,
        `打${tile}最快，但期望得分比最佳打法少 ${points} 分。`,
      ),
    estimate: (scoring: string) =>
      t(
        `Estimates for the rest of the round, under ${scoring}.`,
        `数字是按${scoring}、算到本局结束的估计值。`,
      ),
    danger: (percent: number) => t(`Dangerous: ${percent}% to deal in`, `危险：点炮率 ${percent}%`),
    phases: {
      AFTER_TRIPLET: t("After a triplet you may only discard.", "碰牌后只能打牌。"),
      AFTER_KONG: t("You have just drawn a kong's replacement.", "刚摸的是杠后补的牌。"),
      ROB_KONG: t("The offered tile is being added to a triplet.", "别家正用这张牌补杠。"),
    } as Partial<Record<Phase, string>>,
    passed: (fan: number) =>
      t(
        `You passed a win of ${fan} fan, so until you draw, only a larger win on a discard is allowed.`,
        `你放过了 ${fan} 番的胡牌，摸牌之前只能胡番数更大的点炮（过手胡）。`,
      ),
    passingAssumes: (wall: number) =>
      t(
        `Passing the win assumes a wall of ${counted(wall, "tile")}, that every tile in view has been entered, and opponents who play like our computer players. Until your next draw, you could not win on a discard for the same fan or fewer.`,
        `不胡的得分假定：牌墙还有 ${wall} 张，桌面上的牌都已录入，对手的打法和我们的电脑玩家相近。下次摸牌之前，不能胡番数相同或更小的点炮。`,
      ),
    assumedVoid: (suit: string) =>
      t(`The void suit is taken to be ${suit.toLowerCase()}.`, `按定缺${suit}计算。`),
    rough: t(
      "The search was cut short, so they are rougher than usual.",
      "这手牌变化太多，没有算完，误差会大一些。",
    ),
    needs: {
      plainHand: t(
        "Points are estimated only for a whole hand without wildcards.",
        "只有不带癞子的整手牌才能估算得分。",
      ),
      chengdu: t(
        "Each move's points can be estimated under Chengdu rules.",
        "按成都规则还能估算每种打法的得分。",
      ),
      voidSuit: t(
        "Choose the void suit to see each move's points.",
        "选好定缺，就能看到每种打法的期望得分。",
      ),
    },
    useChengdu: t("Use Chengdu rules", "改用成都规则"),
  },
}));
