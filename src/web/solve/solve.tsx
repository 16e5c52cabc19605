import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import {
  DRAWN_SIZE,
  type Hand,
  handOf,
  handSize,
  WAITING_SIZE,
  withoutTile,
} from "../../mahjong/hand.js";
import { SUITS } from "../../mahjong/tile.js";
import { type Address, amend, Link, oneOf, visit } from "../address.js";
import { useQuery } from "../api.js";
import { SolveDiscardsDocument, SolveWaitsDocument } from "../generated/operations.js";
import { RULES, useWords } from "../language/language.js";
import { Segments } from "../parts/fields.js";
import { Empty } from "../parts/states.js";
import { Discards, Glance, Waits } from "./answer.js";
import { NotationField, readDraft, Supply } from "./entry.js";
import { Rack } from "./rack.js";
import { Sharing } from "./sharing.js";

const VOID_CHOICES = ["", ...SUITS] as const;

export function Solve({ address }: { address: Address }): JSX.Element {
  const words = useWords();
  const text = address.hand ?? "";
  const rules = oneOf(RULES, address.rules) ?? "BASIC";
  const voidSuit = oneOf(SUITS, address.void);
  const draft = readDraft(text);

  // Half-typed text such as "123T45" is no hand, so the rack keeps the last one that was.
  const lastHand = useRef(handOf([]));
  lastHand.current = draft.hand ?? lastHand.current;
  const hand = lastHand.current;

  const size = draft.hand ? handSize(hand) : 0;
  const question = { hand: formatHand(hand), rules, voidSuit };
  const waits = useQuery(SolveWaitsDocument, size === WAITING_SIZE ? question : undefined);
  const discards = useQuery(SolveDiscardsDocument, size === DRAWN_SIZE ? question : undefined);
  const setHand = (changed: Hand): void => amend({ hand: formatHand(changed) });

  return (
    <>
      <Rack
        hand={hand}
        outdated={!draft.hand}
        onChange={setHand}
        onClear={() => visit({ ...address, hand: "" })}
      >
        <Glance size={handSize(hand)} waits={waits} discards={discards} />
      </Rack>
      <div class="columns">
        <div class="card stack">
          <Supply hand={hand} onChange={setHand} />
          <NotationField text={text} fault={draft.fault} onInput={(hand) => amend({ hand })} />
          <div>
            <Segments
              label={words.filter.rules}
              choices={RULES}
              nameOf={(choice) => words.rules[choice]}
              value={rules}
              onChange={(choice) => amend({ rules: choice })}
            />
            <p class="quiet hint">{words.rulesInBrief[rules]}</p>
          </div>
          <Segments
            label={words.solve.voidSuit}
            choices={VOID_CHOICES}
            nameOf={(suit) => (suit ? words.suits[suit] : words.solve.noVoidSuit)}
            value={voidSuit ?? ""}
            onChange={(suit) => amend({ void: suit })}
          />
        </div>
        <section class="card stack answer" aria-label={words.solve.answer}>
          {size < WAITING_SIZE && <Invitation size={size} />}
          {size === WAITING_SIZE && <Waits query={waits} />}
          {size === DRAWN_SIZE && (
            <Discards
              query={discards}
              onDiscard={(tile) => visit({ ...address, hand: formatHand(withoutTile(hand, tile)) })}
            />
          )}
          {size >= WAITING_SIZE && (
            <Sharing
              key={JSON.stringify(question)}
              question={question}
              waiting={size === WAITING_SIZE}
            />
          )}
        </section>
      </div>
    </>
  );
}

const EXAMPLES = [
  ["first", { hand: "1T8T6W6W5D4W1T3W6W2W5D6T1T" }],
  ["nineGates", { hand: "1112345678999W", rules: "CHENGDU" }],
  ["discard", { hand: "2344556T3457899D", rules: "CHENGDU" }],
] as const;

/** Stands in for the answer until the hand is whole. */
function Invitation({ size }: { size: number }): JSX.Element {
  const { solve: words } = useWords();
  return (
    <Empty title={size === 0 ? words.invitation : words.missing(WAITING_SIZE - size)}>
      <p class="quiet">{words.how}</p>
      <p class="row">
        {EXAMPLES.map(([name, address]) => (
          <Link key={name} to={address} class="button small">
            {words.examples[name]}
          </Link>
        ))}
      </p>
    </Empty>
  );
}
