import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAdminRequest } from "../admin.js";
import { useAction, useQuery } from "../api.js";
import {
  type PuzzleLabelsFragment,
  PuzzleSecretsDocument,
  type PuzzleSecretsFragment,
  UpdatePuzzleDocument,
  type UpdatePuzzleInput,
  type WarningFragment,
} from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "./dialog.js";
import { ifChanged, splitTags, TagsField } from "./fields.js";
import { answerOf, handIn, type Problem, ProblemFields } from "./problem.js";
import { FailureMessage } from "./states.js";
import { HandPicture } from "./tiles.js";

/** The note and the best discards are absent while the answer is hidden. */
export type Labelled = PuzzleLabelsFragment & Partial<PuzzleSecretsFragment>;

interface Props {
  puzzle: Labelled;
  onSaved(puzzle: Labelled, warnings: WarningFragment[]): void;
  onCancel(): void;
}

export function EditDialog({ puzzle, onSaved, onCancel }: Props): JSX.Element {
  const { edit: words } = useWords();
  const adminRequest = useAdminRequest();

  // Anyone can open the dialog, so what gives the answer away is fetched only when asked for.
  const [asked, setAsked] = useState<"note" | "problem">();
  const query = useQuery(
    PuzzleSecretsDocument,
    asked && puzzle.note === undefined ? { id: puzzle.id } : undefined,
  );
  const { note: storedNote, bestDiscards } = query.data?.puzzle ?? puzzle;
  const revealed = storedNote !== undefined;
  const { hand, rules, voidSuit } = puzzle;
  const stored = { hand, rules, voidSuit, bestDiscards: bestDiscards ?? [] };

  const [title, setTitle] = useState(puzzle.title ?? "");
  const [tags, setTags] = useState(puzzle.tags);
  const [typedTags, setTypedTags] = useState("");
  // These two are undefined until they are touched.
  const [note, setNote] = useState<string>();
  const [problem, setProblem] = useState<Problem>();
  const allTags = [...new Set([...tags, ...splitTags(typedTags)])];
  const correction = problem && correctionOf(problem, stored, puzzle);

  // Only what changed is sent: the rest would overwrite what someone else has saved since.
  const input = {
    id: puzzle.id,
    title: ifChanged(title, puzzle.title ?? ""),
    note,
    tags: ifChanged(allTags, puzzle.tags),
    ...correction,
  };
  const save = useAction(
    () => adminRequest(UpdatePuzzleDocument, { input, corrected: correction !== undefined }),
    ({ updatePuzzle }) => onSaved(updatePuzzle.puzzle, updatePuzzle.warnings ?? []),
  );

  // The field that was asked for takes the focus from the button that it replaces.
  const askedField = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  useLayoutEffect(() => askedField.current?.focus(), [asked, revealed]);

  function addTagsOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !typedTags) return;
    event.preventDefault();
    setTags(allTags);
    setTypedTags("");
  }

  const shown = problem ?? stored;
  const picture = handIn(shown) ?? handIn(stored);
  return (
    <Dialog title={words.heading} confirm={words.confirm} action={save} onCancel={onCancel}>
      {picture && <HandPicture hand={picture} />}
      {asked === "problem" && revealed ? (
        <>
          <label class="field">
            {words.hand}
            <input
              ref={askedField}
              required
              value={shown.hand}
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setProblem({ ...shown, hand: event.currentTarget.value })}
            />
          </label>
          <ProblemFields kind={puzzle.kind} problem={shown} onChange={setProblem} />
          {correction && <p class="message warn">{words.startsAfresh}</p>}
        </>
      ) : (
        <button
          type="button"
          class="small"
          aria-busy={asked === "problem"}
          onClick={() => setAsked("problem")}
        >
          {words.correct}
        </button>
      )}
      <label class="field">
        {words.title}
        <input autofocus value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </label>
      {revealed ? (
        <label class="field">
          {words.note}
          <textarea
            ref={asked === "note" ? askedField : undefined}
            rows={3}
            value={note ?? storedNote ?? ""}
            onInput={(event) => setNote(ifChanged(event.currentTarget.value, storedNote ?? ""))}
          />
        </label>
      ) : (
        <button
          type="button"
          class="small"
          aria-busy={asked === "note"}
          onClick={() => setAsked("note")}
        >
          {words.showNote}
        </button>
      )}
      <FailureMessage failure={query.failure} onRetry={query.reload} />
      <TagsField
        label={words.addTags}
        value={typedTags}
        onChange={setTypedTags}
        onKeyDown={addTagsOnEnter}
      />
      <TagChips tags={tags} onChange={setTags} />
    </Dialog>
  );
}

/** The answer always goes along, since the server would give a new position its own. */
function correctionOf(
  problem: Problem,
  stored: Problem,
  { kind }: Labelled,
): Partial<UpdatePuzzleInput> | undefined {
  if (!ifChanged(problem, stored)) return undefined;
  return {
    hand: ifChanged(problem.hand, stored.hand),
    rules: ifChanged(problem.rules, stored.rules),
    voidSuit: problem.voidSuit,
    bestDiscards: kind === "DISCARD" ? answerOf(problem) : undefined,
  };
}

function TagChips(props: { tags: string[]; onChange(tags: string[]): void }): JSX.Element | null {
  const words = useWords();
  if (props.tags.length === 0) return null;
  return (
    <p class="row">
      {props.tags.map((tag, place) => (
        <button
          key={place}
          type="button"
          class="chip"
          aria-label={words.remove(tag)}
          onClick={() => props.onChange(props.tags.toSpliced(place, 1))}
        >
          {tag} ×
        </button>
      ))}
    </p>
  );
}
