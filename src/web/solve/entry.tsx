import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MahjongError } from "../../mahjong/errors.js";
import {
  concealedTiles,
  DRAWN_SIZE,
  type Hand,
  handOf,
  handSize,
  heldCounts,
  MELD_KINDS,
  type Meld,
  type MeldKind,
  meldSize,
  withTile,
} from "../../mahjong/hand.js";
import { parseUnfinishedHand } from "../../mahjong/parse.js";
import { COPIES_PER_TILE, type Tile } from "../../mahjong/tile.js";
import { useWords } from "../language/language.js";
import { Segments, useId, useSettled } from "../parts/fields.js";
import { Keypad } from "../parts/tiles.js";

const ADDITIONS: readonly Addition[] = ["TILE", ...MELD_KINDS];

/** The keypad that adds a tile or a meld to the hand. */
export function Supply(props: { hand: Hand; onChange(hand: Hand): void }): JSX.Element {
  const { solve: words } = useWords();
  const [addition, setAddition] = useState<Addition>("TILE");

  function add(tile: Tile): void {
    props.onChange(withAddition(props.hand, addition, tile));
    setAddition("TILE");
  }

  return (
    <>
      <Keypad
        label={words.keypad}
        isAvailable={(tile) => canAdd(props.hand, addition, tile)}
        onPress={add}
      />
      <Segments
        label={words.addAs}
        choices={ADDITIONS}
        nameOf={(choice) => words.additions[choice]}
        value={addition}
        onChange={setAddition}
      />
    </>
  );
}

interface NotationFieldProps {
  text: string;
  fault: MahjongError | undefined;
  onInput(text: string): void;
}

export function NotationField({ text, fault, onInput }: NotationFieldProps): JSX.Element {
  const words = useWords();
  const faultId = useId();
  // Every hand passes through faulty states as it is typed, so the complaint waits for a pause.
  const complaint = useSettled(text) === text ? fault : undefined;
  return (
    <>
      <label class="field">
        {words.solve.notation}
        <input
          value={text}
          placeholder="123T456D · 123s456p · 一二三万"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={complaint !== undefined}
          aria-describedby={complaint && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {complaint && (
        <p id={faultId} class="message bad" role="alert">
          {complaint.position && <Offender text={text} position={complaint.position} />}
          {words.badHand(complaint)}
        </p>
      )}
    </>
  );
}

/** The text with its faulty character marked. Positions count code points, from 1. */
function Offender({ text, position }: { text: string; position: number }): JSX.Element {
  const characters = Array.from(text);
  return (
    <span class="offender">
      {characters.slice(0, position - 1).join("")}
      <mark>{characters[position - 1]}</mark>
      {characters.slice(position).join("")}
    </span>
  );
}

/** What a tap on the keypad adds. */
type Addition = "TILE" | MeldKind;

export function readDraft(text: string): { hand?: Hand; fault?: MahjongError } {
  try {
    return { hand: parseUnfinishedHand(text) };
  } catch (error) {
    if (error instanceof MahjongError) return { fault: error };
    throw error;
  }
}

function withAddition(hand: Hand, addition: Addition, tile: Tile): Hand {
  if (addition === "TILE") return withTile(hand, tile);
  return handOf(concealedTiles(hand), [...hand.melds, { kind: addition, tile }]);
}

function canAdd(hand: Hand, addition: Addition, tile: Tile): boolean {
  const size = addition === "TILE" ? 1 : 3;
  const copies = addition === "TILE" ? 1 : meldSize({ kind: addition, tile });
  const held = heldCounts(hand)[tile] ?? 0;
  return handSize(hand) + size <= DRAWN_SIZE && held + copies <= COPIES_PER_TILE;
}

export function withoutMeld(hand: Hand, meld: Meld): Hand {
  return { ...hand, melds: hand.melds.filter((other) => other !== meld) };
}
