import type { JSX } from "preact";
import { type Hand, hasDrawn } from "../../mahjong/hand.js";
import { parseTile } from "../../mahjong/parse.js";
import { type Suit, suitOf, type Tile } from "../../mahjong/tile.js";
import type { ExplainedWaitFragment, NoticeFragment, Rules } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { listTiles, NamedTile } from "./tiles.js";

type Group = ExplainedWaitFragment["readings"][number]["groups"][number];

interface NoticesProps {
  notices: NoticeFragment[];
  hand: Hand;
  rules: Rules;
  voidSuit?: Suit;
}

export function Notices({ notices, hand, rules, voidSuit }: NoticesProps): JSX.Element {
  const words = useWords();
  const facts = {
    rules,
    drawn: hasDrawn(hand),
    wild: Boolean(hand.wildcards),
    voidMelded: hand.melds.some(({ tile }) => suitOf(tile) === voidSuit),
  };
  return (
    <>
      {notices.map(({ code, tiles }) => (
        <p key={code} class={code === "WILDCARDS" ? "message" : "message warn"}>
          {words.notices({ ...facts, tiles: listTiles(tiles, words.language) })[code]}
        </p>
      ))}
    </>
  );
}

interface WaitListProps {
  hand: Hand;
  waits: ExplainedWaitFragment[];
}

/** Each wait with its copies left, its score and every way the completed hand splits. */
export function WaitList({ hand, waits }: WaitListProps): JSX.Element | null {
  if (waits.length === 0) return null;
  return (
    <ul class="waits">
      {waits.map((wait) => (
        <Wait key={wait.tile} wait={wait} scored={!hand.partial} />
      ))}
    </ul>
  );
}

function Wait({ wait, scored }: { wait: ExplainedWaitFragment; scored: boolean }): JSX.Element {
  const words = useWords();
  const tile = parseTile(wait.tile);
  return (
    <li class="entry">
      <NamedTile tile={tile} />
      <p class="row">
        <strong>{words.waits.left(wait.remaining)}</strong>
        {scored && <Score score={wait.score} />}
      </p>
      {wait.remaining > 0 ? (
        <Splits readings={wait.readings} winningTile={tile} />
      ) : (
        <p class="quiet why">{words.waits.noneLeft}</p>
      )}
    </li>
  );
}

interface SplitsProps {
  readings: ExplainedWaitFragment["readings"];
  /** If given, it is marked in each split, with the shape of its wait. */
  winningTile?: Tile;
}

export function Splits({ readings, winningTile }: SplitsProps): JSX.Element {
  const words = useWords();
  const tilesOf = ({ groups }: (typeof readings)[number]): string =>
    groups.map(({ tiles }) => tiles).join(" ");
  const splits =
    winningTile === undefined
      ? [...new Map(readings.map((reading) => [tilesOf(reading), reading])).values()]
      : readings;
  return (
    <ul class="readings">
      {splits.map(({ shape, groups }, index) => (
        <li key={index}>
          <div class="tiles split">
            {groups.map((group, place) => (
              <GroupTiles key={place} group={group} winningTile={winningTile} />
            ))}
          </div>
          {winningTile !== undefined && <span class="quiet">{words.shapes[shape]}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Score({ score }: Pick<ExplainedWaitFragment, "score">): JSX.Element {
  const words = useWords();
  if (!score) return <span class="quiet">{words.waits.unscored}</span>;
  return (
    <>
      <span>
        {words.waits.fan(score.fan)}
        {score.cappedFan < score.fan && words.waits.capped(score.cappedFan)} ·{" "}
        {words.waits.points(score.points)}
      </span>
      {score.items.map((item, index) => (
        <span key={index} class="chip">
          {words.patterns[item.pattern]} +{item.fan}
        </span>
      ))}
    </>
  );
}

function GroupTiles({ group, winningTile }: { group: Group; winningTile?: Tile }): JSX.Element {
  const tiles = group.tiles.map(parseTile);
  const winningPlace =
    group.takesWinningTile && winningTile !== undefined ? tiles.lastIndexOf(winningTile) : -1;
  // Of equal tiles, wildcards take the first places and the winning tile the last.
  const wildcards = group.wildcards.map(parseTile);
  const isWild = (tile: Tile, place: number): boolean =>
    place - tiles.indexOf(tile) < wildcards.filter((other) => other === tile).length;
  return (
    <div class="tiles">
      {tiles.map((tile, place) => (
        <NamedTile
          key={place}
          tile={tile}
          winning={place === winningPlace}
          wild={isWild(tile, place)}
        />
      ))}
    </div>
  );
}

/** Tiles worth drawing, each above its number of copies left. */
export function LiveTiles(props: { tiles: { tile: string; remaining: number }[] }): JSX.Element {
  return (
    <ul class="live-tiles">
      {props.tiles.map(({ tile, remaining }) => (
        <li key={tile}>
          <NamedTile tile={parseTile(tile)} />×{remaining}
        </li>
      ))}
    </ul>
  );
}
