import { InvalidArgumentError, Option } from "commander";
import { RULES, type Rules } from "../mahjong/rules.js";

/** `--rules`, in any letter case. Without a `fallback` it is undefined unless given. */
export function rulesOption(fallback?: Rules): Option {
  return nameOption("-r, --rules <rules>", "what counts as a win", RULES).default(fallback);
}

export function nameOption(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names).argParser((typed) => oneOf(names, typed));
}

/** In any letter case, and with `-` for `_`. */
export function oneOf<Name extends string>(names: readonly Name[], typed: string): Name {
  const name = names.find((name) => name === typed.trim().toUpperCase().replaceAll("-", "_"));
  if (!name) throw new InvalidArgumentError(`Use one of ${names.join(", ")}.`);
  return name;
}
