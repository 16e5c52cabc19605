/** A collection on paper. styles/worksheet.css sets the pages. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { Link } from "../address.js";
import { useCanEdit } from "../admin.js";
import { useQuery } from "../api.js";
import { WorksheetPuzzlesDocument, type WorksheetPuzzlesQuery } from "../generated/operations.js";
import { RULES, useWords } from "../language/words.js";
import { Conditions, PuzzleAnswer, PuzzleHand } from "../parts/puzzle.js";
import { Loaded } from "../parts/states.js";
import { useStorage } from "../storage.js";
import { Gone } from "./collection.js";
import { isUnsaved, loadDraft } from "./order.js";
import { useCollectionWords } from "./words.js";

type Sheet = NonNullable<WorksheetPuzzlesQuery["collection"]>;

export function Worksheet({ id }: { id: string }): JSX.Element {
  const words = useCollectionWords();
  const canEdit = useCanEdit();
  const query = useQuery(WorksheetPuzzlesDocument, { id, withKey: canEdit });
  const [withKey, setWithKey] = useState(true);
  useStorage();
  return (
    <Loaded query={query}>
      {({ collection }) =>
        collection ? (
          <>
            <div class="row spread on-screen">
              <Link to={{ view: "collections", id }} class="back">
                ← {words.back}
              </Link>
              <div class="row">
                {canEdit && (
                  <label class="row toggle">
                    <input
                      type="checkbox"
                      checked={withKey}
                      onChange={() => setWithKey(!withKey)}
                    />
                    {words.withKey}
                  </label>
                )}
                <button type="button" class="primary" onClick={() => print()}>
                  {words.print}
                </button>
              </div>
            </div>
            {isUnsaved(loadDraft(id), collection.puzzles.nodes) && (
              <p class="message warn on-screen">{words.printsSavedOrder}</p>
            )}
            <Questions sheet={collection} />
            {canEdit && withKey && !query.outdated && <AnswerKey sheet={collection} />}
          </>
        ) : (
          <Gone />
        )
      }
    </Loaded>
  );
}

function Questions({ sheet }: { sheet: Sheet }): JSX.Element {
  const words = useCollectionWords();
  return (
    <section class="sheet">
      <header>
        <h2>{sheet.title}</h2>
        <p class="blank-line">{words.name}</p>
        <p class="blank-line">{words.date}</p>
      </header>
      {sheet.note && <p class="note">{sheet.note}</p>}
      <Legend sheet={sheet} />
      <ol class="questions">
        {sheet.puzzles.nodes.map((puzzle, place) => (
          <li key={puzzle.id}>
            <strong>{place + 1}</strong>
            <p>
              {puzzle.title}{" "}
              <span class="quiet">
                <Conditions puzzle={puzzle} />
              </span>
            </p>
            <PuzzleHand puzzle={puzzle} />
            <p class="blank-line">{words.questions[puzzle.kind]}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What a pupil with only the paper needs to know, for the puzzles that are on it. */
function Legend({ sheet: { puzzles } }: { sheet: Sheet }): JSX.Element {
  const words = useCollectionWords();
  const common = useWords();
  const hands = puzzles.nodes.map(({ hand }) => parseHandInPlay(hand));
  const sentences = [
    ...RULES.filter((rules) => puzzles.nodes.some((puzzle) => puzzle.rules === rules)).map(
      (rules) => words.legend(common.rules[rules], common.rulesInBrief[rules]),
    ),
    hands.some(({ partial }) => partial) && words.partial,
    hands.some(({ wildcards }) => wildcards) && words.wildcards,
    puzzles.nodes.some(({ kind }) => kind === "WAITS") && words.notReady,
    puzzles.nodes.some(({ kind }) => kind === "MOVE") && words.moves,
  ];
  return <p class="quiet">{sentences.filter(Boolean).join(" ")}</p>;
}

/** A longer note could spill from one column into the next, and seem to belong to an answer there. */
function fitsAColumn({ note }: { note?: string | null }): boolean {
  return !note || (note.length <= 400 && note.split("\n").length <= 15);
}

function AnswerKey({ sheet }: { sheet: Sheet }): JSX.Element {
  const words = useCollectionWords();
  return (
    <section class="sheet key">
      <header>
        <h2>
          {sheet.title} · {words.key}
        </h2>
      </header>
      <ol class={sheet.puzzles.nodes.every(fitsAColumn) ? "two-columns" : undefined}>
        {sheet.puzzles.nodes.map((puzzle, place) => (
          <li key={puzzle.id}>
            <strong>{place + 1}</strong>
            <div class="row solution">
              <PuzzleAnswer
                waits={puzzle.waits?.tiles ?? []}
                bestDiscards={puzzle.bestDiscards}
                bestMoves={puzzle.bestMoves}
              />
            </div>
            {puzzle.note && <p class="note">{puzzle.note}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}
