/** The rest of the table, for whoever opens it: the wall, the opponents, the moment and the scoring. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MELD_KINDS } from "../../mahjong/hand.js";
import { SUITS, type Tile } from "../../mahjong/tile.js";
import { facesOf } from "../../picture/layout.js";
import { meldName, tileName } from "../../picture/names.js";
import { type Address, amend, oneOf } from "../address.js";
import { useWords } from "../language/words.js";
import { Segments, Select } from "../parts/fields.js";
import { ignoreSecondTap, Keypad } from "../parts/tiles.js";
import { flag } from "../table/solve-address.js";
import { useTableWords } from "../table/words.js";
import { withSeat, withSeatAddition } from "./changes.js";
import { NotationField } from "./entry.js";
import { Removable } from "./hand-editor.js";
import {
  type Drafts,
  FULL_WALL,
  isOpening,
  OPPONENTS,
  PHASES,
  type Position,
  type SeatDraft,
} from "./position.js";
import { ScoringFields, useScoring } from "./scoring.js";
import { useSolveWords } from "./words.js";

const WALLS = Array.from({ length: FULL_WALL + 1 }, (_, drawn) => String(FULL_WALL - drawn));
const SEAT_ADDITIONS = ["DISCARD", ...MELD_KINDS] as const;

interface Props {
  address: Address;
  drafts: Drafts;
  onChange(position: Position): void;
  onType(text: Address): void;
}

export function TableFields(props: Props): JSX.Element | null {
  const { address, drafts } = props;
  const { table: words, scoring: scoringWords } = useSolveWords();
  const scoring = useScoring(address);
  const hasTiles =
    drafts.discards.text !== "" ||
    drafts.seats.some(({ melds, discards }) => melds.text || discards.text);
  // These count under any rules, so they are never hidden.
  if (!oneOf(["CHENGDU"], address.rules) && !hasTiles && !scoring) return null;

  return (
    <Section
      title={words.title}
      startsOpen={hasTiles || !!(scoring || address.wall || address.opponents)}
    >
      <div class="pair">
        <Select
          orAny={words.estimated}
          label={words.wall}
          choices={WALLS}
          nameOf={String}
          value={address.wall}
          onChange={(wall) => amend({ wall })}
        />
        <Select
          label={words.opponents}
          choices={OPPONENTS}
          nameOf={String}
          value={String(drafts.seats.length)}
          onChange={(opponents) => amend({ opponents })}
        />
      </div>
      {drafts.seats.map((draft, place) => (
        <Opponent key={place} {...props} {...draft} place={place} />
      ))}
      <Section title={words.situation} startsOpen={!!drafts.discards.fault}>
        <SituationFields {...props} />
      </Section>
      <Section title={scoringWords.title} startsOpen={!!scoring}>
        <ScoringFields scoring={scoring} />
      </Section>
    </Section>
  );
}

function Section(props: {
  title: string;
  startsOpen: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(props.startsOpen);
  return (
    <details class="section" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}

function Opponent(props: Props & SeatDraft & { place: number }): JSX.Element {
  const { drafts, seat, melds, discards, place, onChange, onType } = props;
  const { position } = drafts;
  const common = useWords();
  const { table: words, additions, addAs, keypad } = useSolveWords();
  const { seats, actions } = useTableWords();
  const [addition, setAddition] = useState<(typeof SEAT_ADDITIONS)[number]>("DISCARD");
  const number = place + 1;
  const title = [
    seats[place],
    seat.voidSuit && common.voidIn(common.suits[seat.voidSuit]),
    seat.hasWon && words.hasWon,
  ];
  const after = (tile: Tile): Position | undefined =>
    position && withSeatAddition(position, place, addition, tile);

  function add(tile: Tile, event: MouseEvent): void {
    const changed = after(tile);
    if (addition !== "DISCARD") ignoreSecondTap(event);
    if (changed) onChange(changed);
    setAddition("DISCARD");
  }

  function remove(list: "melds" | "discards", at: number): void {
    if (position)
      onChange(withSeat(position, place, () => ({ [list]: seat[list].toSpliced(at, 1) })));
  }

  return (
    <fieldset aria-label={seats[place]}>
      <Section
        title={title.filter(Boolean).join(" · ")}
        startsOpen={!!(melds.fault || discards.fault)}
      >
        <div class="pair">
          <Select
            orAny={words.unknown}
            label={common.voidSuit}
            choices={SUITS}
            nameOf={(suit) => common.suits[suit]}
            value={seat.voidSuit}
            onChange={(suit) => amend({ [`void${number}`]: suit })}
          />
          <Toggle label={words.hasWon} name={`won${number}`} address={props.address} />
        </div>
        <NotationField
          label={words.melds}
          placeholder={words.meldsExample}
          typed={melds}
          onInput={(text) => onType({ [`melds${number}`]: text })}
        />
        <NotationField
          label={words.discards}
          placeholder={words.discardsExample}
          typed={discards}
          onInput={(text) => onType({ [`discards${number}`]: text })}
        />
        <Segments
          label={addAs}
          choices={SEAT_ADDITIONS}
          nameOf={(choice) => (choice === "DISCARD" ? actions[choice] : additions[choice])}
          value={addition}
          onChange={setAddition}
        />
        <Keypad label={keypad} isAvailable={(tile) => !!after(tile)} onPress={add} />
      </Section>
      <div class="seen seat-tiles" inert={!position}>
        {seat.melds.map((meld, at) => (
          <Removable
            key={`meld ${at}`}
            faces={facesOf(meld)}
            name={meldName(meld, common.language)}
            onRemove={() => remove("melds", at)}
          />
        ))}
        {seat.discards.map((tile, at) => (
          <Removable
            key={at}
            faces={[tile]}
            name={words.discarded(tileName(tile, common.language))}
            onRemove={() => remove("discards", at)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function SituationFields({ address, drafts, onType }: Props): JSX.Element {
  const { table: words } = useSolveWords();
  const { seats } = useTableWords();
  const count = (name: "passedFan" | "kongPoints"): JSX.Element => (
    <label class="field">
      {words[name]}
      <input
        type="number"
        min="0"
        value={address[name] ?? ""}
        onInput={(event) => onType({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <Select
        orAny={words.byTiles}
        label={words.phase}
        choices={PHASES}
        nameOf={(phase) => words.phases[phase]}
        value={address.phase}
        onChange={(phase) => amend({ phase, ...(isOpening(phase) && { void: "" }) })}
      />
      {drafts.position?.offered !== undefined && (
        <div class="pair">
          <Select
            orAny={words.unknown}
            label={words.offeredBy}
            choices={OPPONENTS.slice(0, drafts.seats.length)}
            nameOf={(number) => seats[Number(number) - 1] ?? number}
            value={address.offeredBy}
            onChange={(offeredBy) => amend({ offeredBy })}
          />
          <Toggle label={words.afterKong} name="afterKong" address={address} />
        </div>
      )}
      <NotationField
        label={words.ownDiscards}
        placeholder={words.discardsExample}
        typed={drafts.discards}
        onInput={(discards) => onType({ discards })}
      />
      <div class="pair">
        {count("passedFan")}
        {count("kongPoints")}
      </div>
      <Toggle label={words.firstDraw} name="firstDraw" address={address} />
    </>
  );
}

function Toggle(props: { label: string; name: string; address: Address }): JSX.Element {
  const isSet = props.address[props.name] === "true";
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={isSet}
        onChange={() => amend({ [props.name]: flag(!isSet) })}
      />
      {props.label}
    </label>
  );
}
