/** The parts of a puzzle that several screens show. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import type { PuzzleLabelsFragment } from "../generated/operations.js";
import { DIFFICULTIES, useWords } from "../language/words.js";
import { HandPicture, NamedTile } from "./tiles.js";

export function Difficulty({ level }: { level: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useWords().difficulty(level)}>
      {"★".repeat(level).padEnd(DIFFICULTIES.length, "☆")}
    </span>
  );
}

/** Drawn once for a hand, so that moving one row of a long list does not redraw every tile. */
export function PuzzleHand({ puzzle }: { puzzle: { hand: string } }): JSX.Element {
  return useMemo(() => <HandPicture hand={parseHandInPlay(puzzle.hand)} />, [puzzle.hand]);
}

/** What the puzzle asks, if not the waits, and under which rules and void suit. */
export function Conditions({
  puzzle: { kind, rules, voidSuit },
}: {
  puzzle: PuzzleLabelsFragment;
}): JSX.Element {
  const words = useWords();
  const conditions = [
    kind === "DISCARD" && words.kinds[kind],
    words.rules[rules],
    voidSuit && words.voidIn(words.suits[voidSuit]),
  ];
  return <>{conditions.filter(Boolean).join(" · ")}</>;
}

interface AnswerProps {
  waits: string[];
  bestDiscards: string[] | null | undefined;
}

export function PuzzleAnswer({ waits, bestDiscards }: AnswerProps): JSX.Element {
  const words = useWords();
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
