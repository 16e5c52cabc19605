/** Carrying a name to another device, and giving it up. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DeletePlayerDocument } from "../../generated/operations.js";
import { CopyLink } from "../copy-link.js";
import { Ask } from "./ask.js";
import { type Player, replaceLink, requestAs, signInLink, signOut } from "./player.js";
import { usePlayerWords } from "./words.js";

export function Account({ player }: { player: Player }): JSX.Element {
  const words = usePlayerWords();
  const { id } = player;
  const actions = {
    signOut: async () => signOut(),
    replace: () => replaceLink(player),
    delete: () => requestAs(player, DeletePlayerDocument, { id }).then(signOut),
  };
  const [asking, setAsking] = useState<keyof typeof actions>();
  const copy = player.resetKey ? (
    <p class="message warn">{words.replace.unconfirmed}</p>
  ) : (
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
        {(["signOut", "replace", "delete"] as const).map((action) => (
          <button key={action} type="button" class="small" onClick={() => setAsking(action)}>
            {words[action].confirm}
          </button>
        ))}
      </p>
      {asking && (
        <Ask
          words={words[asking]}
          destructive={asking === "delete"}
          onConfirm={actions[asking]}
          onClose={() => setAsking(undefined)}
        >
          {asking === "signOut" && copy}
        </Ask>
      )}
    </section>
  );
}
