import { InvalidArgumentError, Option } from "commander";
import { RULES, type Rules } from "../mahjong/rules.js";
import { encodingNamed } from "../transfer/encoding.js";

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

export function encodingOption(): Option {
  const description = "the input's encoding, such as gbk, big5 or latin1 (default: detected)";
  return new Option("--encoding <name>", description).argParser((typed) => {
    const encoding = encodingNamed(typed);
    if (encoding) return encoding;
    throw new InvalidArgumentError("Use a name such as utf-8, utf-16, gbk, big5 or latin1.");
  });
}
