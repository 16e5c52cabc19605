/** Where the engine sees a puzzle differently from its author. The puzzle is stored all the same. */
import { adviceFor } from "../advice/advice.js";
import { formatMove, readMove } from "../game/move-text.js";
import type { Table } from "../game/table.js";
import type { Position } from "../mahjong/position.js";
import { maskOf, nameOf, type Tile } from "../mahjong/tile.js";
import { hasSameAnswer } from "./answer.js";
import { type Advise, isAdvisable, ourAnswer, weighDiscards } from "./discards.js";
import { type Draft, type Puzzle, positionOfPuzzle } from "./draft.js";
import { ourMoves, tableFromJson } from "./moves.js";

export interface AnswerWarning {
  readonly code: "ANSWER_DIFFERS" | "BETTER_MOVE";
  readonly message: string;
  /** What we would do, and the tiles that it throws or declares. */
  readonly moves: readonly string[];
  readonly tiles: readonly Tile[];
}

export async function warningsFor(
  puzzle: Puzzle | Draft,
  advise: Advise = adviceFor,
): Promise<AnswerWarning[]> {
  const { table, bestMoves, bestDiscards } = puzzle;
  if (table && bestMoves) return moveWarnings(tableFromJson(table), bestMoves, advise);
  return bestDiscards ? discardWarnings(positionOfPuzzle(puzzle), bestDiscards, advise) : [];
}

async function moveWarnings(
  table: Table,
  bestMoves: readonly string[],
  advise: Advise,
): Promise<AnswerWarning[]> {
  const moves = ourMoves(await advise(table));
  if (hasSameAnswer({ bestMoves }, { bestMoves: moves })) return [];
  const message = `The answer is ${bestMoves.join(" or ")}. By points, ours would be ${moves.join(" or ")}.`;
  const tiles = [...new Set(moves.flatMap((move) => readMove(move, table).tile ?? []))];
  return [{ code: "ANSWER_DIFFERS", message, moves, tiles }];
}

async function discardWarnings(
  position: Position,
  answer: readonly Tile[],
  advise: Advise,
): Promise<AnswerWarning[]> {
  const weighing = await weighDiscards(position, advise);
  const ours = ourAnswer(weighing);
  const warnings: AnswerWarning[] = [];
  if (maskOf(ours) !== maskOf(answer)) {
    const basis = isAdvisable(position) ? "points" : "speed";
    const message = `The answer is ${listOf(answer)}. By ${basis}, ours would be ${listOf(ours)}.`;
    const moves = ours.map((tile) => formatMove({ action: "DISCARD", tile }));
    warnings.push({ code: "ANSWER_DIFFERS", message, moves, tiles: ours });
  }
  if (weighing.betterMove) {
    const { tile } = weighing.betterMove;
    const move = tile === undefined ? "Declaring the win" : `A kong of ${nameOf(tile)}`;
    warnings.push({
      code: "BETTER_MOVE",
      message: `${move} is worth more than any discard.`,
      moves: [formatMove(weighing.betterMove)],
      tiles: tile === undefined ? [] : [tile],
    });
  }
  return warnings;
}

function listOf(tiles: readonly Tile[]): string {
  return tiles.map(nameOf).join(" or ");
}
