import { readPosition } from "../mahjong/arguments.js";
import type { PatternFan } from "../mahjong/fan-table.js";
import {
  fanTableOf,
  type ScoringInput,
  type ScoringPreset,
  type SelfDrawBonus,
} from "../mahjong/fan-table.js";
import { parseHand, parseTile } from "../mahjong/parse.js";
import type { Pattern, Situation } from "../mahjong/patterns.js";
import { PATTERNS } from "../mahjong/patterns.js";
import {
  bestScore,
  checkSituation,
  type Score,
  type ScoreItem,
  scoreWait,
  scoreWin,
} from "../mahjong/score.js";
import { countTilesIn, WILDCARD } from "../mahjong/tile.js";
import { builder, describedEnum } from "./builder.js";
import { handArgs, positionArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { chargeForWildcards, MOST_WAITS, WaitsType, WaitType } from "./waits.js";

export const PatternType = describedEnum<Pattern>("Pattern", "Something that earns fan.", {
  KONG: "杠: each declared kong.",
  ROOT: "根: each four alike that are no kong.",
  ALL_TRIPLETS: "大对子: four triplets or kongs.",
  GOLDEN_HOOK: "金钩钓: four melds and a single wait.",
  FLUSH: "清一色: one suit.",
  SEVEN_PAIRS: "七对: seven pairs, where four alike count as two.",
  KONG_DRAW: "杠上花: self-draw of a kong's replacement.",
  KONG_DISCARD: "杠上炮: the tile that another player gave up after a kong.",
  ROBBED_KONG: "抢杠: the tile that another player adds to a triplet.",
  LAST_TILE: "海底: the last tile of the wall.",
  ALL_258: "将对, 将七对: only ranks 2, 5 and 8. It replaces `NO_TERMINALS`.",
  TERMINAL_IN_EVERY_GROUP: "带幺九: a 1 or 9 in every set and in the pair.",
  NO_TERMINALS: "断幺九: no 1 or 9.",
  CONCEALED: "门清: no claimed meld. Worth 0 in both presets.",
  FIRST_DRAW: "天胡, 地胡: self-draw on the first turn.",
  SELF_DRAW: "自摸, where it earns fan rather than a point.",
});

const PresetType = describedEnum<ScoringPreset>("ScoringPreset", "A table of fan to start from.", {
  MIL: "The Mahjong International League's Sichuan rules, with a cap of 3.",
  ONLINE: "A common online table, with more patterns and a cap of 8.",
});

const SelfDrawBonusType = describedEnum<SelfDrawBonus>("SelfDrawBonus", "What a self-draw earns.", {
  ADD_POINT: "One point, after the cap.",
  ADD_FAN: "The fan of `SELF_DRAW`.",
  NONE: "Nothing.",
});

const PatternFanInput = builder.inputType("PatternFanInput", {
  description: "What one pattern is worth at this table.",
  fields: (t) => ({
    pattern: t.field({ type: PatternType, required: true, description: "The pattern." }),
    fan: t.int({ required: true, description: "0 to 16. 0 turns it off." }),
  }),
});

export const ScoringInputType = builder.inputType("ScoringInput", {
  description: "A preset, and where this table differs from it.",
  fields: (t) => ({
    preset: t.field({
      type: PresetType,
      required: true,
      defaultValue: "MIL",
      description: "The table to start from.",
    }),
    cap: t.int({ description: "The most fan that are paid, 0 to 16." }),
    selfDraw: t.field({ type: SelfDrawBonusType, description: "What a self-draw earns." }),
    fan: t.field({
      type: [PatternFanInput],
      description: "Patterns with another value, each once.",
    }),
  }),
});

const PatternFanType = builder.objectRef<PatternFan>("PatternFan").implement({
  description: "What one pattern is worth at this table.",
  fields: (t) => ({
    pattern: t.expose("pattern", { type: PatternType, description: "The pattern." }),
    fan: t.exposeInt("fan", { description: "0 turns it off." }),
  }),
});

export const ScoringType = builder.objectRef<ScoringInput>("Scoring").implement({
  description: "A `ScoringInput` as it was given.",
  fields: (t) => ({
    preset: t.field({
      type: PresetType,
      description: "The preset.",
      resolve: ({ preset }) => preset ?? "MIL",
    }),
    cap: t.exposeInt("cap", { nullable: true, description: "The most fan that are paid." }),
    selfDraw: t.expose("selfDraw", {
      type: SelfDrawBonusType,
      nullable: true,
      description: "What a self-draw earns.",
    }),
    fan: t.expose("fan", {
      type: [PatternFanType],
      nullable: true,
      description: "Patterns with another value.",
      extensions: { size: PATTERNS.length },
    }),
  }),
});

export const scoringArgs = builder.args((t) => ({
  scoring: t.field({
    type: ScoringInputType,
    description: "How this table scores. `MIL` if absent.",
  }),
}));

const SituationInput = builder.inputType("SituationInput", {
  description: "How the winning tile came. A mix that cannot happen is refused.",
  fields: (t) => {
    const flag = (description: string) =>
      t.boolean({ required: true, defaultValue: false, description });
    return {
      selfDraw: flag("The player drew it (自摸)."),
      afterKong: flag("It followed a kong: `KONG_DRAW` with `selfDraw`, `KONG_DISCARD` without."),
      robbedKong: flag("Another player was adding it to a triplet."),
      lastTile: flag("It was the last tile of the wall."),
      firstDraw: flag("It was drawn on the first turn."),
    };
  },
});

const ScoreItemType = builder.objectRef<ScoreItem>("ScoreItem").implement({
  description: "One occurrence of a pattern. Two kongs are two items.",
  fields: (t) => ({
    pattern: t.expose("pattern", { type: PatternType, description: "The pattern." }),
    chineseName: t.exposeString("chineseName", { description: "What players call it." }),
    fan: t.exposeInt("fan", { description: "What it is worth." }),
  }),
});

export const ScoreType = builder.objectRef<Score>("Score").implement({
  description: "What a win is worth under `CHENGDU`, by its best split.",
  fields: (t) => ({
    fan: t.exposeInt("fan", { description: "The sum of the items, before the cap (番)." }),
    cappedFan: t.exposeInt("cappedFan", { description: "The fan that are paid." }),
    points: t.exposeInt("points", {
      description:
        "2 to the power of `cappedFan`, plus any self-draw point, from each player who pays.",
    }),
    items: t.expose("items", {
      type: [ScoreItemType],
      description: "The patterns that earned the fan.",
      extensions: { size: 4 },
    }),
  }),
});

interface ScoringArguments {
  readonly scoring?: ScoringInput | null;
  readonly situation?: Situation | null;
}

/** Validates the arguments while pricing, so a bad one gives one error, not one per wait. */
function costOfScoring(waitCount: number): (args: ScoringArguments) => number {
  return ({ scoring, situation }) => {
    fanTableOf(scoring);
    checkSituation(situation ?? {});
    return waitCount * COST.score;
  };
}

const situationArgs = builder.args((t) => ({
  situation: t.field({ type: SituationInput, description: "An ordinary discard if absent." }),
}));

builder.objectField(WaitType, "score", (t) =>
  t.field({
    type: ScoreType,
    nullable: true,
    description:
      "Its worth. Null if it does not win under `CHENGDU` or cannot in the situation, and for a part of a hand.",
    args: { ...scoringArgs, ...situationArgs },
    extensions: { cost: costOfScoring(1) },
    resolve: ({ position, tile }, { scoring, situation }, context) => {
      chargeForWildcards(position, context);
      return scoreWait(position, tile, fanTableOf(scoring), situation ?? {});
    },
  }),
);

builder.objectField(WaitsType, "bestScore", (t) =>
  t.field({
    type: ScoreType,
    nullable: true,
    description:
      "What the hand is owed when the wall runs out (查大叫). Null if no wait wins under `CHENGDU`, and for a part of a hand.",
    args: scoringArgs,
    extensions: { cost: costOfScoring(MOST_WAITS) },
    resolve: ({ position, mask }, { scoring }, context) => {
      chargeForWildcards(position, context, countTilesIn(mask));
      return bestScore(position, fanTableOf(scoring));
    },
  }),
);

builder.queryField("score", (t) =>
  t.field({
    type: ScoreType,
    description: "What is this win worth? A tile that does not win is `NOT_A_WIN`.",
    args: {
      ...handArgs,
      winningTile: t.arg.string({
        required: true,
        description: "The 14th tile, in any notation. It may be a wildcard.",
      }),
      ...situationArgs,
      ...scoringArgs,
      voidSuit: positionArgs.voidSuit,
    },
    extensions: { pure: true, cost: COST.score },
    resolve: (_, { hand, winningTile, situation, scoring, voidSuit }, context) => {
      const position = readPosition(parseHand(hand), "CHENGDU", { voidSuit });
      const tile = parseTile(winningTile);
      chargeForWildcards(position, context, tile === WILDCARD ? 8 : 2);
      return scoreWin(position, tile, fanTableOf(scoring), situation ?? {});
    },
  }),
);
