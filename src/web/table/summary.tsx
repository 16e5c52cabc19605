/** A whole table in a few lines, for lists and for paper. */
import type { JSX } from "preact";
import { parseHandInPlay, parseInOrder, parseTile } from "../../mahjong/parse.js";
import { tileName } from "../../picture/names.js";
import type { WholeTableFragment } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { HandPicture, MeldPicture, NamedTile } from "../parts/tiles.js";
import { useTableWords } from "./words.js";

export function TableSummary({ table }: { table: WholeTableFragment }): JSX.Element {
  const common = useWords();
  const words = useTableWords();
  const { hand, drawn, offered, others, discards, seen, wall } = table;
  const facts = [useSituation(table, words.seats), words.wallLeft(wall), ...useSpecialRules(table)];
  return (
    <div class="table-summary">
      <HandPicture hand={parseHandInPlay(hand.text)} drawn={drawn ? parseTile(drawn) : undefined} />
      <p>
        {offered && <NamedTile tile={parseTile(offered)} />}
        <span>{facts.filter(Boolean).join(" ")}</span>
      </p>
      {others.map(({ voidSuit, hasWon, melds, discards }, place) => (
        <Row
          key={place}
          name={words.seats[place] as string}
          notes={[voidSuit && common.voidIn(common.suits[voidSuit]), hasWon && words.hasWon]}
          melds={melds}
          tiles={discards}
        />
      ))}
      <Row name={words.ownDiscards} tiles={discards} />
      <Row name={words.seen} tiles={seen} />
    </div>
  );
}

interface RowProps {
  name: string;
  notes?: (string | false | null)[];
  melds?: { text: string }[];
  tiles: string[];
}

function Row({ name, notes = [], melds = [], tiles }: RowProps): JSX.Element | null {
  const known = notes.filter(Boolean);
  if (known.length + melds.length + tiles.length === 0) return null;
  return (
    <div class="summary-row">
      <span class="quiet">{[name, ...known].join(" · ")}</span>
      <div>
        {melds
          .flatMap(({ text }) => parseInOrder(text).melds)
          .map((meld) => (
            <MeldPicture key={meld.tile} meld={meld} />
          ))}
        {tiles.map((tile, place) => (
          <NamedTile key={place} tile={parseTile(tile)} />
        ))}
      </div>
    </div>
  );
}

/** What has just happened, in a sentence. It is empty on an ordinary turn. */
export function useSituation(table: WholeTableFragment, seats: string[]): string {
  const { language } = useWords();
  const { situations, someone } = useTableWords();
  const { phase, offered, offeredBy, afterKong, firstDraw } = table;
  if (!offered) return firstDraw ? situations.firstDraw : (situations.phases[phase] ?? "");
  const event = phase === "ROB_KONG" ? "rob" : afterKong ? "claimAfterKong" : "claim";
  const seat = seats[offeredBy ?? -1] ?? someone;
  return situations[event](seat, tileName(parseTile(offered), language));
}

/** A sentence for each thing that bears on the best move and that the tiles do not show. */
export function useSpecialRules(table: WholeTableFragment): string[] {
  const { patterns, waits } = useWords();
  const { special } = useTableWords();
  const { others, passedFan, kongPoints, scoring } = table;
  const house = scoring && [
    special.presets[scoring.preset],
    scoring.cap !== null && special.cap(scoring.cap),
    scoring.selfDraw && special.selfDraw[scoring.selfDraw],
    ...(scoring.fan ?? []).map(({ pattern, fan }) => `${patterns[pattern]} ${waits.fan(fan)}`),
  ];
  return [
    others.length < 3 && special.players(others.length + 1),
    passedFan !== null && special.passed(passedFan),
    kongPoints > 0 && special.kongPoints(kongPoints),
    house && special.scoring(house.filter((rule) => typeof rule === "string")),
  ].filter((sentence) => typeof sentence === "string");
}
