import type { ComponentChildren, JSX } from "preact";
import { type Address, hrefOf, visit } from "../address.js";

interface Props {
  to: Address;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A real link, which can be copied or opened in a new tab, followed without a reload. */
export function Link({ to, class: className, current, children }: Props): JSX.Element {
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
