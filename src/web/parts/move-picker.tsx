/** An author's choice of the moves that a puzzle accepts. */
import type { JSX } from "preact";
import { parseTiles } from "../../mahjong/parse.js";
import type { Query } from "../api.js";
import { request, useSolution } from "../api.js";
import {
  type Action,
  LegalMovesDocument,
  type LegalMovesQuery,
  type TableInput,
  type WholeTableFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useMoveName } from "../table/move-name.js";
import { TableSummary } from "../table/summary.js";
import { useTableWords } from "../table/words.js";
import { useAuthoringWords } from "./authoring-words.js";
import { toggled } from "./fields.js";
import { Loaded } from "./states.js";
import { Faces } from "./tiles.js";

type ReadTable = LegalMovesQuery["table"];

/** Field by field, since a table may have been fetched with more than a `TableInput` takes. */
export function tableInputOf(table: WholeTableFragment): TableInput {
  const { voidSuit, discards, seen, wall, phase, drawn, firstDraw, scoring } = table;
  const { offered, offeredBy, afterKong, passedFan, kongPoints } = table;
  return {
    hand: table.hand.text,
    others: table.others.map(({ voidSuit, melds, discards, hasWon }) => ({
      voidSuit,
      melds: melds.map(({ text }) => text),
      discards,
      hasWon,
    })),
    ...{ voidSuit, discards, seen, wall, phase, drawn, firstDraw, scoring },
    ...{ offered, offeredBy, afterKong, passedFan, kongPoints },
  };
}

/** The table as the server reads it, with its defaults filled in, and its legal moves. */
export async function readTable(input: TableInput): Promise<ReadTable> {
  return (await request(LegalMovesDocument, { input })).table;
}

export function useTable(input: TableInput | undefined): Query<ReadTable> {
  return useSolution(
    ({ movesAt }) => readTable(movesAt),
    input && { movesAt: input },
    () => true,
  );
}

interface Props {
  table: Query<ReadTable>;
  picks: string[];
  onChange(picks: string[]): void;
}

export function MovePicker({ table, picks, onChange }: Props): JSX.Element {
  const words = useAuthoringWords();
  const { voidIn, suits } = useWords();
  const { actions } = useTableWords();
  const moveName = useMoveName();

  function button(move: string, offered: string | null): JSX.Element {
    const [verb = "", tiles = verb === "pass" ? "" : (offered ?? "")] = move.split(" ");
    const name = moveName(move, offered);
    return (
      <button
        key={move}
        type="button"
        class="switch small"
        aria-label={name}
        aria-pressed={picks.includes(move)}
        onClick={() => onChange(toggled(picks, move))}
      >
        {verb === "void" ? (
          name
        ) : (
          <>
            <span class="tiles">
              <Faces faces={parseTiles(tiles)} />
            </span>
            {actions[verb.toUpperCase() as Action]}
          </>
        )}
      </button>
    );
  }

  return (
    <Loaded query={table}>
      {(read) => (
        <>
          <TableSummary table={read} />
          {read.voidSuit && <p class="quiet">{voidIn(suits[read.voidSuit])}</p>}
          {read.legalMoves.length < 2 ? (
            <p class="message warn" role="alert">
              {words.noChoice(moveName(read.legalMoves.join()))}
            </p>
          ) : (
            <fieldset>
              <legend>{words.bestMoves}</legend>
              <div class="move-picker">
                {read.legalMoves.map((move) => button(move, read.offered))}
              </div>
              <p class="quiet hint">{words.ourMoves}</p>
            </fieldset>
          )}
        </>
      )}
    </Loaded>
  );
}
