// The inputs that say how a table scores, and how a tile was won.
import type { Pattern } from "../mahjong/patterns.js";
import type { ScoringPreset, SelfDrawBonus } from "../mahjong/scoring.js";
import { builder, describedEnum } from "./builder.js";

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

const ScoringInput = builder.inputType("ScoringInput", {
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

export const scoringArgs = builder.args((t) => ({
  scoring: t.field({ type: ScoringInput, description: "How this table scores. `MIL` if absent." }),
}));

export const SituationInput = builder.inputType("SituationInput", {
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
