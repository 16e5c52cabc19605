import type { JSX } from "preact";
import { WAITING_SIZE } from "../../mahjong/hand.js";
import { useWords } from "../language/language.js";
import { Link } from "../parts/link.js";
import { Empty } from "../parts/states.js";

const EXAMPLES = [
  ["first", { hand: "1T8T6W6W5D4W1T3W6W2W5D6T1T" }],
  ["nineGates", { hand: "1112345678999W", rules: "CHENGDU" }],
  ["discard", { hand: "2344556T3457899D", rules: "CHENGDU" }],
] as const;

/** Stands in for the answer until the hand is whole. */
export function Invitation({ size }: { size: number }): JSX.Element {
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
