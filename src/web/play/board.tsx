import type { ComponentChildren, JSX } from "preact";
import { useWords } from "../language/words.js";
import { MeldPicture, NamedTile } from "../parts/tiles.js";
import type { SeatView, View } from "./view.js";
import { signed, usePlayWords } from "./words.js";

interface Props {
  view: View;
  dealer?: number;
  /** By seat. */
  points?: number[];
  /** What the seat whose turn it is calls out, such as "Kong". */
  call?: string;
  /** Shown in the middle, above the wall's count. */
  children?: ComponentChildren;
}

/** The seats around the wall's count, with the player's own at the bottom. */
export function Board({ view, dealer, points, call, children }: Props): JSX.Element {
  const words = usePlayWords();
  return (
    <div class="board">
      {view.seats.map((seat, at) => (
        <section
          key={at}
          class={`place place-${at}`}
          aria-label={words.seats[at]}
          aria-current={at === view.turn}
        >
          <Nameplate at={at} seat={seat} dealer={dealer}>
            {!!points?.[at] && <b>{signed(points[at])}</b>}
          </Nameplate>
          <Tiles
            seat={seat}
            marksLast={at === view.turn && seat.discards.at(-1) === view.offered}
          />
          {at === view.turn && call && <strong class="call">{call}</strong>}
        </section>
      ))}
      <div class={`centre toward-${view.turn}`}>
        <div>{children}</div>
        <p>
          {words.wall} <b>{view.wall}</b>
        </p>
        {view.offered !== undefined && <NamedTile key={view.offered} tile={view.offered} />}
      </div>
    </div>
  );
}

interface NameplateProps {
  at: number;
  seat: SeatView;
  dealer?: number;
  children?: ComponentChildren;
}

export function Nameplate({ at, seat, dealer, children }: NameplateProps): JSX.Element {
  const words = usePlayWords();
  const { suits } = useWords();
  return (
    <div class="nameplate">
      <h3>{words.seats[at]}</h3>
      {at === dealer && (
        <span class="dealer" role="img" aria-label={words.dealer} title={words.dealer}>
          庄
        </span>
      )}
      {seat.hasWon && <span class="has-won">{words.won}</span>}
      {seat.voidSuit && (
        <span class={`lacks ${seat.voidSuit}`}>{words.voidIn(suits[seat.voidSuit])}</span>
      )}
      {seat.isVoidUnknown && <span class="lacks unknown">{words.voidUnknown}</span>}
      {children}
    </div>
  );
}

function Tiles({ seat, marksLast }: { seat: SeatView; marksLast: boolean }): JSX.Element {
  const words = usePlayWords();
  return (
    <>
      <div class="laid">
        {seat.melds.map((meld) => (
          <MeldPicture key={meld.tile} meld={meld} />
        ))}
      </div>
      <figure class={marksLast ? "pond marks-last" : "pond"} aria-label={words.discards}>
        {seat.discards.map((tile, place) => (
          <NamedTile key={place} tile={tile} />
        ))}
      </figure>
    </>
  );
}
