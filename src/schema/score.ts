import { score } from "../mahjong/library.js";
import { bestScore, type Score, type ScoreItem, scoreWait } from "../mahjong/score.js";
import { fanTableOf, type ScoringInput } from "../mahjong/scoring.js";
import { builder } from "./builder.js";
import { PatternType, SituationInput, scoringArgs } from "./scoring.js";
import { handArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { WaitsType, WaitType } from "./waits.js";

const ScoreItemType = builder.objectRef<ScoreItem>("ScoreItem").implement({
  description: "One occurrence of a pattern. Two kongs are two items.",
  fields: (t) => ({
    pattern: t.expose("pattern", { type: PatternType, description: "The pattern." }),
    chineseName: t.exposeString("chineseName", { description: "What players call it." }),
    fan: t.exposeInt("fan", { description: "What it is worth." }),
  }),
});

const ScoreType = builder.objectRef<Score>("Score").implement({
  description: "What a win is worth under `CHENGDU`, by its best split.",
  fields: (t) => ({
    fan: t.exposeInt("fan", { description: "The sum of the items, before the cap (番)." }),
    cappedFan: t.exposeInt("cappedFan", { description: "The fan that are paid." }),
    points: t.exposeInt("points", {
      description: "2 to the power of `cappedFan`, plus any self-draw point, from each who pays.",
    }),
    items: t.expose("items", {
      type: [ScoreItemType],
      description: "The patterns that earned the fan.",
      extensions: { size: 4 },
    }),
  }),
});

/** Checks the scoring while costing it: a bad one is then one error, not one per wait of a batch. */
function costOfScoring(waitCount: number): (args: { scoring?: ScoringInput | null }) => number {
  return ({ scoring }) => {
    fanTableOf(scoring);
    return waitCount * COST.score;
  };
}

builder.objectField(WaitType, "score", (t) =>
  t.field({
    type: ScoreType,
    nullable: true,
    description: "Its worth on an ordinary discard. Null if it does not win under `CHENGDU`.",
    args: scoringArgs,
    extensions: { cost: costOfScoring(1) },
    resolve: ({ position, tile }, { scoring }) => scoreWait(position, tile, fanTableOf(scoring)),
  }),
);

builder.objectField(WaitsType, "bestScore", (t) =>
  t.field({
    type: ScoreType,
    nullable: true,
    description:
      "What the hand is owed when the wall runs out (查大叫). Null if no wait wins under `CHENGDU`.",
    args: scoringArgs,
    extensions: { cost: costOfScoring(9) },
    resolve: ({ position }, { scoring }) => bestScore(position, fanTableOf(scoring)),
  }),
);

builder.queryField("score", (t) =>
  t.field({
    type: ScoreType,
    description: "What is this win worth? A tile that does not win is `NOT_A_WIN`.",
    args: {
      ...handArgs,
      winningTile: t.arg.string({ required: true, description: "The 14th tile, in any notation." }),
      situation: t.arg({ type: SituationInput, description: "An ordinary discard if absent." }),
      ...scoringArgs,
    },
    extensions: { pure: true, cost: COST.score },
    resolve: (_, { hand, winningTile, ...options }) => score(hand, winningTile, options),
  }),
);
