/** What an import would do or has done, row by row. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, isOk } from "../../mahjong/errors.js";
import { parseHandInPlay } from "../../mahjong/parse.js";
import { Link } from "../address.js";
import type {
  ImportedRowFragment,
  ImportMessageFragment,
  ImportOutcome,
  ImportReportFragment,
} from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useScrollIntoView } from "../parts/states.js";
import { HandPicture } from "../parts/tiles.js";
import { useMoveName } from "../table/move-name.js";
import { explainMessage, listColumns } from "./messages.js";
import { useImportWords } from "./words.js";

const ROWS_AT_ONCE = 50;
const TONES: Record<ImportOutcome, string> = {
  CREATED: "good",
  UPDATED: "warn",
  ALREADY_THERE: "",
  REJECTED: "bad",
};

interface ReportProps {
  report: ImportReportFragment;
  isSaved: boolean;
  /** What can be done next. It stands above the rows, of which there may be thousands. */
  children: ComponentChildren;
}

export function Report({ report, isSaved, children }: ReportProps): JSX.Element {
  const words = useImportWords();
  const summary = useScrollIntoView<HTMLDivElement>(report);
  const { rows, messages, collections, sheet } = report;
  const counts: [ImportOutcome, number][] = [
    ["CREATED", report.created],
    ["UPDATED", report.updated],
    ["ALREADY_THERE", report.alreadyThere],
    ["REJECTED", report.rejected],
  ];
  const numbers = new Set(rows.map(({ row }) => row));
  const unshown = report.messageCount - messages.length;

  return (
    <section class="card stack">
      <div ref={summary} class="stack">
        <div class="stack" role="status">
          <h2>{isSaved ? words.doneHeading : words.previewHeading}</h2>
          {sheet && <p class="quiet">{words.sheetRead(sheet)}</p>}
          <p class="row">
            {rows.length === 0 && words.empty}
            {counts
              .filter(([, count]) => count > 0)
              .map(([outcome, count]) => (
                <span key={outcome} class={`chip ${TONES[outcome]}`}>
                  {words.outcomes[outcome]} {count}
                </span>
              ))}
          </p>
        </div>
        {collections.map(({ id, title, isNew, added, isReordered }) => (
          <p key={title} class="row">
            {isSaved && id ? <Link to={{ view: "collections", id }}>{title}</Link> : <b>{title}</b>}
            <span class="quiet">
              {words.joins(added, isNew) + (isReordered ? words.reordered : "")}
            </span>
          </p>
        ))}
        <Messages messages={messages.filter(({ row }) => !numbers.has(row ?? 0))} />
        {unshown > 0 && <p class="message warn">{words.moreMessages(unshown)}</p>}
        {report.rejected > 0 && <p class="quiet">{words.skipsRejected}</p>}
        {children}
      </div>
      <Rows report={report} />
    </section>
  );
}

function Rows({ report: { rows, messages } }: { report: ImportReportFragment }): JSX.Element {
  const words = useImportWords();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [onlyNoted, setOnlyNoted] = useState(false);
  const noted = new Set(messages.map(({ row }) => row));
  const listed = rows.filter(
    ({ row, dropsAttempts }) => !onlyNoted || dropsAttempts || noted.has(row),
  );
  return (
    <>
      {rows.length > 10 && (
        <label class="row toggle">
          <input type="checkbox" checked={onlyNoted} onChange={() => setOnlyNoted(!onlyNoted)} />
          {words.onlyNoted}
        </label>
      )}
      <ol class="import-rows">
        {listed.slice(0, shown).map((row) => (
          <Row
            key={row.row}
            row={row}
            messages={messages.filter((about) => about.row === row.row)}
          />
        ))}
      </ol>
      {listed.length > shown && (
        <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {words.more(listed.length - shown)}
        </button>
      )}
    </>
  );
}

function Row({
  row,
  messages,
}: {
  row: ImportedRowFragment;
  messages: ImportMessageFragment[];
}): JSX.Element {
  const words = useImportWords();
  const { kinds, language } = useWords();
  const { hand, outcome, kind, changedColumns, dropsAttempts } = row;
  // A rejected hand is shown as it was typed, since its message counts the characters.
  const picture = useMemo(() => {
    const tiles = attempt(parseHandInPlay, hand ?? "");
    return isOk(tiles) && outcome !== "REJECTED" && <HandPicture hand={tiles} />;
  }, [hand, outcome]);
  return (
    <li class="stack">
      <p class="row">
        <span class="quiet">{words.row(row.row)}</span>
        <span class={`chip ${TONES[outcome]}`}>{words.outcomes[outcome]}</span>
        {kind && <span class="chip outlined">{kinds[kind]}</span>}
        {row.title}
      </p>
      {picture || (hand && <p>{hand}</p>)}
      {outcome === "UPDATED" && (
        <p class={dropsAttempts ? "message warn" : "message"}>
          {words.changes(listColumns(changedColumns, language))}{" "}
          {dropsAttempts
            ? words.dropsAttempts
            : changedColumns.includes("answer") && words.marksAgain}
        </p>
      )}
      <Messages messages={messages} />
    </li>
  );
}

function Messages({ messages }: { messages: ImportMessageFragment[] }): JSX.Element {
  const { language } = useWords();
  const moveName = useMoveName();
  return (
    <>
      {messages.map((message, place) => (
        <p key={place} class={message.isError ? "message bad" : "message warn"}>
          {explainMessage(message, language, (move) => moveName(move))}
        </p>
      ))}
    </>
  );
}
