import { CodedError, type ErrorDetails, MahjongError } from "../mahjong/errors.js";
import { builder } from "./builder.js";

export interface ClientError extends ErrorDetails {
  readonly message: string;
  readonly code: string;
  readonly reason?: string;
  readonly position?: number;
}

/**
 * A failure that is meant for the client, or undefined for a fault of ours, which is masked.
 * It is copied to a plain object, because GraphQL fails any field that returns an Error.
 */
export function asCoded(error: unknown): ClientError | undefined {
  if (!(error instanceof CodedError)) return undefined;
  const { message, code, reason, details } = error;
  const position = error instanceof MahjongError ? error.position : undefined;
  return { message, code, reason, position, ...details };
}

/** The result for one item of a batch: a value or an error. */
export interface Outcome<Value> {
  readonly value?: Value;
  readonly error?: ClientError;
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

export const InputErrorType = builder.objectRef<ClientError>("InputError").implement({
  description: "Why one item of a batch was refused.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "`INVALID_HAND` or `BAD_USER_INPUT`." }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "For an invalid hand, what kind of fault it has, such as `TILE_COUNT`.",
    }),
    problem: t.exposeString("problem", {
      nullable: true,
      description: "Finer than the reason, such as `NO_SUIT`. More may be added.",
    }),
    position: t.exposeInt("position", {
      nullable: true,
      description: "Where in the text the fault is, counting characters from 1.",
    }),
    field: t.exposeString("field", { nullable: true, description: "The input field at fault." }),
    character: t.exposeString("character", {
      nullable: true,
      description: "The character at `position`.",
    }),
    tile: t.exposeString("tile", {
      nullable: true,
      description: "The tile of which there are too many, or which has no place there.",
    }),
    suggestion: t.exposeString("suggestion", {
      nullable: true,
      description: "The text as a part of a hand, if it has the tiles for one.",
    }),
    read: t.exposeInt("read", { nullable: true, description: "How many tiles were read." }),
    needed: t.exposeInt("needed", {
      nullable: true,
      description: "The nearest number of tiles that would do.",
    }),
    limit: t.exposeInt("limit", {
      nullable: true,
      description: "The limit that the input is over.",
    }),
    message: t.exposeString("message", { description: "A sentence that says how to fix it." }),
  }),
});
