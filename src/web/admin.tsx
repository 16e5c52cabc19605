import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useBackOrForward } from "./address.js";
import {
  archiveChanged,
  Failure,
  type Operation,
  type Query,
  request,
  useAction,
  useQuery,
} from "./api.js";
import { CanEditDocument } from "./generated/operations.js";
import { useWords } from "./language/words.js";
import { Dialog } from "./parts/dialog.js";
import { Input } from "./parts/fields.js";
import { recall, remember, useStorage } from "./storage.js";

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

/** `useQuery` with the admin token, if this browser has it. It never asks for the token. */
export function useAdminQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
): Query<Result> {
  useStorage();
  return useQuery(operation, variables, recall("token", "sessionStorage"));
}

/** False until the server has said so, so that a pupil never glimpses an answer key. */
export function useCanEdit(): boolean {
  const { data, outdated } = useAdminQuery(CanEditDocument, {});
  return data?.canEdit === true && !outdated;
}

/** For a deletion: it also succeeds if someone else deleted the thing first. */
export async function ignoreNotFound(deletion: Promise<unknown>): Promise<void> {
  await deletion.catch((error: unknown) => {
    if (Failure.from(error).details.code !== "NOT_FOUND") throw error;
  });
}

/** After such a failure the server may have done the work, and only its response is lost. */
export function mayHaveArrived(failure: Failure | undefined): boolean {
  return ["OFFLINE", "UNAVAILABLE"].includes(failure?.details.code ?? "");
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
    const start = location.href;
    while (true) {
      const token = recall("token", "sessionStorage");
      try {
        const result = await request(operation, variables, token);
        archiveChanged();
        return result;
      } catch (error) {
        const failure = Failure.from(error);
        const { code, reason } = failure.details;
        if (reason !== "TOKEN_REQUIRED") {
          // Someone else came first, or only the response was lost: the archive may not be as shown.
          if (code === "NOT_FOUND" || code === "CONFLICT" || mayHaveArrived(failure))
            archiveChanged();
          throw error;
        }
        // The user has left the screen that asked, and could not tell what the token is for.
        if (location.href !== start) throw error;
        // A token is forgotten only when the server refuses it.
        const next = await askForToken(Boolean(token));
        remember("token", next ?? "", "sessionStorage");
        if (!next) throw error;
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
  const answer = useAction(async () => onAnswer(token.trim()));
  useBackOrForward(() => onAnswer(undefined));
  return (
    <Dialog
      title={words.title}
      confirm={words.confirm}
      action={answer}
      onCancel={() => onAnswer(undefined)}
    >
      <p class="quiet">{words.why}</p>
      <Input
        label={words.label}
        type="password"
        pattern={FITS_A_HEADER}
        required
        value={token}
        onChange={setToken}
      />
      {afterWrongToken && (
        <p class="message bad" role="alert">
          {words.wrong}
        </p>
      )}
    </Dialog>
  );
}
