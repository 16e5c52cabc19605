/** What makes a puzzle the question that it is: its hand, rules, void suit and best discards. */
import type { JSX } from "preact";
import { attempt, isOk } from "../../mahjong/errors.js";
import { type Hand, holdsSuit } from "../../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import { nameOf, SUITS, type Tile } from "../../mahjong/tile.js";
import { request, useSolution } from "../api.js";
import {
  LegalDiscardsDocument,
  type PuzzleKind,
  type PuzzleSecretsFragment,
  type Rules,
  type Suit,
  type WarningFragment,
} from "../generated/operations.js";
import { RULES, useWords } from "../language/words.js";
import { useMoveName } from "../table/move-name.js";
import { useAuthoringWords } from "./authoring-words.js";
import { Select, toggled } from "./fields.js";
import { FailureMessage } from "./states.js";
import { listTiles, NamedTile } from "./tiles.js";

export interface Setup {
  hand: string;
  rules: Rules;
  voidSuit: Suit | null;
  /** None leaves the answer to the server. */
  bestDiscards: string[];
}

/** Undefined while the text has a fault, which saving will name. */
export function handIn({ hand }: { hand: string }): Hand | undefined {
  const read = attempt(parseHandInPlay, hand);
  return isOk(read) ? read : undefined;
}

export function storedAnswer(puzzle: Partial<PuzzleSecretsFragment>): string[] {
  return puzzle.bestMoves ?? puzzle.bestDiscards ?? [];
}

export function defaultVoidSuit(setup: Pick<Setup, "hand" | "rules">): Suit | undefined {
  const hand = handIn(setup);
  const lacking = SUITS.filter((suit) => hand && !holdsSuit(hand, suit));
  return setup.rules === "CHENGDU" && lacking.length === 1 ? lacking[0] : undefined;
}

async function legalDiscards(position: Omit<Setup, "bestDiscards">): Promise<Tile[]> {
  const { analyze } = await request(LegalDiscardsDocument, position);
  return analyze.discards.map(({ tile }) => parseTile(tile)).sort((a, b) => a - b);
}

/** As a mutation takes it: without picks that a change of hand or void suit has ruled out. */
export async function answerOf({ bestDiscards, ...position }: Setup): Promise<string[] | null> {
  const legal = bestDiscards.length > 0 ? await legalDiscards(position) : [];
  const picks = picksAmong(legal, bestDiscards);
  return picks.length > 0 ? picks : null;
}

function picksAmong(legal: Tile[], picks: string[]): string[] {
  return picks.filter((name) => legal.includes(parseTile(name)));
}

interface Props {
  kind: PuzzleKind;
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupFields({ kind, setup, onChange }: Props): JSX.Element {
  const words = useWords();
  const needsVoidSuit = kind === "DISCARD" && setup.rules === "CHENGDU";
  const implied = needsVoidSuit ? defaultVoidSuit(setup) : undefined;
  const { bestDiscards, ...position } = setup;
  const question = kind === "DISCARD" && handIn(setup) ? position : undefined;
  const legal = useSolution(legalDiscards, question, () => true);
  const picks = picksAmong(legal.data ?? [], bestDiscards);

  return (
    <>
      <div class="pair">
        <Select
          label={words.filter.rules}
          choices={RULES}
          nameOf={(rules) => words.rules[rules]}
          value={setup.rules}
          onChange={(rules) => onChange({ ...setup, rules })}
        />
        <Select
          orAny={implied ? undefined : needsVoidSuit ? "" : words.noVoidSuit}
          required={needsVoidSuit}
          label={words.voidSuit}
          choices={SUITS}
          nameOf={(suit) => words.suits[suit]}
          value={setup.voidSuit ?? implied}
          onChange={(suit) => onChange({ ...setup, voidSuit: suit || null })}
        />
      </div>
      {kind === "DISCARD" && (
        <fieldset>
          <legend>{words.edit.bestDiscards}</legend>
          <FailureMessage failure={legal.failure} onRetry={legal.reload} />
          <div class="keypad picker">
            {legal.data?.map((tile) => (
              <button
                key={tile}
                type="button"
                class="tile-button"
                aria-pressed={picks.includes(nameOf(tile))}
                onClick={() => onChange({ ...setup, bestDiscards: toggled(picks, nameOf(tile)) })}
              >
                <NamedTile tile={tile} />
              </button>
            ))}
          </div>
          <p class="quiet hint">{words.edit.ourAnswer}</p>
        </fieldset>
      )}
    </>
  );
}

/** "Triplet or Pass". */
export function useMoveList(): (moves: string[]) => string {
  const list = new Intl.ListFormat(useWords().language, { type: "disjunction" });
  const moveName = useMoveName();
  return (moves) => list.format(moves.map((move) => moveName(move)));
}

/** Where the server sees a puzzle's answer differently from its author. */
export function Warnings({ warnings }: { warnings: WarningFragment[] }): JSX.Element {
  const { edit: words, language } = useWords();
  const { movesDiffer } = useAuthoringWords();
  const listMoves = useMoveList();
  return (
    <>
      {warnings.map(({ code, tiles, moves }) => (
        <p key={code} class="message warn" role="alert">
          {code === "ANSWER_DIFFERS" && moves.some((move) => !move.startsWith("discard"))
            ? movesDiffer(listMoves(moves))
            : words.warnings(listTiles(tiles, language))[code]}
        </p>
      ))}
    </>
  );
}
