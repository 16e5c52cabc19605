/** Making a collection, changing its texts, deleting it, and putting puzzles in. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../address.js";
import { unlessGone, useAdminRequest } from "../admin.js";
import { useAction, useQuery } from "../api.js";
import {
  AddToCollectionDocument,
  type CollectionContentsFragment,
  CollectionsPageDocument,
  CreateCollectionDocument,
  DeleteCollectionDocument,
  UpdateCollectionDocument,
} from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Dialog } from "../parts/dialog.js";
import { ifChanged, Select } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { recall, remember } from "../storage.js";
import { useCollectionWords } from "./words.js";

interface Texts {
  title: string;
  note: string;
}

function TitleField(props: { value: string; onChange(title: string): void }): JSX.Element {
  return (
    <label class="field">
      {useCollectionWords().title}
      <input
        required
        pattern=".*\S.*"
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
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

export function CreateDialog(props: {
  onCreated(id: string): void;
  onCancel(): void;
}): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const [input, setInput] = useState({ title: "", note: "" });
  const create = useAction(
    () => adminRequest(CreateCollectionDocument, { input }),
    ({ createCollection }) => props.onCreated(createCollection.collection.id),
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
  const input = {
    id: collection.id,
    title: ifChanged(texts.title, before.title),
    note: ifChanged(texts.note, before.note),
  };
  const save = useAction(
    () => adminRequest(UpdateCollectionDocument, { input }),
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
    () => unlessGone(adminRequest(DeleteCollectionDocument, { id: props.id })),
    props.onDeleted,
  );
  return (
    <Dialog
      destructive
      title={words.deleteTitle}
      confirm={useWords().archive.delete}
      action={deletion}
      onCancel={props.onCancel}
    >
      <p class="quiet">{words.deleteWarning}</p>
    </Dialog>
  );
}

/** The most that one request gives. An older collection is offered once it has been opened. */
const NEWEST_OFFERED = 100;

export interface Named {
  id: string;
  title: string;
}

/** A lesson is filled a few puzzles at a time, so the one in hand is offered first. */
export function workOn({ id, title }: Named): void {
  remember("collection", id, "sessionStorage");
  remember("collectionTitle", title, "sessionStorage");
}

function choicesAmong(newest: Named[], thereAreMore: boolean): Named[] {
  const [id = "", title = ""] = ["collection", "collectionTitle"].map((name) =>
    recall(name, "sessionStorage"),
  );
  const inHand = newest.find((other) => other.id === id) ?? (id && thereAreMore && { id, title });
  return inHand ? [inHand, ...newest.filter((other) => other !== inHand)] : newest;
}

interface AddProps {
  puzzleIds: string[];
  onAdded(collection: Named): void;
  onCancel(): void;
}

export function AddDialog({ puzzleIds, onAdded, onCancel }: AddProps): JSX.Element {
  const words = useCollectionWords();
  const adminRequest = useAdminRequest();
  const query = useQuery(CollectionsPageDocument, { first: NEWEST_OFFERED });
  const page = query.data?.collections;
  const choices = page ? choicesAmong(page.nodes, page.pageInfo.hasNextPage) : [];
  const [chosen, setChosen] = useState<string>();
  const [title, setTitle] = useState("");
  // Empty for a new collection.
  const id = chosen ?? choices[0]?.id ?? "";

  async function send(): Promise<Named | undefined> {
    if (!page) return undefined;
    const { collection } = id
      ? (await adminRequest(AddToCollectionDocument, { id, puzzleIds })).updateCollection
      : (await adminRequest(CreateCollectionDocument, { input: { title, puzzleIds } }))
          .createCollection;
    workOn(collection);
    return collection;
  }
  const add = useAction(send, (collection) => collection && onAdded(collection));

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

export function Added({ collection: { id, title } }: { collection: Named }): JSX.Element {
  return (
    <span>
      {useCollectionWords().added} <Link to={{ view: "collections", id }}>{title}</Link>
    </span>
  );
}
