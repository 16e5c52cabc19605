import type { JSX } from "preact";
import { Link } from "../../address.js";
import { PROGRESS, usePlayer } from "./player.js";
import { usePlayerWords } from "./words.js";

/** In the masthead: who is playing, and the way to their progress. */
export function PlayerBadge(): JSX.Element {
  const words = usePlayerWords();
  const player = usePlayer();
  return (
    <Link to={PROGRESS} class={player ? "badge named" : "badge"}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <circle cx="16" cy="12.5" r="4.5" />
        <path d="M7.5 24a8.5 5.5 0 0 1 17 0z" />
      </svg>
      <bdi>{player?.name ?? words.progress}</bdi>
    </Link>
  );
}
