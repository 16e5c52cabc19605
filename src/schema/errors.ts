import { CodedError, type ErrorDetails, MahjongError } from "../mahjong/errors.js";
import { builder } from "./builder.js";

export interface ErrorFacts extends ErrorDetails {
  readonly message: string;
  readonly code: string;
  readonly reason?: string;
  readonly position?: number;
}

/**
 * A failure that is meant for the client, or undefined for a fault of ours, which is masked.
 * It is copied because GraphQL takes any Error that a field returns for that field's failure.
 */
export function asCoded(error: unknown): ErrorFacts | undefined {
  if (!(error instanceof CodedError)) return undefined;
  const { message, code, reason, details } = error;
  const position = error instanceof MahjongError ? error.position : undefined;
  return { message, code, reason, position, ...details };
}

/** What became of one item of a batch. It has a value or an error. */
export interface Outcome<Value> {
  readonly value?: Value;
  readonly error?: ErrorFacts;
}

export function outcomeOf<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work(), error: undefined };
  } catch (thrown) {
    const error = asCoded(thrown);
    if (!error) throw thrown;
    return { value: undefined, error };
  }
}

export const InputErrorType = builder.objectRef<ErrorFacts>("InputError").implement({
  description: "Why one item of a batch was refused.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "`INVALID_HAND` or `BAD_USER_INPUT`." }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "For an invalid hand, what kind of fault it has, such as `TILE_COUNT`.",
    }),
    position: t.exposeInt("position", {
      nullable: true,
      description: "Where in the text the fault is, counting characters from 1.",
    }),
    field: t.exposeString("field", { nullable: true, description: "The input field at fault." }),
    read: t.exposeInt("read", { nullable: true, description: "How many tiles were read." }),
    needed: t.exposeInt("needed", {
      nullable: true,
      description: "The nearest number of tiles that would do.",
    }),
    limit: t.exposeInt("limit", {
      nullable: true,
      description: "The limit that the input is over.",
    }),
    message: t.exposeString("message", { description: "A sentence that says how to mend it." }),
  }),
});
