/** Finding the next puzzle, and what to offer when the learner's choice has none left. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, hrefOf, oneOf, visit } from "../address.js";
import { useAction } from "../api.js";
import {
  NextPuzzleDocument,
  type QuestionFragment,
  RandomPuzzleDocument,
} from "../generated/operations.js";
import { DIFFICULTIES, KINDS } from "../language/words.js";
import { filterOf } from "../parts/filter.js";
import { FailureMessage, useScrollIntoView } from "../parts/states.js";
import { answerTo, loadLog, logSkip, reopen } from "./answer-log.js";
import { type Player, requestAs, usePlayer } from "./players/player.js";
import type { NextButton } from "./puzzle-screen.js";
import { type PractiseWords, usePractiseWords } from "./words.js";

interface Suggestion {
  name: keyof PractiseWords["ways"];
  /** The puzzle, and the choice that goes on from it. */
  to: Address & { puzzle: string };
}

interface Props extends NextButton {
  /** An address's filters, and `review` for the missed puzzles that are due. */
  choice: Address;
  /** The puzzle being left. */
  from?: QuestionFragment;
}

export function NextPuzzle({ choice, from, label, ...button }: Props): JSX.Element {
  const player = usePlayer();
  const [ending, setEnding] = useState<{ of: string; ways: Suggestion[] }>();
  const asked = hrefOf(choice);

  function follow({ name, to }: Suggestion): void {
    if (from && !answerTo(from, player?.id).tiles) logSkip(player?.id, from.id);
    if (name === "again" || to.review) reopen(player?.id, to.puzzle);
    visit(to);
    scrollTo(0, 0);
  }

  const next = useAction(
    async () => ({ of: asked, ways: await findSuggestions(player, choice, from?.id) }),
    (found) => {
      const [first] = found.ways;
      if (first?.name !== "next") setEnding(found);
      // Submit may have been pressed meanwhile, and its verdict comes first.
      else if (!button.disabled) follow(first);
    },
  );

  return (
    <>
      <button type="button" {...button} aria-busy={next.busy} onClick={next.run}>
        {label}
      </button>
      {ending?.of === asked && (
        <Ending ways={ending.ways} review={Boolean(choice.review)} onFollow={follow} />
      )}
      <FailureMessage failure={next.failure} />
    </>
  );
}

/** The next puzzle alone if there is one, or else each other way that leads to a puzzle. */
async function findSuggestions(
  player: Player | undefined,
  choice: Address,
  current = "",
): Promise<Suggestion[]> {
  const { answered, skipped } = loadLog(player?.id);
  // The server knows what a player has answered, on any device.
  const done = player ? [current] : [...answered, current];
  const passed = [...done, ...skipped];

  async function way(
    name: Suggestion["name"],
    among: Address,
    exclude: string[],
  ): Promise<Suggestion[]> {
    const kind = oneOf(KINDS, among.kind);
    const filter = { ...filterOf(among), kinds: kind ? [kind] : KINDS };
    const review = player && among.review;
    const { found } = await (player && name !== "again"
      ? requestAs(player, NextPuzzleDocument, { filter, exclude, review: Boolean(review) })
      : requestAs(undefined, RandomPuzzleDocument, { filter, exclude }));
    const to = { ...among, view: undefined, daily: undefined, review };
    return found ? [{ name, to: { ...to, puzzle: found.id } }] : [];
  }

  const next = await way("next", choice, passed);
  if (next.length > 0) return next;
  const harder = oneOf(DIFFICULTIES, String(Number(choice.difficulty) + 1));
  const ways = await Promise.all([
    way("skipped", choice, done),
    harder && !choice.review ? way("harder", { ...choice, difficulty: harder }, passed) : [],
    way("wider", {}, passed),
    player ? way("review", { review: "true" }, [current]) : [],
    choice.review ? [] : way("again", choice, [current]),
  ]);
  const [someSkipped] = ways[0];
  const sameAsSkipped = choice.review ? "review" : "again";
  return ways.flat().filter(({ name }) => !(someSkipped && name === sameAsSkipped));
}

interface EndingProps {
  ways: Suggestion[];
  review: boolean;
  onFollow(way: Suggestion): void;
}

function Ending({ ways, review, onFollow }: EndingProps): JSX.Element {
  const words = usePractiseWords();
  const panel = useScrollIntoView<HTMLDivElement>(ways);

  function reason(): string {
    if (ways.some(({ name }) => name === "skipped")) return words.endings.skipped;
    if (review && ways.some(({ name }) => name === "review")) return words.endings.reviewOthers;
    if (review) return words.endings.review;
    return ways.some(({ name }) => name === "again") ? words.endings.done : words.endings.noMatch;
  }

  return (
    <div ref={panel} class="message row ending" role="alert">
      <p class="whole-row">{reason()}</p>
      {ways.map((way) => (
        <button key={way.name} type="button" class="small" onClick={() => onFollow(way)}>
          {words.ways[way.name]}
        </button>
      ))}
    </div>
  );
}
