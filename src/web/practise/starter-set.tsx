import type { JSX } from "preact";
import { visit } from "../address.js";
import { useAdminRequest, useCanEdit } from "../admin.js";
import { request, useAction } from "../api.js";
import {
  AddCoursePuzzlesDocument,
  CreateCourseDocument,
  type LessonQuery,
  NewestCollectionsDocument,
} from "../generated/operations.js";
import { translated } from "../language/language.js";
import { useWords } from "../language/words.js";
import { Empty, FailureMessage } from "../parts/states.js";
import { COURSE, puzzlesOfCourse, puzzlesOfMoveLesson } from "./course.js";
import { usePractiseWords } from "./words.js";

/** The same for everyone, so that a retry, or two people who press at once, make one course. */
const COURSE_KEY = "starter-course";

const TITLES = Object.values(COURSE).map(({ title }) => title);

const useOfferWords = translated((t) => ({
  offer: (puzzles: number) =>
    t(
      `The course has a new lesson: ${puzzles} puzzles on claims, kongs, wins, defence and the void suit.`,
      `入门课程新增了 ${puzzles} 道实战题：碰、杠、胡、防守和定缺。`,
    ),
  add: t("Add the lesson", "加入课程"),
}));

/** What an empty archive shows. */
export function StarterSet(): JSX.Element {
  const { starter: words } = usePractiseWords();
  const { language } = useWords();
  const adminRequest = useAdminRequest();
  const canEdit = useCanEdit();

  async function findOrCreateCourse(): Promise<string> {
    // A course from version 2 has no key, and is known only by its title.
    const { collections } = await request(NewestCollectionsDocument, { first: 100 });
    const found = collections.nodes.findLast(({ title }) => TITLES.includes(title));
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
      {canEdit && (
        <>
          <p class="quiet">{words.offer(puzzlesOfCourse(language).length)}</p>
          <button type="button" class="primary" aria-busy={add.busy} onClick={add.run}>
            {words.generate}
          </button>
        </>
      )}
      <FailureMessage failure={add.failure} />
    </Empty>
  );
}

/** For a course from version 2. It adds the new lesson alone, so what the teacher took out stays out. */
export function MoveLessonOffer({
  collection: { id, title, puzzles },
}: {
  collection: NonNullable<LessonQuery["collection"]>;
}): JSX.Element | null {
  const words = useOfferWords();
  const inputs = puzzlesOfMoveLesson(useWords().language);
  const adminRequest = useAdminRequest();
  const canEdit = useCanEdit();
  const add = useAction(() => adminRequest(AddCoursePuzzlesDocument, { id, inputs }));
  const lacksLesson = TITLES.includes(title) && puzzles.nodes.every(({ kind }) => kind !== "MOVE");
  if (!canEdit || !lacksLesson) return null;
  return (
    <section class="card stack">
      <p>{words.offer(inputs.length)}</p>
      <p>
        <button type="button" aria-busy={add.busy} onClick={add.run}>
          {words.add}
        </button>
      </p>
      <FailureMessage failure={add.failure} />
    </section>
  );
}
