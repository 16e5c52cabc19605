import type { JSX } from "preact";
import { handSize } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import type { Query } from "../api.js";
import { useWords } from "../language/words.js";
import { NamedTile } from "../parts/tiles.js";
import { LiveTiles, Notices, Score, Splits, WaitList } from "../parts/waits.js";
import { useMoveName } from "../table/move-name.js";
import { useTableWords } from "../table/words.js";
import { Outlook } from "./estimates.js";
import { Discards, Moves, type MovesProps } from "./moves.js";
import { isOpening, type Position } from "./position.js";
import { bestOf, fastestOf, isWon, type Solution } from "./solution.js";
import { useSolveWords } from "./words.js";

/** More tiles than this in one line would be too small to read on a phone. */
const MOST_AT_A_GLANCE = 9;

export function Answer(props: MovesProps): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const { question, waits, analyze, win, table } = props.solution;
  const { hand, drawn, offered } = question;
  if (isOpening(question.phase) && table) return <Moves {...props} />;
  const asksVoidSuit = isOpening(table?.phase);
  const won = isWon(props.solution);
  const notices = (
    <>
      {hand.partial && <p class="message">{words.assumption}</p>}
      <Notices {...question} notices={waits?.notices ?? analyze.notices ?? []} />
    </>
  );
  const ready = waits !== undefined && waits.details.length > 0;

  if (waits) {
    return (
      <>
        {offered !== undefined && <Moves {...props} />}
        <h2>
          {ready ? common.waits.heading(waits.details.length, waits.remaining) : common.notReady}
        </h2>
        {notices}
        {offered === undefined && !asksVoidSuit && <Outlook {...props} />}
        {waits.details.length > MOST_AT_A_GLANCE && <LiveTiles tiles={waits.details} />}
        {ready ? <WaitList hand={hand} waits={waits.details} /> : <Distance analysis={analyze} />}
        {asksVoidSuit && <Moves {...props} />}
      </>
    );
  }
  return (
    <>
      {won && <h2 class="verdict good">{words.complete}</h2>}
      {notices}
      {win && won && (
        <div class="stack win">
          {!hand.partial && (
            <p class="row">
              <Score score={win.score} />
            </p>
          )}
          <Splits
            readings={win.readings}
            winningTile={drawn === parseTile(win.tile) ? drawn : undefined}
          />
          {win.score && (
            <p class="quiet hint">{question.scoring ? words.asDiscard : words.selfDraw}</p>
          )}
        </div>
      )}
      {analyze.shanten === null ? <p>{common.waits.hopeless}</p> : <Moves {...props} />}
      {asksVoidSuit && <Discards {...props} />}
    </>
  );
}

function Distance({ analysis }: { analysis: Solution["analyze"] }): JSX.Element {
  const { waits: words } = useWords();
  if (analysis.shanten === null) return <p>{words.hopeless}</p>;
  return (
    <>
      <p>
        <strong>{words.away(analysis.shanten)}</strong> · {words.improving}
      </p>
      <LiveTiles tiles={analysis.improvingTiles} />
    </>
  );
}

interface GlanceProps {
  position: Position | undefined;
  solution: Query<Solution>;
}

/** The answer in one line, beside the hand: on a phone, the whole of it is a scroll away. */
export function Glance({ position, solution }: GlanceProps): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const { actions } = useTableWords();
  const moveName = useMoveName();
  if (!position) return <p class="quiet">{words.unread}</p>;

  if (solution.data && !solution.outdated) {
    const { question, waits, analyze, table } = solution.data;
    const { partial } = question.hand;
    if (isWon(solution.data) && !isOpening(question.phase))
      return <strong>{words.complete}</strong>;
    const moves = bestOf(table?.advice.moves ?? []);
    const [best] = moves;
    if (best && (!waits || question.offered !== undefined || isOpening(question.phase))) {
      const text = words.advice.glance(best.suit ? moveName(best.text) : actions[best.action]);
      const tiles = [
        ...best.tiles,
        ...moves.flatMap(({ action, tile }) => (tile && action === best.action ? [tile] : [])),
      ].map((tile) => ({ tile }));
      return <Summary text={text} tiles={tiles} />;
    }
    if (waits?.details.length === 0)
      return <strong>{partial ? words.partNotReady : common.notReady}</strong>;
    if (waits)
      return <Summary text={partial ? words.partWaitsOn : common.waitsOn} tiles={waits.details} />;
    const fastest = fastestOf(analyze.discards);
    if (fastest.length > 0) return <Summary text={words.fastest} tiles={fastest} />;
  }
  const size = handSize(position.hand);
  return <p class="quiet">{size === 0 ? words.emptyHand : words.progress(size)}</p>;
}

function Summary({ text, tiles }: { text: string; tiles: { tile: string }[] }): JSX.Element {
  const words = useSolveWords();
  if (tiles.length > MOST_AT_A_GLANCE)
    return <strong>{`${text} ${words.kinds(tiles.length)}`}</strong>;
  return (
    <>
      <strong>{text}</strong>
      <div class="tiles">
        {tiles.map(({ tile }, place) => (
          <NamedTile key={place} tile={parseTile(tile)} />
        ))}
      </div>
    </>
  );
}
