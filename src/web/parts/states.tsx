import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Failure, Query } from "../api.js";
import { explain } from "../language/failures.js";
import { useWords } from "../language/words.js";
import { Faces } from "./tiles.js";

/** Scrolls to an action's outcome: on a phone, its button is often the last thing in view. */
export function useScrollIntoView<Shown extends Element>(outcome: unknown): RefObject<Shown> {
  const element = useRef<Shown>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return element;
}

interface FailureProps {
  failure: Failure | undefined;
  onRetry?(): void;
}

export function FailureMessage({ failure, onRetry }: FailureProps): JSX.Element | null {
  const words = useWords();
  const message = useScrollIntoView<HTMLDivElement>(failure);
  if (!failure) return null;
  return (
    <div ref={message} class="message bad row spread" role="alert">
      <p>{explain(failure.details, words.language)}</p>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {words.retry}
        </button>
      )}
    </div>
  );
}

interface LoadedProps<Result> {
  query: Query<Result>;
  children(data: Result): ComponentChildren;
}

/** A query's result, or what stands in for it. An outdated result cannot be pressed. */
export function Loaded<Result>({ query, children }: LoadedProps<Result>): JSX.Element {
  const { data, outdated, failure, reload } = query;
  return (
    <>
      <FailureMessage failure={failure} onRetry={reload} />
      {data === undefined ? (
        !failure && <Loading />
      ) : (
        <div class="loaded stack" aria-busy={outdated} inert={outdated}>
          {children(data)}
        </div>
      )}
    </>
  );
}

function Loading(): JSX.Element {
  return (
    <div class="blank loading" role="status">
      <FaceDownTiles />
      <p class="quiet">{useWords().loading}</p>
    </div>
  );
}

export function Empty(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="blank">
      <FaceDownTiles />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

function FaceDownTiles(): JSX.Element {
  return (
    <div class="tiles" aria-hidden="true">
      <Faces faces={["back", "back", "back"]} />
    </div>
  );
}
