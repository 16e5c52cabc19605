/** Making a collection, changing its texts, deleting it, and putting puzzles in. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link } from "../address.js";
import { ignoreNotFound, useAdminRequest } from "../admin.js";
import { useAction, useQuery } from "../api.js";
import {
  AddToCollectionDocument,
  type CollectionContentsFragment,
  type CollectionOutlineFragment,
  CollectionsPageDocument,
  CreateCollectionDocument,
  type CreateCollectionInput,
  DeleteCollectionDocument,
  UpdateCollectionDocument,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Dialog } from "../parts/dialog.js";
import { Input, isSame, Select, useChanges } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { newKey, recall, remember } from "../storage.js";
import { useCollectionWords } from "./words.js";

interface Texts {
  title: string;
  note: string;
}

function TitleField(props: { value: string; onChange(title: string): void }): JSX.Element {
  return <Input label={useCollectionWords().title} required pattern=".*\S.*" {...props} />;
}

function TextFields({
  texts,
  onChange,
}: {
  texts: Texts;
  onChange(texts: Texts): void;
}): JSX.Element {
  return (
    <>
      <TitleField value={texts.title} onChange={(title) => onChange({ ...texts, title })} />
      <label class="field">
        {useCollectionWords().note}
        <textarea
          rows={4}
          value={texts.note}
          onInput={(event) => onChange({ ...texts, note: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

/** Makes one collection however often it is called, and gives it the texts of the last call. */
function useCreateCollection(): (
  input: CreateCollectionInput,
) => Promise<CollectionOutlineFragment> {
  const adminRequest = useAdminRequest();
  const [key] = useState(newKey);
  const first = useRef<CreateCollectionInput>();
  const edited = useRef(false);
  return async (input) => {
    first.current ??= input;
    edited.current ||= !isSame(input, first.current);
    const { collection } = (
      await adminRequest(CreateCollectionDocument, { input: { ...input, key } })
    ).createCollection;
    if (!edited.current) return collection;
    // An earlier request may have made it, with the texts as they were then.
    const texts = { id: collection.id, title: input.title, note: input.note };
    return (await adminRequest(UpdateCollectionDocument, { input: texts })).updateCollection
      .collection;
  };
}

export function CreateDialog(props: {
  onCreated(id: string): void;
  onCancel(): void;
}): JSX.Element {
  const words = useCollectionWords();
  const createCollection = useCreateCollection();
  const [input, setInput] = useState({ title: "", note: "" });
  const create = useAction(
    () => createCollection(input),
    ({ id }) => props.onCreated(id),
  );
  return (
    <Dialog
      title={words.create}
      confirm={useWords().edit.confirm}
      action={create}
      onCancel={props.onCancel}
    >
      <TextFields texts={input} onChange={setInput} />
    </Dialog>
  );
}

interface EditProps {
  collection: CollectionContentsFragment;
  onSaved(collection: CollectionContentsFragment): void;
  onCancel(): void;
}

export function EditDialog({ collection, onSaved, onCancel }: EditProps): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const [before] = useState({ title: collection.title, note: collection.note ?? "" });
  const [texts, setTexts] = useState(before);
  const changed = useChanges(before);
  const save = useAction(
    () =>
      adminRequest(UpdateCollectionDocument, { input: { id: collection.id, ...changed(texts) } }),
    ({ updateCollection }) => onSaved(updateCollection.collection),
  );
  return (
    <Dialog title={words.edit} confirm={useWords().edit.confirm} action={save} onCancel={onCancel}>
      <TextFields texts={texts} onChange={setTexts} />
    </Dialog>
  );
}

export function DeleteDialog(props: {
  id: string;
  onDeleted(): void;
  onCancel(): void;
}): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const deletion = useAction(
    () => ignoreNotFound(adminRequest(DeleteCollectionDocument, { id: props.id })),
    props.onDeleted,
  );
  return (
    <Dialog
      destructive
      title={words.deleteTitle}
      confirm={useWords().list.delete}
      action={deletion}
      onCancel={props.onCancel}
    >
      <p class="quiet">{words.deleteWarning}</p>
    </Dialog>
  );
}

/** The most that one request gives. An older collection is offered once it has been opened. */
const NEWEST_OFFERED = 100;

interface Named {
  id: string;
  title: string;
}

/** A lesson is filled a few puzzles at a time, so the one last used is offered first. */
export function rememberCollection({ id, title }: Named): void {
  remember("collection", id, "sessionStorage");
  remember("collectionTitle", title, "sessionStorage");
}

function choicesAmong(newest: Named[], thereAreMore: boolean): Named[] {
  const [id = "", title = ""] = ["collection", "collectionTitle"].map((name) =>
    recall(name, "sessionStorage"),
  );
  const current = newest.find((other) => other.id === id) ?? (id && thereAreMore && { id, title });
  return current ? [current, ...newest.filter((other) => other !== current)] : newest;
}

export interface AddedPuzzles {
  collection: Named;
  /** How many of the puzzles it now holds, and how many had been deleted. */
  held: number;
  missing: number;
}

interface AddProps {
  puzzleIds: string[];
  onAdded(addition: AddedPuzzles): void;
  onCancel(): void;
}

export function AddDialog({ puzzleIds, onAdded, onCancel }: AddProps): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const createCollection = useCreateCollection();
  const query = useQuery(CollectionsPageDocument, { first: NEWEST_OFFERED });
  const page = query.data?.collections;
  const choices = page ? choicesAmong(page.nodes, page.pageInfo.hasNextPage) : [];
  const [chosen, setChosen] = useState<string>();
  const [title, setTitle] = useState("");
  const wanted = chosen ?? choices[0]?.id;
  // Empty for a new collection, which is also what is offered if the chosen one has been deleted.
  const id = choices.find((choice) => choice.id === wanted)?.id ?? "";

  async function send(): Promise<AddedPuzzles | undefined> {
    if (!page) return undefined;
    // A failure refreshes the choices, and a retry must still go to the same collection.
    setChosen(id);
    const collection = id
      ? (await adminRequest(AddToCollectionDocument, { id, puzzleIds })).updateCollection.collection
      : await createCollection({ title, puzzleIds, skipMissing: true });
    rememberCollection(collection);
    const held = collection.puzzles.nodes.filter((puzzle) => puzzleIds.includes(puzzle.id)).length;
    return { collection, held, missing: puzzleIds.length - held };
  }
  const add = useAction(send, (addition) => addition && onAdded(addition));

  return (
    <Dialog title={words.add} confirm={words.addConfirm} action={add} onCancel={onCancel}>
      <p class="quiet">{words.size(puzzleIds.length)}</p>
      <Loaded query={query}>
        {() => (
          <>
            <Select
              orAny={words.create}
              label={words.addTo}
              choices={choices.map((choice) => choice.id)}
              nameOf={(id) => choices.find((choice) => choice.id === id)?.title ?? ""}
              value={id}
              onChange={setChosen}
            />
            {!id && <TitleField value={title} onChange={setTitle} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function Added({ collection: { id, title }, held, missing }: AddedPuzzles): JSX.Element {
  const { added, skipped } = useCollectionWords();
  return (
    <span class="row">
      {held > 0 && (
        <span>
          {added} <Link to={{ view: "collections", id }}>{title}</Link>
        </span>
      )}
      {missing > 0 && <span>{skipped(missing)}</span>}
    </span>
  );
}
