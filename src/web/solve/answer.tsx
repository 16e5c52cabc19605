import type { JSX } from "preact";
import { handSize } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import type { Query } from "../api.js";
import { useWords } from "../language/words.js";
import { NamedTile } from "../parts/tiles.js";
import { LiveTiles, Notices, Score, Splits, WaitList } from "../parts/waits.js";
import { Moves, type MovesProps, Outlook } from "./moves.js";
import type { Position } from "./position.js";
import { bestOf, COMPLETE, fastestOf, type Solution } from "./solution.js";
import { useSolveWords } from "./words.js";

/** More tiles than this in one line would be too small to read on a phone. */
const MOST_AT_A_GLANCE = 9;

export function Answer(props: MovesProps): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const { question, waits, analyze, win } = props.solution;
  const { hand, drawn, offered } = question;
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
        {offered === undefined && <Outlook {...props} />}
        {waits.details.length > MOST_AT_A_GLANCE && <LiveTiles tiles={waits.details} />}
        {ready ? <WaitList hand={hand} waits={waits.details} /> : <Distance analysis={analyze} />}
      </>
    );
  }
  return (
    <>
      {analyze.shanten === COMPLETE && <h2 class="verdict good">{words.complete}</h2>}
      {notices}
      {win && (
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
          {win.score && <p class="quiet hint">{words.selfDraw}</p>}
        </div>
      )}
      {analyze.shanten === null ? <p>{common.waits.hopeless}</p> : <Moves {...props} />}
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
  if (!position) return <p class="quiet">{words.unread}</p>;

  if (solution.data && !solution.outdated) {
    const { question, waits, analyze, advice } = solution.data;
    const { partial } = question.hand;
    if (analyze.shanten === COMPLETE) return <strong>{words.complete}</strong>;
    const moves = bestOf(advice?.moves ?? []);
    const [best] = moves;
    if (best && (!waits || question.offered !== undefined)) {
      const text = words.advice.glance(words.actions[best.action]);
      const tiles = moves.flatMap(({ action, tile }) =>
        tile && action === best.action ? [{ tile }] : [],
      );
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
        {tiles.map(({ tile }) => (
          <NamedTile key={tile} tile={parseTile(tile)} />
        ))}
      </div>
    </>
  );
}
