import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Failure, type Operation, request } from "./api.js";
import { useWords } from "./language/language.js";
import { Dialog } from "./parts/dialog.js";
import { recall, remember } from "./storage.js";

type AdminRequest = <Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

interface Prompt {
  afterWrongToken: boolean;
  answer(token: string | undefined): void;
}

const AdminContext = createContext<AdminRequest>(request);

/** `request` for the mutations that change the archive. */
export function useAdminRequest(): AdminRequest {
  return useContext(AdminContext);
}

/** Tries a mutation first and asks for the token only once the server has said it wants one. */
export function AdminAccess({ children }: { children: ComponentChildren }): JSX.Element {
  const [prompt, setPrompt] = useState<Prompt>();

  async function askForToken(afterWrongToken: boolean): Promise<string | undefined> {
    const token = await new Promise<string | undefined>((answer) =>
      setPrompt({ afterWrongToken, answer }),
    );
    setPrompt(undefined);
    return token;
  }

  const adminRequest: AdminRequest = async (operation, variables) => {
    let token = recall("token", "sessionStorage");
    while (true) {
      try {
        const result = await request(operation, variables, token);
        if (token) remember("token", token, "sessionStorage");
        return result;
      } catch (error) {
        if (Failure.from(error).details.reason !== "TOKEN_REQUIRED") throw error;
        token = await askForToken(token !== undefined);
        if (token === undefined) throw error;
      }
    }
  };

  return (
    <AdminContext.Provider value={adminRequest}>
      {children}
      {prompt && <TokenDialog afterWrongToken={prompt.afterWrongToken} onAnswer={prompt.answer} />}
    </AdminContext.Provider>
  );
}

interface TokenDialogProps {
  afterWrongToken: boolean;
  onAnswer(token: string | undefined): void;
}

/** Printable ASCII. `fetch` throws on much else in a header, which would read as being offline. */
const FITS_A_HEADER = "[ -~]+";

function TokenDialog({ afterWrongToken, onAnswer }: TokenDialogProps): JSX.Element {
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
