/** The query string is the page's state, so every screen has a link and Back always works. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Address = Readonly<Record<string, string | undefined>>;

const MOVED = "addresschange";

function currentAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** A link relative to the page, without the parameters that are empty. */
export function hrefOf(address: Address, path = "./"): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(address)) {
    if (value) parameters.set(name, value);
  }
  const query = parameters.toString();
  return query ? `${path}?${query}` : path;
}

/** Goes somewhere new, which Back undoes. */
export function visit(address: Address): void {
  history.pushState(null, "", hrefOf(address));
  dispatchEvent(new Event(MOVED));
}

/** Changes some parameters in place, so that typing does not fill the history. */
export function amend(changes: Address): void {
  history.replaceState(null, "", hrefOf({ ...currentAddress(), ...changes }));
  dispatchEvent(new Event(MOVED));
}

export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useLayoutEffect(() => {
    const follow = (): void => setAddress(currentAddress());
    addEventListener("popstate", follow);
    addEventListener(MOVED, follow);
    return () => {
      removeEventListener("popstate", follow);
      removeEventListener(MOVED, follow);
    };
  }, []);
  return address;
}

/** These two buttons of the browser work even while a modal dialog is open. */
export function useBackOrForward(listener: () => void): void {
  // Added once: the event itself causes a redraw, and a listener that is added then misses it.
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const notify = (): void => latest.current();
    addEventListener("popstate", notify);
    return () => removeEventListener("popstate", notify);
  }, []);
}

/** A parameter's value if it is one of `choices`: anyone can type anything into an address. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  value: string | undefined,
): Choice | undefined {
  return choices.find((choice) => choice.toLowerCase() === value?.toLowerCase());
}

interface LinkProps {
  to: Address;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A real link, which can be copied or opened in a new tab, followed without a reload. */
export function Link({ to, class: className, current, children }: LinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    visit(to);
    scrollTo(0, 0);
  }

  return (
    <a
      href={hrefOf(to)}
      class={className}
      aria-current={current ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
