import type { JSX } from "preact";
import { parseHandInPlay, parseTile } from "../../mahjong/parse.js";
import { type Address, hrefOf, Link } from "../address.js";
import type { RoundFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { HandPicture, NamedTile } from "../parts/tiles.js";
import { CopyLink } from "../practise/copy-link.js";
import { Board, Nameplate } from "./board.js";
import { useDeal } from "./lobby.js";
import type { View } from "./view.js";
import { signed, usePlayWords } from "./words.js";

interface Props {
  round: RoundFragment;
  view: View;
  /** By seat, with this round's points. */
  total: number[];
  address: Address;
}

/** The end of a round: every hand, each win's fan, and every payment. */
export function Result({ round, view, total, address }: Props): JSX.Element {
  const words = usePlayWords();
  const { waits } = useWords();
  const { exchange, opponents, nextDealer, finalTable, payments } = round;
  const next = useDeal(
    { exchange, opponents, dealer: nextDealer ?? 0, scoring: finalTable?.scoring },
    total,
  );
  const winners = view.seats.filter(({ hasWon }) => hasWon).length;

  return (
    <div class="play stack">
      <section class="felt stack result">
        <h2 ref={takeFocus} tabIndex={-1}>
          {winners === 3 ? words.over : words.wallEmpty}
        </h2>
        {view.seats.map((seat, at) => (
          <section key={at} class="shown-hand" aria-label={words.seats[at]}>
            <Nameplate at={at} seat={seat} dealer={round.dealer}>
              <span class="quiet">{address.total && words.total(signed(total[at] ?? 0))}</span>
              <b>{signed(round.points[at] ?? 0)}</b>
            </Nameplate>
            <HandPicture hand={parseHandInPlay(round.hands?.[at]?.text ?? "")} />
            <Win round={round} seat={at} />
          </section>
        ))}
        <div class="pair">
          <Link to={{ ...address, review: "costliest" }} class="button">
            {words.review}
          </Link>
          <button type="button" class="primary" aria-busy={next.busy} onClick={next.run}>
            {words.nextRound}
          </button>
        </div>
      </section>
      <FailureMessage failure={next.failure} />
      <section class="card stack">
        <h2>{words.payments}</h2>
        {payments.length === 0 && <p class="quiet">{words.noPayments}</p>}
        <table class="payments">
          <tbody>
            {payments.map(({ from, to, points, cause, score }, place) => (
              <tr key={place} class={to === 0 ? "good" : from === 0 ? "bad" : undefined}>
                <td>
                  {words.seats[from]} → {words.seats[to]}
                </td>
                <td>
                  {words.causes[cause]}
                  {score && ` · ${waits.fan(score.fan)}`}
                </td>
                <td>{waits.points(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="row">
          <CopyLink label={words.copyLink} href={hrefOf({ view: "play", round: round.record })} />
          <Link to={{ view: "play" }}>{words.rounds}</Link>
        </div>
      </section>
      <div class="felt">
        <Board view={{ ...view, turn: -1, offered: undefined }} dealer={round.dealer} />
      </div>
    </div>
  );
}

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

function Win({ round, seat }: { round: RoundFragment; seat: number }): JSX.Element | null {
  const words = usePlayWords();
  const { waits, patterns } = useWords();
  const win = round.events.find((event) => event.kind === "WIN" && event.seat === seat);
  const score = round.payments.find(({ to, cause }) => to === seat && cause === "WIN")?.score;
  if (!win || !score) return null;
  const parts = [
    win.other === null ? words.selfDraw : words.wonFrom(words.seats[win.other] as string),
    waits.fan(score.fan) + (score.cappedFan < score.fan ? waits.capped(score.cappedFan) : ""),
    ...score.items.map(({ pattern, fan }) => `${patterns[pattern]} ${signed(fan)}`),
  ];
  return (
    <p class="won-on">
      <NamedTile tile={parseTile(win.tiles[0] as string)} />
      {parts.join(" · ")}
    </p>
  );
}
