import type { JSX } from "preact";
import type { Language } from "../../picture/names.js";
import { visit } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { archiveChanged, request, useAction } from "../api.js";
import {
  CreateCourseDocument,
  DropCourseDocument,
  FillCourseDocument,
  NewestCollectionsDocument,
  SaveCourseDocument,
} from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Empty, FailureMessage } from "../parts/states.js";
import { recall } from "../storage.js";
import { COURSE, puzzlesOfCourse } from "./course.js";
import { usePractiseWords } from "./words.js";

/** What an empty archive shows. */
export function StarterSet(): JSX.Element {
  const { starter: words } = usePractiseWords();
  const { language } = useWords();
  const adminRequest = useAdminRequest();
  const add = useAction(async () => {
    const here = location.href;
    const created = await adminRequest(CreateCourseDocument, { input: COURSE[language] });
    const collection = await fillCourse(created.createCollection.collection.id, language);
    // Not `onDone`: someone else's puzzles may have taken this screen's place by now.
    if (location.href === here) visit({ collection });
  });

  return (
    <Empty title={words.title}>
      <p class="quiet">{words.offer(puzzlesOfCourse(language).length)}</p>
      <button type="button" class="primary" aria-busy={add.busy} onClick={add.run}>
        {words.generate}
      </button>
      <FailureMessage failure={add.failure} />
    </Empty>
  );
}

/**
 * Two people may press at once, or one again after a failure. Whoever finds an older course drops
 * their new one and fills that, and neither saving a hand nor adding it can happen twice.
 */
async function fillCourse(created: string, language: Language): Promise<string> {
  // Not `adminRequest`: its refresh would take this screen away before the last step.
  const token = recall("token", "sessionStorage");
  const titles = Object.values(COURSE).map(({ title }) => title);
  const { collections } = await request(NewestCollectionsDocument, { first: 100 });
  const id = collections.nodes.findLast(({ title }) => titles.includes(title))?.id ?? created;
  if (id !== created) await request(DropCourseDocument, { id: created }, token);

  const inputs = puzzlesOfCourse(language);
  const { savePuzzles } = await request(SaveCourseDocument, { inputs }, token);
  const puzzleIds = savePuzzles.flatMap(({ puzzle }) => puzzle?.id ?? []);
  await request(FillCourseDocument, { id, puzzleIds }, token);
  archiveChanged();
  return id;
}
