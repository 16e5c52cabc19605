// Warnings for a puzzle's author.

import { restateMove } from "../game/move-text.js";
import { formatTile } from "../mahjong/format.js";
import type { Puzzle } from "../puzzles/draft.js";
import { type AnswerWarning, warningsFor } from "../puzzles/warnings.js";
import { builder, describedEnum } from "./builder.js";
import type { Context } from "./context.js";
import { notationArgs } from "./tiles.js";

const WarningCodeType = describedEnum<AnswerWarning["code"]>(
  "AnswerWarningCode",
  "The kinds of warning.",
  {
    ANSWER_DIFFERS: "The engine's best discards or moves differ from the stored answer.",
    BETTER_MOVE: "A kong or a win is worth more than any discard.",
  },
);

const WarningType = builder.objectRef<AnswerWarning>("AnswerWarning").implement({
  description: "Something that the author of a discard or move puzzle may want to know.",
  fields: (t) => ({
    code: t.expose("code", { type: WarningCodeType, description: "Which kind it is." }),
    message: t.exposeString("message", { description: "The same as a sentence." }),
    tiles: t.stringList({
      description: "The tiles that `moves` throw, claim or declare. None for a self-draw.",
      args: notationArgs,
      resolve: ({ tiles }, { notation }) => tiles.map((tile) => formatTile(tile, notation)),
    }),
    moves: t.stringList({
      description: "What we would do, as in `legalMoves`.",
      args: notationArgs,
      resolve: ({ moves }, { notation }) => moves.map((move) => restateMove(move, notation)),
    }),
  }),
});

const warningsByPuzzle = new WeakMap<Puzzle, Promise<AnswerWarning[]>>();

/** The `warnings` of a payload. The mutation pays for one search, so aliases share its result. */
export function warningsField<Payload>(puzzleOf: (payload: Payload) => Puzzle | undefined) {
  return {
    type: [WarningType] as [typeof WarningType],
    description: "Where we see the answer differently. It is stored all the same.",
    extensions: { size: 2 },
    resolve: (payload: Payload, _: object, context: Context) => {
      const puzzle = puzzleOf(payload);
      if (!puzzle) return [];
      const warnings = warningsByPuzzle.get(puzzle) ?? warningsFor(puzzle, context.engine.advise);
      warningsByPuzzle.set(puzzle, warnings);
      return warnings;
    },
  };
}
