import { InvalidArgumentError, Option } from "commander";
import { RULES, type Rules } from "../mahjong/rules.js";

/** `--rules`, in any letter case. Without a `fallback` it is undefined unless given. */
export function rulesOption(fallback?: Rules): Option {
  return nameOption("-r, --rules <rules>", "what counts as a win", RULES).default(fallback);
}

/** An option that takes one of `names`, in any letter case and with `-` for `_`. */
export function nameOption(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names).argParser((typed: string) => {
    const name = typed.toUpperCase().replaceAll("-", "_");
    if (!names.includes(name)) throw new InvalidArgumentError(`Use one of ${names.join(", ")}.`);
    return name;
  });
}
