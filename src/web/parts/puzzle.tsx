/** The parts of a puzzle that several screens show. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseHandInPlay, parseTile, parseTiles } from "../../mahjong/parse.js";
import { rankOf, SUITS, suitOf } from "../../mahjong/tile.js";
import type { PuzzleLabelsFragment, WholeTableFragment } from "../generated/operations.js";
import { DIFFICULTIES, useWords } from "../language/words.js";
import { useMoveName } from "../table/move-name.js";
import { TableSummary } from "../table/summary.js";
import { useTableWords } from "../table/words.js";
import { HandPicture, NamedTile } from "./tiles.js";

export function Difficulty({ level }: { level: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useWords().difficulty(level)}>
      {"★".repeat(level).padEnd(DIFFICULTIES.length, "☆")}
    </span>
  );
}

interface HandProps {
  puzzle: { hand: string; table?: WholeTableFragment | null };
}

/**
 * The hand, or a move puzzle's whole table. It is drawn once, so that moving one row of a long list
 * does not redraw every tile.
 */
export function PuzzleHand({ puzzle: { hand, table } }: HandProps): JSX.Element {
  return useMemo(
    () => (table ? <TableSummary table={table} /> : <HandPicture hand={parseHandInPlay(hand)} />),
    [hand, table],
  );
}

/** What the puzzle asks, if not the waits, and under which rules and void suit. */
export function Conditions({
  puzzle: { kind, rules, voidSuit },
}: {
  puzzle: PuzzleLabelsFragment;
}): JSX.Element {
  const words = useWords();
  const conditions = [
    kind !== "WAITS" && words.kinds[kind],
    words.rules[rules],
    voidSuit && words.voidIn(words.suits[voidSuit]),
  ];
  return <>{conditions.filter(Boolean).join(" · ")}</>;
}

interface AnswerProps {
  waits: string[];
  bestDiscards: string[] | null | undefined;
  bestMoves?: string[] | null;
}

export function PuzzleAnswer({ waits, bestDiscards, bestMoves }: AnswerProps): JSX.Element {
  const words = useWords();
  if (bestMoves) return <BestMoves moves={bestMoves} />;
  const waiting = waits.length > 0 ? words.waitsOn : words.notReady;
  return (
    <>
      <span class="quiet">{bestDiscards ? words.discardOneOf(bestDiscards.length) : waiting}</span>
      <div class="tiles">
        {(bestDiscards ?? waits).map(parseTile).map((tile) => (
          <NamedTile key={tile} tile={tile} />
        ))}
      </div>
    </>
  );
}

function BestMoves({ moves }: { moves: string[] }): JSX.Element {
  const { anyOf, exchangeAnyOf } = useTableWords();
  const moveName = useMoveName();
  const { suits } = useWords();
  // Over a hundred exchanges can be too close to call, so they are written short: "138, 245 bamboo".
  if (moves.length > 1 && moves[0]?.startsWith("exchange")) {
    const choices = moves.map((move) => parseTiles(move.slice("exchange ".length)));
    const bySuit = SUITS.flatMap((suit) => {
      const ranks = choices
        .filter((tiles) => tiles.every((tile) => suitOf(tile) === suit))
        .map((tiles) => tiles.map(rankOf).join(""));
      return ranks.length > 0 ? `${ranks.sort().join(", ")} ${suits[suit].toLowerCase()}` : [];
    });
    return <span>{exchangeAnyOf(bySuit.join("; "))}</span>;
  }
  return (
    <>
      {moves.length > 1 && <span class="quiet">{anyOf}</span>}
      {moves.map((move) => (
        <strong key={move} class="chip outlined">
          {moveName(move)}
        </strong>
      ))}
    </>
  );
}
