import { readPosition } from "../mahjong/arguments.js";
import { parseHand, parseTile } from "../mahjong/parse.js";
import type { Situation } from "../mahjong/patterns.js";
import {
  bestScore,
  checkSituation,
  type Score,
  type ScoreItem,
  scoreWait,
  scoreWin,
} from "../mahjong/score.js";
import { fanTableOf, type ScoringInput } from "../mahjong/scoring.js";
import { countTilesIn, WILDCARD } from "../mahjong/tile.js";
import { builder } from "./builder.js";
import { PatternType, SituationInput, scoringArgs } from "./scoring.js";
import { handArgs, tableArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { MOST_WAITS, payForWildcards, WaitsType, WaitType } from "./waits.js";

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

interface ScoringArguments {
  readonly scoring?: ScoringInput | null;
  readonly situation?: Situation | null;
}

/** Checks them while costing: a bad one is then one error, not one for each wait of a batch. */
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
      payForWildcards(position, context);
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
      payForWildcards(position, context, countTilesIn(mask));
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
      voidSuit: tableArgs.voidSuit,
    },
    extensions: { pure: true, cost: COST.score },
    resolve: (_, { hand, winningTile, situation, scoring, voidSuit }, context) => {
      const position = readPosition(parseHand(hand), "CHENGDU", { voidSuit });
      const tile = parseTile(winningTile);
      payForWildcards(position, context, tile === WILDCARD ? 8 : 2);
      return scoreWin(position, tile, fanTableOf(scoring), situation ?? {});
    },
  }),
);
