import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Address } from "../address.js";
import { useWords } from "../language/language.js";
import { Link } from "./link.js";

export const VIEWS = ["solve", "practise", "archive"] as const;
export type View = (typeof VIEWS)[number];

interface Props {
  view: View;
  address: Address;
  onSwitchLanguage(): void;
}

export function Masthead({ view, address, onSwitchLanguage }: Props): JSX.Element {
  const words = useWords();
  // Each tab leads back to where it was left, so a look at the archive does not lose the hand.
  const places = useRef<Record<View, Address>>({
    solve: {},
    practise: { view: "practise" },
    archive: { view: "archive" },
  }).current;
  places[view] = address;

  return (
    <header class="masthead">
      <Link to={{}} class="brand">
        <img src="icon.svg" alt="" width="32" height="32" />
        {words.product}
      </Link>
      <nav>
        {VIEWS.map((name) => (
          <Link key={name} to={places[name]} current={name === view}>
            {words.views[name]}
          </Link>
        ))}
      </nav>
      <button type="button" lang={words.otherLanguage.tag} onClick={onSwitchLanguage}>
        {words.otherLanguage.name}
      </button>
    </header>
  );
}
