import type { JSX } from "preact";
import { visit } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { request, useAction } from "../api.js";
import {
  AddCoursePuzzlesDocument,
  CreateCourseDocument,
  NewestCollectionsDocument,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Empty, FailureMessage } from "../parts/states.js";
import { COURSE, puzzlesOfCourse } from "./course.js";
import { usePractiseWords } from "./words.js";

/** The same for everyone, so that a retry, or two people who press at once, make one course. */
const COURSE_KEY = "starter-course";

/** What an empty archive shows. */
export function StarterSet(): JSX.Element {
  const { starter: words } = usePractiseWords();
  const { language } = useWords();
  const adminRequest = useAdminRequest();

  async function findOrCreateCourse(): Promise<string> {
    // A course from version 2 has no key, and is known only by its title.
    const titles = Object.values(COURSE).map(({ title }) => title);
    const { collections } = await request(NewestCollectionsDocument, { first: 100 });
    const found = collections.nodes.findLast(({ title }) => titles.includes(title));
    if (found) return found.id;
    const input = { ...COURSE[language], key: COURSE_KEY };
    return (await adminRequest(CreateCourseDocument, { input })).createCollection.collection.id;
  }

  const add = useAction(async () => {
    const here = location.href;
    const id = await findOrCreateCourse();
    await adminRequest(AddCoursePuzzlesDocument, { id, inputs: puzzlesOfCourse(language) });
    // Not `onDone`: someone else's puzzles may have taken this screen's place by now.
    if (location.href === here) visit({ collection: id });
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
