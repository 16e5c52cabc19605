/** Saving a puzzle that the archive may have already. */
import { mayHaveArrived, useAdminRequest } from "../admin.js";
import { type Action, useAction } from "../api.js";
import {
  SavePuzzleDocument,
  type SavePuzzleInput,
  type SavePuzzleMutation,
  type UpdatePuzzleInput,
  type WarningFragment,
} from "../generated/operations.js";
import type { Labelled } from "./edit-dialog.js";
import { isSame } from "./fields.js";
import { storedAnswer } from "./setup.js";

export interface Saved {
  created: boolean;
  puzzle: Labelled;
  warnings: WarningFragment[];
  /** What the author gave, if the puzzle was there already with something else. */
  unsavedAnswer?: string[];
  unsavedTexts?: Pick<UpdatePuzzleInput, "title" | "note" | "addTags">;
}

export function useSave(
  inputOf: () => Promise<SavePuzzleInput>,
  onSaved: (saved: Saved) => void,
): Action {
  const adminRequest = useAdminRequest();
  async function send(): Promise<Saved> {
    const isRetry = mayHaveArrived(save.failure);
    const input = await inputOf();
    const { savePuzzle } = await adminRequest(SavePuzzleDocument, { input });
    if (savePuzzle.created) return savePuzzle;
    const unsavedAnswer = otherAnswer(input, savePuzzle);
    const unsavedTexts = otherTexts(input, savePuzzle.puzzle);
    const created = isRetry && !unsavedAnswer && !unsavedTexts;
    return { ...savePuzzle, created, unsavedAnswer, unsavedTexts };
  }
  const save = useAction(send, onSaved);
  return save;
}

function otherAnswer(
  input: SavePuzzleInput,
  { puzzle, warnings }: SavePuzzleMutation["savePuzzle"],
): Saved["unsavedAnswer"] {
  // Picking nothing asks for our answer. A warning names it if it is not the stored one.
  const ours = warnings.find(({ code }) => code === "ANSWER_DIFFERS");
  const answer = input.table
    ? (input.bestMoves ?? ours?.moves)
    : (input.bestDiscards ?? ours?.tiles);
  return answer && !isSame(answer.toSorted(), storedAnswer(puzzle).toSorted()) ? answer : undefined;
}

/** A field that was left blank is no wish to clear the stored one. */
function otherTexts(input: SavePuzzleInput, puzzle: Labelled): Saved["unsavedTexts"] {
  const { title, note } = input;
  // The archive keeps tags in lower case.
  const addTags = input.tags?.filter(
    (tag) => !puzzle.tags.includes(tag.normalize("NFKC").toLowerCase()),
  );
  const texts = {
    ...(title?.trim() && title !== puzzle.title && { title }),
    ...(note?.trim() && note !== puzzle.note && { note }),
    ...(!!addTags?.length && { addTags }),
  };
  return Object.keys(texts).length > 0 ? texts : undefined;
}
