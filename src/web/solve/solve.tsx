import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { handSize, WAITING_SIZE } from "../../mahjong/hand.js";
import { parseSuit } from "../../mahjong/parse.js";
import { SUITS } from "../../mahjong/tile.js";
import { type Address, amend, hrefOf, Link, oneOf, visit } from "../address.js";
import { useSolution } from "../api.js";
import { RULES, useWords } from "../language/words.js";
import { lazy } from "../lazy.js";
import { Segments } from "../parts/fields.js";
import { Empty, Loaded } from "../parts/states.js";
import { Answer, Glance } from "./answer.js";
import type { Addition } from "./changes.js";
import { Controls, NotationField, TileInput } from "./entry.js";
import { HandEditor, SeenTiles } from "./hand-editor.js";
import {
  addressOf,
  EMPTY,
  isFull,
  isOpening,
  type Position,
  readPosition,
  solvable,
} from "./position.js";
import { Saving } from "./saving.js";
import { useScoring } from "./scoring.js";
import { dangerOf, solve, tableToChooseAt } from "./solution.js";
import { TableFields } from "./table-fields.js";
import { useSolveWords } from "./words.js";

const TableEditor = lazy(async () => (await import("./table-editor.js")).TableEditor);

const VOID_CHOICES = ["", ...SUITS] as const;

export function Solve({ address }: { address: Address }): JSX.Element {
  const common = useWords();
  const words = useSolveWords();
  const rules = oneOf(RULES, address.rules) ?? "BASIC";
  const voidSuit = parseSuit(address.void ?? "");
  const scoring = useScoring(address);
  const drafts = readPosition(address);
  const { hand, seen, position } = drafts;
  const shown = useLastReadable(hand.text, position);
  const size = position ? handSize(position.hand) : 0;
  const solved = position && solvable(position.hand);
  const question = solved && {
    ...position,
    hand: solved,
    rules,
    voidSuit,
    scoring,
  };
  const solution = useSolution(solve, question, ({ adviceFailure }) => !adviceFailure);
  const current = solution.outdated ? undefined : solution.data;

  const [addition, setAddition] = useState<Addition>("TILE");
  const { change, undo } = useUndo(address);
  const answer = useRef<HTMLElement>(null);

  // On a phone, a full hand folds the controls away, since the keypad has nothing left to add. They
  // stay while they are in use, and after a move they return only together with the next answer.
  const [editing, setEditing] = useState(false);
  const folded = !editing && (isFull(position) || isFull(solution.data?.question));

  function edit(changed: Position): void {
    setEditing(isFull(position) || !isFull(changed));
    change(addressOf(changed), amend);
  }

  function type(text: Address): void {
    setEditing(true);
    amend(text);
  }

  // A typed hand may be another one, which has not just claimed or declared anything.
  function typeHand(hand: string): void {
    const phase = isOpening(address.phase) ? address.phase : "";
    type({ hand, phase, firstDraw: "", kongPoints: "" });
  }

  function clear(): void {
    setEditing(false);
    change({ ...addressOf(EMPTY), opponents: "" }, visit);
    setAddition("TILE");
  }

  // The move's button is about to go, so its panel takes the focus, and is shown from the top.
  function play(after: Position, more?: Address): void {
    if (isFull(after)) setEditing(false);
    answer.current?.focus({ preventScroll: true });
    change({ ...addressOf(after), ...more }, visit);
  }
  useLayoutEffect(() => {
    const panel = answer.current;
    if (!panel?.matches(":focus")) return;
    const { top } = panel.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.75) panel.scrollIntoView();
  }, [solution.data]);

  return (
    <>
      <HandEditor
        position={shown}
        outdated={!position}
        onChange={edit}
        onUndo={undo}
        onClear={clear}
        dangerOf={(tile) => dangerOf(current, tile)}
      >
        <Glance position={position} solution={solution} />
      </HandEditor>
      <div class="columns">
        <Controls folded={folded} onUnfold={() => setEditing(true)}>
          <TileInput
            position={position}
            solution={current}
            addition={addition}
            onChoose={setAddition}
            onChange={edit}
          />
          <SeenTiles position={shown} outdated={!position} onChange={edit} />
          <NotationField
            label={words.notation}
            placeholder="123T456D · 123s456p · 一二三万"
            typed={hand}
            onInput={typeHand}
          />
          <div>
            <Segments
              label={common.filter.rules}
              choices={RULES}
              nameOf={(choice) => common.rules[choice]}
              value={rules}
              onChange={(choice) => amend({ rules: choice })}
            />
            <p class="quiet hint">{common.rulesInBrief[rules]}</p>
          </div>
          <Segments
            label={common.voidSuit}
            choices={VOID_CHOICES}
            nameOf={(suit) => (suit ? common.suits[suit] : common.noVoidSuit)}
            value={voidSuit ?? ""}
            onChange={(suit) =>
              amend({ void: suit, ...(isOpening(address.phase) && { phase: "" }) })
            }
          />
          <NotationField
            label={words.seenNotation}
            placeholder={words.nothingSeen}
            typed={seen}
            onInput={(seen) => type({ seen })}
          />
          <TableFields address={address} drafts={drafts} onChange={edit} onType={type} />
        </Controls>
        <section ref={answer} class="card stack answer" aria-label={words.answer} tabIndex={-1}>
          {question ? (
            <>
              <Loaded query={solution}>
                {(data) => <Answer solution={data} onPlay={play} onRetry={solution.reload} />}
              </Loaded>
              <Saving
                key={JSON.stringify(question)}
                question={question}
                solution={current}
                isSolving={!current && !solution.failure}
                isEditing={!!address.edit}
              />
            </>
          ) : (
            <Invitation size={size} />
          )}
        </section>
      </div>
      {address.edit && (
        <TableEditor
          key={address.edit}
          id={address.edit}
          version={address.version}
          table={question && tableToChooseAt(question)}
        />
      )}
    </>
  );
}

/**
 * Half-typed text such as "123T45" is no hand, so the hand editor keeps the last one that was. Other text
 * pasted over it has nothing to do with that hand, and empties the hand editor.
 */
function useLastReadable(text: string, position: Position | undefined): Position {
  const last = useRef({ text, position: EMPTY });
  if (position) last.current = { text, position };
  const typingOn = text.startsWith(last.current.text) || last.current.text.startsWith(text);
  return typingOn ? last.current.position : EMPTY;
}

interface Undoable {
  change(changes: Address, go: (address: Address) => void): void;
  undo: (() => void) | undefined;
}

/** A step can be undone only while its outcome is on the table, so Undo never loses typed text. */
function useUndo(address: Address): Undoable {
  const [steps, setSteps] = useState<{ before: Address; after: Address }[]>([]);
  const last = steps.at(-1);
  const partOf = (names: Address): Address =>
    Object.fromEntries(Object.keys(names).map((name) => [name, address[name]]));

  function change(after: Address, go: (address: Address) => void): void {
    setSteps([...steps, { before: partOf(after), after }]);
    go({ ...address, ...after });
  }

  if (!last || hrefOf(partOf(last.after)) !== hrefOf(last.after))
    return { change, undo: undefined };
  const undo = (): void => {
    setSteps(steps.slice(0, -1));
    amend(last.before);
  };
  return { change, undo };
}

const EXAMPLES = [
  ["first", { hand: "1T8T6W6W5D4W1T3W6W2W5D6T1T" }],
  ["nineGates", { hand: "1112345678999W", rules: "CHENGDU" }],
  ["part", { hand: "2223456W..." }],
  ["wildcard", { hand: "123456789W11D5DJ", rules: "CHENGDU" }],
  ["discard", { hand: "234455667899W89T", rules: "CHENGDU", void: "DOTS", wall: "40" }],
] as const;

/** Stands in for the answer until there is a hand to solve. */
function Invitation({ size }: { size: number }): JSX.Element {
  const words = useSolveWords();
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
