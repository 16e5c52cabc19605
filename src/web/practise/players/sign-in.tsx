/** Taking a name, or coming back to one. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Address } from "../../address.js";
import { Failure, request, useQuery } from "../../api.js";
import {
  ClaimAnswersDocument,
  CreatePlayerDocument,
  MayCreatePlayerDocument,
  MeDocument,
} from "../../generated/operations.js";
import { FailureMessage } from "../../parts/states.js";
import { forget, recall } from "../../storage.js";
import { forgetVisitorAnswers, visitorAnswers } from "../answer-log.js";
import { CopyLink } from "../copy-link.js";
import { Notice } from "../notice.js";
import { resendAnswers } from "../send.js";
import { Ask, type AskWords } from "./ask.js";
import { type Player, signIn, signInLink, tokenIn, usePlayer, withKeyFor } from "./player.js";
import { usePlayerWords } from "./words.js";

/** `claim` makes the visitor's answers the player's. It comes first, so that a failure can be retried. */
async function playAs(player: Player, claim: boolean): Promise<void> {
  if (claim) await resendAnswers(undefined);
  const answers = claim ? visitorAnswers() : [];
  if (answers.length > 0) {
    await request(ClaimAnswersDocument, { id: player.id, answers }, player.token);
    forgetVisitorAnswers(answers);
  }
  signIn(player);
}

function join(name: string, claim: boolean): Promise<void> {
  return withKeyFor(name, async (key) => {
    const { player, token } = (await request(CreatePlayerDocument, { name, key })).createPlayer;
    await playAs({ ...player, token }, claim);
  });
}

async function signInWith(link: string, claim: boolean): Promise<void> {
  const token = tokenIn(link);
  const me = token && (await request(MeDocument, {}, token)).me;
  if (!me) throw new Failure("No token", { reason: "UNKNOWN_PLAYER" });
  await playAs({ ...me, token, link: "saved" }, claim);
}

interface SignInProps {
  words: AskWords;
  isNewName?: boolean;
  onConfirm(text: string, claim: boolean): Promise<void>;
  onClose(): void;
}

/** It asks whose the visitor's answers are, since a class may share the device. */
function SignInDialog({ isNewName = false, onConfirm, ...ask }: SignInProps): JSX.Element {
  const words = usePlayerWords();
  const [claim, setClaim] = useState(isNewName);
  const count = visitorAnswers().length;
  return (
    <Ask {...ask} onConfirm={(text) => onConfirm(text, claim)}>
      {count > 0 && (
        <label class="row toggle claim">
          <input type="checkbox" checked={claim} onChange={() => setClaim(!claim)} />
          {words.claim(count)}
        </label>
      )}
    </Ask>
  );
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
        <SignInDialog
          isNewName={asking === "join"}
          words={words[asking]}
          onConfirm={asking === "join" ? join : signInWith}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}

/** A sign-in link that has been opened, has stopped working, or has still to be saved. */
export function SignInNotices({ address }: { address: Address }): JSX.Element {
  const words = usePlayerWords();
  const player = usePlayer();
  const refused = recall("refused");
  const [offered, setOffered] = useState<string>();

  // Signing in dismisses any link that was opened before, and its error.
  useLayoutEffect(() => {
    if (player) setOffered(undefined);
  }, [player?.token]);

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
      {player && player.link !== "saved" && !player.resetKey && (
        <Notice text={words.save[player.link ?? "new"]}>
          <CopyLink label={words.save.copy} href={signInLink(player.token)} />
          <button type="button" class="small" onClick={() => signIn({ ...player, link: "saved" })}>
            {words.save.done}
          </button>
        </Notice>
      )}
      {offered && offered !== player?.token && (
        <OpenedLink key={offered} token={offered} onClose={() => setOffered(undefined)} />
      )}
    </>
  );
}

/** A link signs nobody in unasked: it may be someone else's, and would replace the present name. */
function OpenedLink({ token, onClose }: { token: string; onClose(): void }): JSX.Element | null {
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

  const leaving = player && player.id !== me.id ? player.name : undefined;
  return (
    <SignInDialog
      words={words.arrive(me.name, leaving)}
      onConfirm={(_, claim) => playAs({ ...me, token, link: "saved" }, claim)}
      onClose={onClose}
    />
  );
}
