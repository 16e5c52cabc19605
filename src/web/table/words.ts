/** The words for a table and its moves, on whichever screen they are shown. */
import type { Action, BreakdownFragment, Phase } from "../generated/operations.js";
import { type Translate, translated } from "../language/language.js";

export const tableWords = (t: Translate) => ({
  /** In the order of a table's `others`. */
  seats: [t("Next player", "下家"), t("Opposite player", "对家"), t("Previous player", "上家")],
  someone: t("Another player", "别家"),
  hasWon: t("has won", "已胡"),
  ownDiscards: t("Your discards", "自己打过"),
  seen: t("Also seen", "已见"),
  wallLeft: (tiles: number) => t(`${tiles} in the wall.`, `牌墙剩 ${tiles} 张。`),
  situations: {
    claim: (seat: string, tile: string) => t(`${seat} discards ${tile}.`, `${seat}打出${tile}。`),
    claimAfterKong: (seat: string, tile: string) =>
      t(`${seat} discards ${tile} after a kong.`, `${seat}杠后打出${tile}。`),
    rob: (seat: string, tile: string) =>
      t(`${seat} adds ${tile} to a triplet.`, `${seat}补杠${tile}。`),
    firstDraw: t("This is your first turn.", "这是你的第一手。"),
    phases: {
      EXCHANGE: t("Three tiles of one suit are to be passed on.", "要换出三张同花色的牌。"),
      VOID_SUIT: t("The void suit is to be chosen.", "要选一门定缺。"),
      AFTER_TRIPLET: t("You have just claimed a triplet.", "你刚碰了牌。"),
      AFTER_KONG: t("You have just drawn for a kong.", "你刚杠后补牌。"),
    } as Partial<Record<Phase, string>>,
  },
  special: {
    players: (players: number) => t(`${players} players.`, `${players} 人对局。`),
    passed: (fan: number) =>
      t(
        `You have let a win of ${fan} fan go since your last draw (顺和).`,
        `上次摸牌后，你放过了 ${fan} 番的胡（顺和）。`,
      ),
    kongPoints: (points: number) =>
      t(`Points from your kongs: ${points}.`, `已收杠分 ${points} 分。`),
    scoring: (rules: string[]) => t(`Scoring: ${rules.join(", ")}.`, `计分：${rules.join("，")}。`),
    presets: { MIL: t("MIL", "竞赛规则"), ONLINE: t("online", "网络规则") },
    cap: (fan: number) => t(`capped at ${fan} fan`, `${fan} 番封顶`),
    selfDraw: {
      ADD_POINT: t("a self-draw adds a point", "自摸加底"),
      ADD_FAN: t("a self-draw adds fan", "自摸加番"),
      NONE: t("a self-draw adds nothing", "自摸不加"),
    },
  },
  anyOf: t("Any of", "任选其一"),
  exchangeAnyOf: (choices: string) => t(`Exchange any of ${choices}`, `任换一组：${choices}`),
  actions: {
    WIN: t("Win", "胡"),
    DISCARD: t("Discard", "打"),
    TRIPLET: t("Triplet", "碰"),
    KONG: t("Kong", "杠"),
    PASS: t("Pass", "过"),
    VOID_SUIT: t("Void", "定缺"),
    EXCHANGE: t("Exchange", "换"),
  } satisfies Record<Action, string>,
  move: (verb: string, objects: string[]) =>
    t(`${verb} ${objects.join(", ")}`.trim(), verb + objects.join("、")),
  breakdown: {
    wins: t("your win", "自己胡牌"),
    kongs: t("kongs", "杠分"),
    thisDiscard: t("this tile's risk", "这张点炮"),
    paidLater: t("paid later", "之后失分"),
    wallEnd: t("when the wall ends", "流局查叫"),
  } satisfies Record<keyof BreakdownFragment, string>,
  madeOf: (parts: string[]) => t(`From: ${parts.join(", ")}.`, `来源：${parts.join("，")}。`),
  difference: (parts: string[]) =>
    t(`The difference: ${parts.join(", ")}.`, `差别：${parts.join("，")}。`),
});

export const useTableWords = translated(tableWords);
