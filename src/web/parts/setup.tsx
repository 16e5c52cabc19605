/** What makes a puzzle the question that it is: its hand, rules, void suit and best discards. */
import type { JSX } from "preact";
import { attempt, isOk } from "../../mahjong/errors.js";
import { concealedTiles, type Hand, holdsSuit } from "../../mahjong/hand.js";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import { nameOf, SUITS, suitOf, type Tile, WILDCARD } from "../../mahjong/tile.js";
import type { PuzzleKind, Rules, Suit, WarningFragment } from "../generated/operations.js";
import { RULES, useWords } from "../language/words.js";
import { Select } from "./fields.js";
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

export function defaultVoidSuit(setup: Setup): Suit | undefined {
  const hand = handIn(setup);
  const lacking = SUITS.filter((suit) => hand && !holdsSuit(hand, suit));
  return setup.rules === "CHENGDU" && lacking.length === 1 ? lacking[0] : undefined;
}

/** The void suit must go first. */
function discardable(setup: Setup): Tile[] {
  const hand = handIn(setup);
  const held = [...new Set(hand && concealedTiles(hand))].filter((tile) => tile !== WILDCARD);
  const ofVoidSuit = held.filter((tile) => suitOf(tile) === setup.voidSuit);
  return ofVoidSuit.length > 0 ? ofVoidSuit : held;
}

/** As a mutation takes it: without picks that a change of hand or void suit has ruled out. */
export function answerOf(setup: Setup): string[] | null {
  const legal = setup.bestDiscards.filter((name) => discardable(setup).includes(parseTile(name)));
  return legal.length > 0 ? legal : null;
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
  const picks = answerOf(setup) ?? [];

  function toggle(name: string): void {
    const others = picks.filter((pick) => pick !== name);
    onChange({ ...setup, bestDiscards: picks.includes(name) ? others : [...others, name] });
  }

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
          <div class="keypad picker">
            {discardable(setup).map((tile) => (
              <button
                key={tile}
                type="button"
                class="tile-button"
                aria-pressed={picks.includes(nameOf(tile))}
                onClick={() => toggle(nameOf(tile))}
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

/** Where the server sees a discard puzzle differently from its author. */
export function Warnings({ warnings }: { warnings: WarningFragment[] }): JSX.Element {
  const { edit: words, language } = useWords();
  return (
    <>
      {warnings.map(({ code, tiles }) => (
        <p key={code} class="message warn" role="alert">
          {words.warnings(listTiles(tiles, language))[code]}
        </p>
      ))}
    </>
  );
}
