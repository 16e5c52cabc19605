/** Each of the person's decisions beside the advice, which sees only what they could see. */
import { type AdvisedMove, explainMove } from "../advice/advice.js";
import { type WeighedMove, weighMoves } from "../advice/moves.js";
import { rounded } from "../advice/outcome.js";
import { isSameMove, legalMoves, type Move } from "../game/moves.js";
import { handsOf, tableOf, turnOf } from "../game/state.js";
import type { Table } from "../game/table.js";
import type { Hand } from "../mahjong/hand.js";
import { type Game, replay, YOU } from "./game.js";
import { formatRecord } from "./record.js";

/** In points. Trials could not tell a smaller gap between two moves from chance. */
export const SMALLEST_MISTAKE = 0.3;

export interface Decision {
  readonly table: Table;
  /** By seat, as they stood. */
  readonly hands: Hand[];
  readonly played: AdvisedMove;
  readonly best: AdvisedMove;
  /** The best move's expected points less the played one's. */
  readonly loss: number;
  readonly isMistake: boolean;
  /** The round as it stood, to play on from. */
  readonly record: string;
}

export interface Review {
  /** In order of play, without those that had only one legal move. */
  readonly decisions: Decision[];
  readonly totalLoss: number;
}

export function review(record: string): Review {
  const decisions: Decision[] = [];
  replay(record, (game, move) => {
    if (turnOf(game.round) !== YOU) return;
    const table = tableOf(game.round, YOU);
    if (legalMoves(table).length > 1) decisions.push(judge(game, table, move));
  });
  return { decisions, totalLoss: rounded(decisions.reduce((sum, { loss }) => sum + loss, 0)) };
}

function judge(game: Game, table: Table, move: Move): Decision {
  const { moves } = weighMoves(table);
  const chosen = moves.find((weighed) => isSameMove(weighed.move, move)) as WeighedMove;
  const first = moves[0] as WeighedMove;
  const played = explainMove(chosen, table);
  const loss = rounded(rounded(first.points) - played.expectedPoints);
  return {
    table,
    hands: handsOf(game.round),
    played,
    // A move that ties for first place is the best move.
    best: loss > 0 ? explainMove(first, table) : played,
    loss,
    isMistake: loss >= SMALLEST_MISTAKE,
    record: formatRecord(game),
  };
}
