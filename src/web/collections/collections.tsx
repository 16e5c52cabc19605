/** The teacher's side of collections. Pupils play them in Practise. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, Link, visit } from "../address.js";
import { useCanEdit } from "../admin.js";
import { useQuery } from "../api.js";
import { CollectionsPageDocument } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { Empty, Loaded } from "../parts/states.js";
import { Collection } from "./collection.js";
import { CreateDialog } from "./dialogs.js";
import { useCollectionWords } from "./words.js";
import { Worksheet } from "./worksheet.js";

const PAGE_SIZE = 24;

export function Collections({ address: { id, sheet, after } }: { address: Address }): JSX.Element {
  if (!id) return <List after={after} />;
  return sheet ? <Worksheet key={id} id={id} /> : <Collection key={id} id={id} />;
}

function List({ after }: { after: string | undefined }): JSX.Element {
  const words = useCollectionWords();
  const { list } = useWords();
  const query = useQuery(CollectionsPageDocument, { first: PAGE_SIZE, after });
  const canEdit = useCanEdit();
  const [creating, setCreating] = useState(false);
  const pageInfo = query.outdated ? undefined : query.data?.collections.pageInfo;

  return (
    <>
      <div class="row spread">
        <p class="quiet">{words.about}</p>
        {canEdit && (
          <button type="button" class="primary" onClick={() => setCreating(true)}>
            {words.create}
          </button>
        )}
      </div>
      <Loaded query={query}>
        {({ collections: { nodes } }) =>
          nodes.length === 0 ? (
            <Empty title={after ? list.pastTheEnd : words.none}>
              {canEdit && <p class="quiet">{words.howToAdd}</p>}
            </Empty>
          ) : (
            <ul class="puzzles">
              {nodes.map(({ id, title, note, puzzles }) => (
                <li key={id} class="card stack">
                  <h2>
                    <Link to={{ view: "collections", id }}>{title}</Link>
                  </h2>
                  {note && <p class="quiet excerpt">{note}</p>}
                  <div class="row spread">
                    <span class="quiet">{words.size(puzzles.totalCount)}</span>
                    {puzzles.totalCount > 0 && (
                      <Link to={{ collection: id }} class="button small primary">
                        {list.play}
                      </Link>
                    )}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <div class="row pager">
        {after && (
          <Link to={{ view: "collections" }} class="button">
            {words.newest}
          </Link>
        )}
        {pageInfo?.hasNextPage && pageInfo.endCursor && (
          <Link to={{ view: "collections", after: pageInfo.endCursor }} class="button">
            {words.older}
          </Link>
        )}
      </div>
      {creating && (
        <CreateDialog
          onCreated={(id) => visit({ view: "collections", id })}
          onCancel={() => setCreating(false)}
        />
      )}
    </>
  );
}
