/** Taking a name, carrying it to another device, and giving it up. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Address } from "../../address.js";
import { Failure, request, useAction, useQuery } from "../../api.js";
import {
  CreatePlayerDocument,
  DeletePlayerDocument,
  MayCreatePlayerDocument,
  MeDocument,
  ResetPlayerTokenDocument,
} from "../../generated/operations.js";
import { Dialog } from "../../parts/dialog.js";
import { FailureMessage } from "../../parts/states.js";
import { forget, recall } from "../../storage.js";
import { CopyLink } from "../copy-link.js";
import { carryStreakTo } from "../record.js";
import {
  type Player,
  requestAs,
  signIn,
  signInLink,
  signOut,
  tokenIn,
  usePlayer,
} from "./player.js";
import { usePlayerWords } from "./words.js";

interface Question {
  title: string;
  why: string;
  confirm: string;
  /** The label of the one field, if there is one. */
  field?: string;
}

interface AskProps {
  words: Question;
  destructive?: boolean;
  onConfirm(text: string): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** A dialog of one question, which closes when its work is done. */
export function Ask({ words, destructive, onConfirm, onClose, children }: AskProps): JSX.Element {
  const [text, setText] = useState("");
  const action = useAction(() => onConfirm(text), onClose);
  const { title, confirm, why, field } = words;
  return (
    <Dialog {...{ title, confirm, destructive, action }} onCancel={onClose}>
      <p class="quiet">{why}</p>
      {field && (
        <label class="field">
          {field}
          <input
            required
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      )}
      {children}
    </Dialog>
  );
}

async function join(name: string): Promise<void> {
  const { player, token } = (await request(CreatePlayerDocument, { name })).createPlayer;
  carryStreakTo(player.id);
  signIn({ ...player, token });
}

async function signInWith(link: string): Promise<void> {
  const token = tokenIn(link);
  const me = token && (await request(MeDocument, {}, token)).me;
  if (!me) throw new Failure("No token", { reason: "UNKNOWN_PLAYER" });
  signIn({ ...me, token });
}

export function NameOffer({ inLesson }: { inLesson?: boolean }): JSX.Element {
  const words = usePlayerWords();
  const [asking, setAsking] = useState<"join" | "signIn">();
  const closed = useQuery(MayCreatePlayerDocument, {}).data?.mayCreatePlayer === false;
  const why = inLesson ? words.offer.inLesson : words.offer.why;
  return (
    <section class="card stack offer">
      <h3>{words.offer.title}</h3>
      <p class="quiet">{closed ? words.offer.closed : why}</p>
      <p class="row">
        {!closed && (
          <button type="button" onClick={() => setAsking("join")}>
            {words.join.title}
          </button>
        )}
        <button type="button" class="plain" onClick={() => setAsking("signIn")}>
          {words.signIn.title}
        </button>
      </p>
      {asking && (
        <Ask
          words={words[asking]}
          onConfirm={asking === "join" ? join : signInWith}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}

export function Account({ player }: { player: Player }): JSX.Element {
  const words = usePlayerWords();
  const { id } = player;
  const deeds = {
    signOut: async () => signOut(),
    async replace() {
      const { resetPlayerToken } = await requestAs(player, ResetPlayerTokenDocument, { id });
      signIn({ ...player, token: resetPlayerToken.token });
    },
    delete: () => requestAs(player, DeletePlayerDocument, { id }).then(signOut),
  };
  const [asking, setAsking] = useState<keyof typeof deeds>();
  const copy = (
    <div class="row">
      <CopyLink label={words.carry.copy} href={signInLink(player.token)} />
    </div>
  );

  return (
    <section class="card stack">
      <h3>{words.carry.title}</h3>
      <p class="quiet">{words.carry.why}</p>
      {copy}
      <p class="row actions">
        {(["signOut", "replace", "delete"] as const).map((deed) => (
          <button key={deed} type="button" class="small" onClick={() => setAsking(deed)}>
            {words[deed].confirm}
          </button>
        ))}
      </p>
      {asking && (
        <Ask
          words={words[asking]}
          destructive={asking === "delete"}
          onConfirm={deeds[asking]}
          onClose={() => setAsking(undefined)}
        >
          {asking === "signOut" && copy}
        </Ask>
      )}
    </section>
  );
}

/** What comes of opening a sign-in link, or of a token that has stopped working. */
export function SignInNotices({ address }: { address: Address }): JSX.Element {
  const words = usePlayerWords();
  const player = usePlayer();
  const refused = recall("refused");
  const [offered, setOffered] = useState<string>();

  // The token leaves the address bar at once, where it would be shared by mistake.
  useLayoutEffect(() => {
    const token = tokenIn(location.hash);
    if (!token) return;
    history.replaceState(null, "", location.search);
    setOffered(token);
  }, [address]);

  return (
    <>
      {refused && (
        <div class="message warn row spread sign-in-notice" role="alert">
          <p>{words.refused(refused)}</p>
          <button type="button" class="small" onClick={() => forget("refused")}>
            {words.dismiss}
          </button>
        </div>
      )}
      {offered && offered !== player?.token && (
        <Arrival key={offered} token={offered} onClose={() => setOffered(undefined)} />
      )}
    </>
  );
}

/** A link signs nobody in unasked: it may be someone else's, and would replace the present name. */
function Arrival({ token, onClose }: { token: string; onClose(): void }): JSX.Element | null {
  const words = usePlayerWords();
  const player = usePlayer();
  const { data, failure, reload } = useQuery(MeDocument, {}, token);
  const me = data?.me;
  if (!me) {
    const retry = failure?.details.reason ? undefined : reload;
    return (
      <div class="sign-in-notice">
        <FailureMessage failure={failure} onRetry={retry} />
      </div>
    );
  }

  async function accept(arriving: Player): Promise<void> {
    onClose();
    signIn(arriving);
  }
  const leaving = player && player.id !== me.id ? player.name : undefined;
  return (
    <Ask
      words={words.arrive(me.name, leaving)}
      onConfirm={() => accept({ ...me, token })}
      onClose={onClose}
    />
  );
}
