import type { JSX } from "preact";
import { useAction } from "../api.js";
import { translated } from "../language/language.js";
import { FailureMessage } from "./states.js";

const useCsvWords = translated((t) => ({
  tooLarge: t(
    "That is too much for one download. On the server, the command chengdu-mahjong export has no limit.",
    "内容太多，无法一次下载。在服务器上运行 chengdu-mahjong export 命令则没有限制。",
  ),
}));

interface Props {
  label: string;
  /** The file is named after both. The title may be any text. */
  title: string;
  contents: string;
  /** It resolves with nothing if what was asked for is gone. */
  load(): Promise<string | null | undefined>;
}

/** Fetches a CSV file and saves it. A link would not do, since the request needs the token. */
export function CsvButton({ label, title, contents, load }: Props): JSX.Element {
  const { tooLarge } = useCsvWords();
  const download = useAction(async () => {
    const text = await load();
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
    const name = `${safeForFile(title)} - ${contents}.csv`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  });
  return (
    <>
      <button type="button" class="small" aria-busy={download.busy} onClick={download.run}>
        {label}
      </button>
      {download.failure?.details.reason === "DOWNLOAD" ? (
        <p class="message bad" role="alert">
          {tooLarge}
        </p>
      ) : (
        <FailureMessage failure={download.failure} />
      )}
    </>
  );
}

/** A name may have 255 bytes, and a character takes up to four. */
const MAX_TITLE_LENGTH = 50;

/** Without what Windows forbids, dots, or the invisible marks that could disguise the extension. */
function safeForFile(title: string): string {
  const plain = title.replace(/[\\/:*?"<>|.\s\p{Other}]+/gu, " ").trim();
  return [...plain].slice(0, MAX_TITLE_LENGTH).join("") || "_";
}
