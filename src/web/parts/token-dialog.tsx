import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../language/language.js";
import { Dialog } from "./dialog.js";

interface Props {
  afterWrongToken: boolean;
  onAnswer(token: string | undefined): void;
}

/** Printable ASCII. `fetch` throws on much else in a header, which would read as being offline. */
const FITS_A_HEADER = "[ -~]+";

export function TokenDialog({ afterWrongToken, onAnswer }: Props): JSX.Element {
  const { token: words } = useWords();
  const [token, setToken] = useState("");
  return (
    <Dialog
      title={words.title}
      confirm={words.confirm}
      onConfirm={() => onAnswer(token.trim())}
      onCancel={() => onAnswer(undefined)}
    >
      <p class="quiet">{words.why}</p>
      <label class="field">
        {words.label}
        <input
          type="password"
          pattern={FITS_A_HEADER}
          required
          value={token}
          onInput={(event) => setToken(event.currentTarget.value)}
        />
      </label>
      {afterWrongToken && (
        <p class="message bad" role="alert">
          {words.wrong}
        </p>
      )}
    </Dialog>
  );
}
