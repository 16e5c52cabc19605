/**
 * A round lives in the address, as its record. A move goes into the address too until the server
 * has answered, so a reload or a retry asks the same question again and plays nothing twice.
 */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Address, amend, Link } from "../address.js";
import { keepSolution, type Query, request, useSolution } from "../api.js";
import {
  RoundDocument,
  type RoundEventFragment,
  type RoundFragment,
  type RoundQuery,
} from "../generated/operations.js";
import { Empty, FailureMessage, Loaded } from "../parts/states.js";
import { newKey, useStorage } from "../storage.js";
import { useMoveName } from "../table/move-name.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Lobby } from "./lobby.js";
import { keepRound, recentRounds } from "./recent.js";
import { Result } from "./result.js";
import { Review } from "./review.js";
import { useReplay, viewAfter } from "./view.js";
import { usePlayWords } from "./words.js";

export function Play({ address }: { address: Address }): JSX.Element | null {
  useStorage();
  const { round: record, id } = address;
  const kept = recentRounds().find((round) => (id ? round.id === id : round.record === record));
  // Another tab, or this one before Back was pressed, may have played further.
  const latest = record && kept?.record.startsWith(record) ? kept.record : record;
  const isAnother = kept !== undefined && !latest?.startsWith(kept.record);

  useLayoutEffect(() => {
    if (!record) return;
    if (!id || isAnother) amend({ id: kept && !isAnother ? kept.id : newKey().slice(0, 6) });
    else if (latest !== record) amend({ round: latest, move: undefined });
  });

  if (!record || !latest) return <Lobby />;
  if (!id || isAnother) return null;
  if (address.review) return <Review record={record} address={address} />;
  const move = latest === record ? address.move : undefined;
  return <Round key={id} id={id} record={latest} move={move} address={address} />;
}

interface RoundProps {
  id: string;
  record: string;
  move: string | undefined;
  address: Address;
}

function Round({ id, record, move, address }: RoundProps): JSX.Element {
  const words = usePlayWords();
  const query = useSolution(
    (question) => request(RoundDocument, question),
    { record, play: move },
    () => true,
  );
  const answer = query.outdated ? undefined : query.data?.round;
  // While a move fails, the table stays as it was.
  const before = useSolution(
    (question) => request(RoundDocument, question),
    query.failure && move ? { record } : undefined,
    () => true,
  );

  useLayoutEffect(() => {
    if (!answer) return;
    keepSolution({ record: answer.record }, { round: answer });
    if (move) amend({ round: answer.record, move: undefined });
    keepRound({
      id,
      record: answer.record,
      total: address.total,
      points: answer.isOver ? answer.points[0] : undefined,
      wall: answer.table?.wall ?? 0,
      playedAt: Date.now(),
    });
  }, [answer, move]);

  if (query.failure?.details.code === "BAD_USER_INPUT") {
    return (
      <Empty title={words.badLink}>
        <Link to={{ view: "play" }}>{words.rounds}</Link>
      </Empty>
    );
  }
  const round = query.data?.round ?? before.data?.round;
  if (!round) return <Loaded query={query}>{() => null}</Loaded>;
  return <Game round={round} query={query} move={move} address={address} />;
}

interface GameProps {
  round: RoundFragment;
  query: Query<RoundQuery>;
  move: string | undefined;
  address: Address;
}

function Game({ round, query, move, address }: GameProps): JSX.Element | null {
  const words = usePlayWords();
  const moveName = useMoveName();
  const { events, isOver, finalTable } = round;
  const [step, skip] = useReplay(events, isOver);
  const table = round.table ?? (finalTable && { ...finalTable, legalMoves: [] });
  if (!table) return null;

  const view = viewAfter(table, events, Math.min(step, events.length));
  const before = address.total?.split(",") ?? [];
  const total = round.points.map((points, seat) => points + (Number(before[seat]) | 0));
  if (step > events.length) return <Result {...{ round, view, total, address }} />;

  const isReplaying = isOver || step < events.length;
  const latest = isReplaying ? events[step - 1] : undefined;
  const callOf = ({ kind, other }: RoundEventFragment): string =>
    kind === "WIN" && other === null ? words.selfDraw : moveName(kind);
  const sinceOwnMove = events.slice(events.findLastIndex(isOwnMove) + 1);

  return (
    <div class="felt game">
      <Board
        view={view}
        dealer={round.dealer}
        points={isOver ? undefined : total}
        call={latest && CALLS.includes(latest.kind) ? callOf(latest) : undefined}
      >
        <Link to={{ view: "play" }}>{words.rounds}</Link>
      </Board>
      <p class="spoken" aria-live="polite">
        {sinceOwnMove
          .filter(({ kind }) => kind === "DISCARD" || CALLS.includes(kind))
          .map(({ kind, seat, tiles }) =>
            words.event(words.seats[seat] as string, moveName(kind, tiles[0])),
          )
          .join(" ")}
      </p>
      <Controls
        round={round}
        table={table}
        sent={move}
        isReplaying={isReplaying}
        onMove={(move) => amend({ move })}
      >
        {query.failure ? (
          <FailureMessage failure={query.failure} onRetry={query.reload} />
        ) : (
          isReplaying && (
            <button type="button" class="skip" onClick={skip}>
              {words.skip}
            </button>
          )
        )}
      </Controls>
    </div>
  );
}

const CALLS = ["TRIPLET", "KONG", "WIN"];

function isOwnMove({ seat, kind }: RoundEventFragment): boolean {
  return seat === 0 && kind !== "DRAW";
}
