import { GraphQLError } from "graphql";
import { asCoded } from "../../schema/errors.js";

/** graphql-js quotes a bad value whole, and it may be a megabyte. */
const MAX_MESSAGE_LENGTH = 1_000;

/** The error as the client may see it, always with a code. `report` gets the ones that are masked. */
export function presentError(error: unknown, report: (fault: unknown) => void): GraphQLError {
  const outer = error instanceof GraphQLError ? error : undefined;
  const place = { nodes: outer?.nodes, path: outer?.path };
  const cause = outer?.originalError ?? error;

  // With no path, nothing has run, and GraphQL over HTTP has a status for that.
  const http = place.path ? undefined : { status: 400, spec: true };

  const coded = asCoded(cause);
  if (coded) {
    const { message, ...extensions } = coded;
    return new GraphQLError(message, { ...place, extensions: { ...extensions, http } });
  }
  // Before execution, graphql-js complains only of the request. During it, only of our resolvers.
  if (cause instanceof GraphQLError && !place.path) {
    const extensions = { code: "BAD_USER_INPUT", http, ...cause.extensions };
    return new GraphQLError(shorten(cause.message), { ...place, extensions });
  }
  report(cause);
  return new GraphQLError("Unexpected error.", {
    ...place,
    extensions: { code: "INTERNAL_SERVER_ERROR" },
  });
}

/** The middle goes, since the end says what is wrong. */
function shorten(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, MAX_MESSAGE_LENGTH / 2)}…${message.slice(-MAX_MESSAGE_LENGTH / 2)}`;
}
