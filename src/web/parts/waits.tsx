import type { JSX } from "preact";
import { parseTile } from "../../mahjong/parse.js";
import type { Tile } from "../../mahjong/tile.js";
import type { ExplainedWaitFragment, ExplainedWaitsFragment } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { NamedTile } from "./tiles.js";

type Group = ExplainedWaitFragment["readings"][number]["groups"][number];

export function Notices({ waits }: { waits: ExplainedWaitsFragment }): JSX.Element {
  const words = useWords();
  return (
    <>
      {waits.notices.map(({ code }) => (
        <p key={code} class="message warn">
          {code === "THREE_SUITS" && waits.rules === "BASIC"
            ? words.threeSuitsAllowed
            : words.notices[code]}
        </p>
      ))}
    </>
  );
}

/** Each wait with its copies left, its score and every way the completed hand splits. */
export function WaitList({ waits }: { waits: ExplainedWaitFragment[] }): JSX.Element | null {
  if (waits.length === 0) return null;
  return (
    <ul class="waits">
      {waits.map((wait) => (
        <Wait key={wait.tile} wait={wait} />
      ))}
    </ul>
  );
}

function Wait({ wait }: { wait: ExplainedWaitFragment }): JSX.Element {
  const words = useWords();
  const tile = parseTile(wait.tile);
  return (
    <li class="entry">
      <NamedTile tile={tile} />
      <p class="row">
        <strong>{words.waits.left(wait.remaining)}</strong>
        <Score score={wait.score} />
      </p>
      <ul class="readings">
        {wait.readings.map(({ shape, groups }, index) => (
          <li key={index}>
            <div class="tiles split">
              {groups.map((group, place) => (
                <GroupTiles key={place} group={group} winningTile={tile} />
              ))}
            </div>
            <span class="quiet">{words.shapes[shape]}</span>
          </li>
        ))}
      </ul>
    </li>
  );
}

function Score({ score }: Pick<ExplainedWaitFragment, "score">): JSX.Element {
  const words = useWords();
  if (!score) return <span class="quiet">{words.waits.unscored}</span>;
  return (
    <>
      <span>
        {words.waits.fan(score.fan)} · {words.waits.points(score.points)}
      </span>
      {score.items.map((item, index) => (
        <span key={index} class="chip">
          {words.pattern(item)} +{item.fan}
        </span>
      ))}
    </>
  );
}

function GroupTiles({ group, winningTile }: { group: Group; winningTile: Tile }): JSX.Element {
  const tiles = group.tiles.map(parseTile);
  const winningPlace = group.takesWinningTile ? tiles.lastIndexOf(winningTile) : -1;
  return (
    <div class="tiles">
      {tiles.map((tile, place) => (
        <NamedTile key={place} tile={tile} winning={place === winningPlace} />
      ))}
    </div>
  );
}
