import { ArchiveError } from "../archive/errors.js";
import { MahjongError } from "../mahjong/errors.js";
import { builder } from "./builder.js";

export interface CodedError {
  readonly message: string;
  readonly code: string;
  readonly reason?: string;
  readonly position?: number;
  readonly field?: string;
}

/** Whether a failure is meant for the client. Any other is a fault of ours, and is masked. */
export function isCoded(error: unknown): error is CodedError {
  return error instanceof MahjongError || error instanceof ArchiveError;
}

/** For one item of a batch, whose bad input must fail only itself. */
export function orError<Result>(work: () => Result): Result | CodedError {
  try {
    return work();
  } catch (error) {
    if (isCoded(error)) return error;
    throw error;
  }
}

export const InputErrorType = builder.objectRef<CodedError>("InputError").implement({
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
    message: t.exposeString("message", { description: "A sentence that says how to mend it." }),
  }),
});
