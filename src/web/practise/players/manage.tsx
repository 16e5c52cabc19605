import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ignoreNotFound, useAdminQuery, useAdminRequest } from "../../admin.js";
import {
  CreatePlayerDocument,
  type CredentialsFragment,
  DeletePlayerDocument,
  PlayersDocument,
  ResetPlayerTokenDocument,
} from "../../generated/operations.js";
import { Select } from "../../parts/fields.js";
import { FailureMessage } from "../../parts/states.js";
import { CopyLink } from "../copy-link.js";
import { Ask } from "./ask.js";
import { signInLink, withKeyFor } from "./player.js";
import { usePlayerWords } from "./words.js";

type Pupil = CredentialsFragment["player"];

/**
 * The admin adds a pupil, replaces a lost sign-in link or deletes a rude name here.
 * It offers the table's pupils, and then a page of all players, since some have yet to answer.
 */
export function ManagePlayers({ inTable }: { inTable: Pupil[] }): JSX.Element {
  const { manage: words } = usePlayerWords();
  const adminRequest = useAdminRequest();
  const [after, setAfter] = useState<string | null>();
  const query = useAdminQuery(PlayersDocument, { after });
  const { nodes = [], pageInfo } = query.data?.players ?? {};
  const names = new Map([...inTable, ...nodes].map(({ id, name }) => [id, name]));
  // Kept whole, since the pupil may leave the list while the dialog is open.
  const [chosen, setChosen] = useState<Pupil>({ id: "", name: "" });
  const [asking, setAsking] = useState<"add" | "replace" | "delete">();
  const [issued, setIssued] = useState<CredentialsFragment>();

  async function act(name: string): Promise<void> {
    const { id } = chosen;
    setIssued(undefined);
    if (asking === "delete") await ignoreNotFound(adminRequest(DeletePlayerDocument, { id }));
    else if (asking === "add") {
      const added = await withKeyFor(name, (key) =>
        adminRequest(CreatePlayerDocument, { name, key }),
      );
      setIssued(added.createPlayer);
    } else setIssued((await adminRequest(ResetPlayerTokenDocument, { id })).resetPlayerToken);
  }

  return (
    <section class="card stack">
      <h3>{words.title}</h3>
      <div class="row manage-players">
        <Select
          orAny={words.choose}
          label={words.pupil}
          choices={[...names.keys()]}
          nameOf={(id) => names.get(id) ?? ""}
          value={chosen.id}
          onChange={(id) => setChosen({ id, name: names.get(id) ?? "" })}
        />
        {(["replace", "delete", "add"] as const).map((action) => (
          <button
            key={action}
            type="button"
            disabled={action !== "add" && !names.has(chosen.id)}
            onClick={() => setAsking(action)}
          >
            {words.actions("")[action].confirm}
          </button>
        ))}
      </div>
      {(after || pageInfo?.hasNextPage) && (
        <p>
          <button
            type="button"
            class="small"
            onClick={() => setAfter(pageInfo?.hasNextPage ? pageInfo.endCursor : undefined)}
          >
            {pageInfo?.hasNextPage ? words.older : words.newest}
          </button>
        </p>
      )}
      <FailureMessage failure={query.failure} onRetry={query.reload} />
      {issued && (
        <div class="message good row" role="status">
          <p class="whole-row">{words.issued(issued.player.name)}</p>
          <CopyLink label={words.copy} href={signInLink(issued.token)} />
        </div>
      )}
      {asking && (
        <Ask
          words={words.actions(chosen.name)[asking]}
          destructive={asking === "delete"}
          onConfirm={act}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
