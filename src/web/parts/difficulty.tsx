import type { JSX } from "preact";
import { DIFFICULTIES } from "../choices.js";
import { useWords } from "../language/language.js";

export function Difficulty({ level }: { level: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useWords().difficulty(level)}>
      {"★".repeat(level).padEnd(DIFFICULTIES.length, "☆")}
    </span>
  );
}
