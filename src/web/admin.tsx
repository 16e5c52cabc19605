import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useAddress, useBackOrForward } from "./address.js";
import {
  adminToken,
  collectAdminToken,
  FITS_A_HEADER,
  forgetAdminToken,
  keepAdminToken,
  tokenInLink,
  useAdminToken,
} from "./admin-token.js";
import { useAdminWords } from "./admin-words.js";
import {
  archiveChanged,
  Failure,
  type Operation,
  type Query,
  request,
  useAction,
  useQuery,
} from "./api.js";
import { AdminOnlyDocument, CanEditDocument } from "./generated/operations.js";
import { Dialog } from "./parts/dialog.js";
import { Input } from "./parts/fields.js";
import { FailureMessage } from "./parts/states.js";

// Before anything is drawn. A link pasted into a tab that is already open loads no new page.
collectAdminToken();
addEventListener("hashchange", collectAdminToken);

type AdminRequest = <Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

interface Prompt {
  /** Which token the server refused: one that was just typed, or the one that was kept. */
  refused: "wrong" | "expired" | undefined;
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
  return useQuery(operation, variables, useAdminToken());
}

/** False until the server has said so, so that a pupil never glimpses an answer key. */
export function useCanEdit(): boolean {
  const { data, outdated } = useAdminQuery(CanEditDocument, {});
  // A new token leaves an open editor in place, but forgetting the token counts at once.
  return data?.canEdit === true && !(outdated && !adminToken());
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

  async function askForToken(refused: Prompt["refused"]): Promise<string | undefined> {
    const token = await new Promise<string | undefined>((answer) => setPrompt({ refused, answer }));
    setPrompt(undefined);
    return token;
  }

  const adminRequest: AdminRequest = async (operation, variables) => {
    const start = location.href;
    let typed: string | undefined;
    while (true) {
      const token = typed ?? adminToken();
      try {
        const result = await request(operation, variables, token);
        if (typed) keepAdminToken(typed);
        archiveChanged();
        return result;
      } catch (error) {
        const failure = Failure.from(error);
        const { code, reason } = failure.details;
        if (reason !== "TOKEN_REQUIRED") {
          if (typed) keepAdminToken(typed);
          // Someone else came first, or only the response was lost: the archive may not be as shown.
          if (code === "NOT_FOUND" || code === "CONFLICT" || mayHaveArrived(failure))
            archiveChanged();
          throw error;
        }
        // The user has left the screen that asked, and could not tell what the token is for.
        if (location.href !== start) throw error;
        typed = await askForToken(token ? (typed ? "wrong" : "expired") : undefined);
        if (!typed) throw error;
      }
    }
  };

  return (
    <AdminContext.Provider value={adminRequest}>
      {children}
      <TokenBar />
      {prompt && <TokenDialog {...prompt} />}
    </AdminContext.Provider>
  );
}

/** The way to enter the token on the screens that hide their editing, and to forget it on any. */
function TokenBar(): JSX.Element | null {
  const words = useAdminWords();
  const token = useAdminToken();
  const view = useAddress().view?.toLowerCase();
  const isWanted = token || view === "archive" || view === "collections";
  const { data, outdated } = useAdminQuery(CanEditDocument, isWanted ? {} : undefined);
  const adminRequest = useAdminRequest();
  const signIn = useAction(() => adminRequest(AdminOnlyDocument, {}));
  useEffect(signIn.dismiss, [view]);

  const isRefused = isWanted && !outdated && data?.canEdit === false;
  const hasExpired = token && isRefused;
  if (!token && !isRefused) return null;
  return (
    <aside class={hasExpired ? "token-bar row message warn" : "token-bar row"}>
      {hasExpired && <p role="status">{words.expired}</p>}
      {isRefused && (
        <button type="button" class="small plain" aria-busy={signIn.busy} onClick={signIn.run}>
          {words.enter}
        </button>
      )}
      {token && (
        <button type="button" class="small plain" onClick={forgetAdminToken}>
          {words.forget}
        </button>
      )}
      {signIn.failure?.details.reason !== "TOKEN_REQUIRED" && (
        <FailureMessage failure={signIn.failure} />
      )}
    </aside>
  );
}

function TokenDialog({ refused, answer }: Prompt): JSX.Element {
  const words = useAdminWords();
  const [text, setText] = useState("");
  const confirm = useAction(async () => answer(tokenInLink(text.trim()) ?? text.trim()));
  useBackOrForward(() => answer(undefined));

  // The teacher's link was opened in another tab meanwhile.
  const token = useAdminToken();
  const [tokenBefore] = useState(token);
  useEffect(() => {
    if (token && token !== tokenBefore) answer(token);
  }, [token]);

  return (
    <Dialog
      title={words.title}
      confirm={words.confirm}
      action={confirm}
      onCancel={() => answer(undefined)}
    >
      <p class="quiet">{words.why}</p>
      <Input
        label={words.label}
        type="password"
        pattern={FITS_A_HEADER}
        required
        value={text}
        onChange={setText}
      />
      {refused && (
        <p class="message bad" role="alert">
          {words[refused]}
        </p>
      )}
    </Dialog>
  );
}
