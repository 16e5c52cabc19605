import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Hand, MELD_KINDS } from "../../mahjong/hand.js";
import type { Tile } from "../../mahjong/tile.js";
import { useWords } from "../language/language.js";
import { Segments } from "../parts/fields.js";
import { Keypad } from "../tiles/keypad.js";
import { type Addition, canAdd, withAddition } from "./draft.js";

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
