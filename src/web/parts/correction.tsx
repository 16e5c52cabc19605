/** The part of an edit that changes a puzzle's question or its answer. */
import type { JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import type {
  PuzzleKind,
  PuzzleLabelsFragment,
  Suit,
  TableInput,
  UpdatePuzzleInput,
  WholeTableFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useAuthoringWords } from "./authoring-words.js";
import { isSame, useChanges, useListChanges } from "./fields.js";
import { MovePicker, readTable, tableInputOf, useTable } from "./move-picker.js";
import {
  answerOf,
  defaultVoidSuit,
  handIn,
  type Setup,
  SetupFields,
  storedAnswer,
} from "./setup.js";
import { useScrollIntoView } from "./states.js";
import { fetchPuzzle, versionOf } from "./stored.js";
import { HandPicture } from "./tiles.js";

type Changes = Omit<UpdatePuzzleInput, "id">;

interface Correction {
  fields: JSX.Element;
  /** Empty if nothing is corrected, and undefined if the author must first see a colleague's edit. */
  changes(): Promise<Changes | undefined>;
}

interface Answer {
  picks: string[];
  isChanged: boolean;
  pick(picks: string[]): void;
  /** For an unchanged question. They apply to the answer as it is now, and undo no colleague's. */
  changes(): Promise<Changes>;
}

export function useAnswer({ id, kind }: PuzzleLabelsFragment, stored: string[]): Answer {
  const [edit, setEdit] = useState<{ before: string[]; picks: string[] }>();
  const { before, picks } = edit ?? { before: stored, picks: stored };
  const changedPicks = useListChanges(before);

  async function changes(): Promise<Changes> {
    const { added, removed } = changedPicks(picks);
    if (added.length + removed.length === 0) return {};
    const kept = storedAnswer(await fetchPuzzle(id)).filter((pick) => !removed.includes(pick));
    const merged = [...new Set([...kept, ...added])];
    const answer = picks.length > 0 && merged.length > 0 ? merged : null;
    return { [kind === "MOVE" ? "bestMoves" : "bestDiscards"]: answer, keepAttempts: true };
  }
  const isChanged = !isSame(picks.toSorted(), before.toSorted());
  return { picks, isChanged, pick: (picks) => setEdit({ before, picks }), changes };
}

export function useHandCorrection(
  { kind, hand, rules, voidSuit }: PuzzleLabelsFragment,
  answer: Answer,
  handField: Ref<HTMLInputElement>,
): Correction {
  const { edit: words } = useWords();
  const stored = { hand, rules, voidSuit };
  const [typed, setTyped] = useState({ hand, rules });
  const [chosenSuit, setChosenSuit] = useState<Suit | null>();
  const position = {
    ...typed,
    voidSuit: chosenSuit === undefined ? keptVoidSuit(kind, stored, typed) : chosenSuit,
  };
  const shown = { ...position, bestDiscards: answer.picks };
  const changedPosition = useChanges(stored);

  function change({ hand, rules, voidSuit, bestDiscards }: Setup): void {
    setTyped({ hand, rules });
    if (voidSuit !== shown.voidSuit) setChosenSuit(voidSuit);
    if (bestDiscards !== answer.picks) answer.pick(bestDiscards);
  }

  async function changes(): Promise<Changes> {
    const changed = changedPosition(position);
    if (Object.keys(changed).length === 0) return answer.changes();
    return {
      ...changed,
      // These go along as they are shown, since the server would give a new position its own.
      voidSuit: shown.voidSuit,
      bestDiscards: kind === "DISCARD" ? await answerOf(shown) : undefined,
      // The same hand may only have been written another way.
      keepAttempts: true,
    };
  }

  const picture = handIn(shown) ?? handIn(stored);
  const isChanged = !isSame(position, stored);
  const fields = (
    <>
      {picture && <HandPicture hand={picture} />}
      <label class="field">
        {words.hand}
        <input
          ref={handField}
          required
          value={shown.hand}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setTyped({ ...typed, hand: event.currentTarget.value })}
        />
      </label>
      <SetupFields kind={kind} setup={shown} onChange={change} />
      <Consequence newQuestion={isChanged} newAnswer={answer.isChanged} />
    </>
  );
  return { fields, changes };
}

type Position = Omit<Setup, "bestDiscards">;

/** As in the API, a void suit that was the old hand's default follows the new hand and rules. */
function keptVoidSuit(
  kind: PuzzleKind,
  stored: Position,
  edited: Omit<Position, "voidSuit">,
): Suit | null {
  const wasDefault = kind === "DISCARD" && stored.voidSuit === defaultVoidSuit(stored);
  if (!wasDefault) return stored.voidSuit;
  return edited.rules === "CHENGDU" ? (defaultVoidSuit(edited) ?? stored.voidSuit) : null;
}

/** A table as its author has changed it in Solve, and the version that they began with. */
export interface NewTable {
  input: TableInput;
  version: string | undefined;
}

export function useTableCorrection(
  { id, table }: PuzzleLabelsFragment,
  answer: Answer,
  newTable: NewTable | undefined,
  openInSolve: (table: WholeTableFragment) => void,
): Correction {
  const words = useAuthoringWords();
  const read = useTable(newTable?.input ?? (table ? tableInputOf(table) : undefined));
  const [theirs, setTheirs] = useState<WholeTableFragment>();
  const warning = useScrollIntoView<HTMLDivElement>(theirs);

  async function changes(): Promise<Changes | undefined> {
    if (!newTable) return answer.changes();
    const [ours, { table: stored }] = await Promise.all([
      readTable(newTable.input),
      fetchPuzzle(id),
    ]);
    if (stored && versionOf(stored) === versionOf(ours)) return answer.changes();
    if (stored && versionOf(stored) !== (theirs ? versionOf(theirs) : newTable.version)) {
      setTheirs(stored);
      return undefined;
    }
    const picks = answer.picks.filter((move) => ours.legalMoves.includes(move));
    return { table: newTable.input, bestMoves: picks.length > 0 ? picks : null };
  }

  const isChanged = !!table && !!read.data && versionOf(read.data) !== versionOf(table);
  const fields = (
    <>
      <MovePicker table={read} picks={answer.picks} onChange={answer.pick} />
      <Consequence newQuestion={isChanged} newAnswer={answer.isChanged} />
      {theirs && (
        <div ref={warning} class="message warn stack" role="alert">
          <p>{words.overtaken}</p>
          <button type="button" class="small" onClick={() => openInSolve(theirs)}>
            {words.openTheirs}
          </button>
        </div>
      )}
    </>
  );
  return { fields, changes };
}

function Consequence(props: { newQuestion: boolean; newAnswer: boolean }): JSX.Element | null {
  const { startsAfresh } = useWords().edit;
  const { marksAgain } = useAuthoringWords();
  if (props.newQuestion) return <p class="message warn">{startsAfresh}</p>;
  return props.newAnswer ? <p class="message">{marksAgain}</p> : null;
}
