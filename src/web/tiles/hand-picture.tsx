import type { JSX } from "preact";
import { concealedTiles, type Hand } from "../../mahjong/hand.js";
import { facesOf } from "../../picture/artwork.js";
import { describeHand } from "../../picture/names.js";
import { useWords } from "../language/language.js";
import { Faces } from "./tile.js";

export function HandPicture({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="tiles hand" role="img" aria-label={describeHand(hand, useWords().language)}>
      <div class="tiles">
        <Faces faces={concealedTiles(hand)} />
      </div>
      {hand.melds.map((meld) => (
        <div key={meld.tile} class="tiles">
          <Faces faces={facesOf(meld)} />
        </div>
      ))}
    </div>
  );
}
