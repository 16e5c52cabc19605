/** A teacher's file or pasted cells: a preview first, and then the import. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "../address.js";
import { mayHaveArrived, useAdminQuery, useAdminRequest } from "../admin.js";
import { Failure, useAction } from "../api.js";
import {
  CanEditDocument,
  ImportPuzzlesDocument,
  type ImportReportFragment,
  type Rules,
} from "../generated/operations.js";
import { RULES, useWords } from "../language/words.js";
import { Input, Segments, Select } from "../parts/fields.js";
import { Empty, Loaded, useScrollIntoView } from "../parts/states.js";
import { recallObject, remember } from "../storage.js";
import { explainRefusal } from "./messages.js";
import { Report } from "./report.js";
import { useImportWords } from "./words.js";

/** With the operation around it, this fits the server's limit on a request's body. */
const MAX_SENT_BYTES = 1_000_000;
const MAX_FILE_BYTES = (MAX_SENT_BYTES * 3) / 4;

/** What outlasts a reload. */
interface Typed {
  text: string;
  rules: Rules;
  collection: string;
  update: boolean;
}

interface Form extends Typed {
  /** `base64` is absent if the file is too large to send. */
  file?: { name: string; base64?: string };
  sheet?: string;
}

export function Import(): JSX.Element {
  const words = useImportWords();
  const query = useAdminQuery(CanEditDocument, {});
  if (query.data?.canEdit) return <ImportForm />;
  return (
    <Loaded query={query}>
      {() => (
        <Empty title={words.teachersOnly}>
          <p class="quiet">{words.howToEnter}</p>
        </Empty>
      )}
    </Loaded>
  );
}

function ImportForm(): JSX.Element {
  const words = useImportWords();
  const common = useWords();
  const request = useAdminRequest();
  const [form, setForm] = useState<Form>(() => ({
    text: "",
    rules: "CHENGDU",
    collection: "",
    update: false,
    ...recallObject<Typed>("import", "sessionStorage"),
  }));
  const [sheets, setSheets] = useState<string[]>([]);
  // A report is shown only for the form that it answers, so what is imported is what was previewed.
  const [result, setResult] = useState<{
    form: Form;
    report: ImportReportFragment;
    isSaved: boolean;
  }>();

  async function send(dryRun: boolean): Promise<void> {
    const { text, file, collection, ...options } = form;
    if (file ? file.base64 === undefined : new Blob([JSON.stringify(text)]).size > MAX_SENT_BYTES)
      throw new Failure("Too large to send.", { reason: "TOO_LARGE" });
    const content = file ? { file: file.base64 } : { text };
    const input = { ...options, ...content, collection, dryRun, keepAttempts: true };
    const { importPuzzles: report } = await request(ImportPuzzlesDocument, { input });
    setResult({ form, report, isSaved: !dryRun });
    setSheets(report.sheets);
  }
  const preview = useAction(() => send(true));
  const save = useAction(() => send(false));

  function change(changes: Partial<Form>): void {
    const { file, sheet, ...typed } = { ...form, ...changes };
    remember("import", JSON.stringify(typed), "sessionStorage");
    setForm({ ...typed, file, sheet });
    if ("file" in changes) setSheets([]);
    preview.dismiss();
    save.dismiss();
  }

  const shown = result?.form === form ? result : undefined;
  return (
    <div class="import stack">
      <fieldset class="card stack" disabled={preview.busy || save.busy}>
        <div class="row spread">
          <h2>{words.heading}</h2>
          <a
            href={`data:text/csv;charset=utf-8,${encodeURIComponent(words.templateText)}`}
            download={words.templateName}
          >
            {words.template}
          </a>
        </div>
        <p class="quiet">{words.about}</p>
        <FileChoice file={form.file} onChange={(file) => change({ file, sheet: undefined })} />
        {!form.file && (
          <label class="field">
            {words.paste}
            <textarea
              rows={5}
              spellcheck={false}
              value={form.text}
              onInput={(event) => change({ text: event.currentTarget.value })}
            />
          </label>
        )}
        {sheets.length > 1 && (
          <Select
            label={words.sheet}
            choices={sheets}
            nameOf={(name) => name}
            value={form.sheet ?? result?.report.sheet ?? undefined}
            onChange={(sheet) => change({ sheet })}
          />
        )}
        <Segments
          label={words.rules}
          choices={RULES}
          nameOf={(rules) => common.rules[rules]}
          value={form.rules}
          onChange={(rules) => change({ rules })}
        />
        <Input
          label={words.collection}
          maxLength={200}
          value={form.collection}
          onChange={(collection) => change({ collection })}
        />
        <label class="row toggle">
          <input
            type="checkbox"
            checked={form.update}
            onChange={() => change({ update: !form.update })}
          />
          {words.update}
        </label>
        <button
          type="button"
          class={shown ? undefined : "primary"}
          disabled={!form.file && !form.text.trim()}
          aria-busy={preview.busy}
          onClick={preview.run}
        >
          {words.preview}
        </button>
        <Refusal failure={preview.failure} />
      </fieldset>
      {shown && (
        <Report report={shown.report} isSaved={shown.isSaved}>
          <Refusal failure={save.failure} />
          {mayHaveArrived(save.failure) && <p class="quiet">{words.mayBeSaved}</p>}
          {shown.isSaved ? (
            <Link to={{ view: "archive" }}>{words.toArchive}</Link>
          ) : changesAnything(shown.report) ? (
            <button
              type="button"
              class="primary"
              disabled={preview.busy}
              aria-busy={save.busy}
              onClick={save.run}
            >
              {words.confirm}
            </button>
          ) : (
            <p class="quiet">{words.nothingToDo}</p>
          )}
        </Report>
      )}
    </div>
  );
}

function changesAnything({ created, updated, collections }: ImportReportFragment): boolean {
  return (
    created + updated > 0 || collections.some(({ added, isReordered }) => added > 0 || isReordered)
  );
}

function FileChoice({
  file,
  onChange,
}: {
  file: Form["file"];
  onChange(file: Form["file"]): void;
}): JSX.Element {
  const words = useImportWords();

  function read(input: HTMLInputElement): void {
    const chosen = input.files?.[0];
    // So that choosing the same file again, after correcting it, reads it again.
    input.value = "";
    if (!chosen) return;
    const { name, size } = chosen;
    const reader = new FileReader();
    reader.onload = () => onChange({ name, base64: String(reader.result).split(",")[1] ?? "" });
    if (size > MAX_FILE_BYTES) onChange({ name });
    else reader.readAsDataURL(chosen);
  }

  return (
    <div class="row">
      <label class="button">
        {words.chooseFile}
        <input type="file" class="spoken" onChange={(event) => read(event.currentTarget)} />
      </label>
      {file ? <b>{file.name}</b> : <span class="quiet">{words.formats}</span>}
      {file && (
        <button type="button" class="small plain" onClick={() => onChange(undefined)}>
          {words.removeFile}
        </button>
      )}
    </div>
  );
}

function Refusal({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  const { language } = useWords();
  const message = useScrollIntoView<HTMLParagraphElement>(failure);
  if (!failure) return null;
  return (
    <p ref={message} class="message bad" role="alert">
      {explainRefusal(failure.details, language)}
    </p>
  );
}
