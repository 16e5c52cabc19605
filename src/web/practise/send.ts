/** Sending answers, also those whose response was lost, and showing what the server made of them. */
import { cache, Failure } from "../api.js";
import {
  type SolutionFragment,
  SubmitAnswerDocument,
  type SubmitAnswerMutation,
} from "../generated/operations.js";
import { forgetAnswer, loadLog, logVerdict, type PendingAnswer } from "./answer-log.js";
import { type Player, requestAs } from "./players/player.js";

const ARCHIVE = { queryKey: ["archive"] };

/** A request that is under way may have been answered before the change, so it starts again. */
async function refresh(): Promise<void> {
  await cache.cancelQueries(ARCHIVE);
  await cache.invalidateQueries(ARCHIVE);
}

// A player has answered in another tab. Only the browser's own events have a `key`.
addEventListener("storage", ({ key }) => key?.includes(".streak.") && refresh());

/** The puzzle has been deleted or corrected, so the answer can never count. */
export function isOutdated(failure: Failure | undefined): boolean {
  return failure?.details.code === "NOT_FOUND" || failure?.details.reason === "PUZZLE_CHANGED";
}

export async function sendAnswer(
  player: Player | undefined,
  input: PendingAnswer,
  discard = false,
): Promise<SolutionFragment> {
  try {
    const { submitAnswer } = await requestAs(player, SubmitAnswerDocument, { input, discard });
    if (player) cacheOutcome(submitAnswer, input.puzzleId, player.token);
    logVerdict(player?.id, input, submitAnswer);
    return submitAnswer.puzzle;
  } catch (error) {
    if (isOutdated(Failure.from(error))) {
      forgetAnswer(player?.id, input.puzzleId);
      refresh();
    }
    throw error;
  }
}

/** Sends again what still lacks a verdict, so that the streak follows the order of the answers. */
export async function resendAnswers(player: Player | undefined, exceptId?: string): Promise<void> {
  for (const [puzzleId, answer] of Object.entries(loadLog(player?.id).answers)) {
    const { tiles, move, key, fingerprint } = answer ?? {};
    if (!tiles || !key || !fingerprint || puzzleId === exceptId) continue;
    await sendAnswer(player, { puzzleId, tiles, move, key, fingerprint }).catch(
      (error: unknown) => {
        if (!isOutdated(Failure.from(error))) throw error;
      },
    );
  }
}

/** Updates the puzzle and the player in all cached results, since a whole lesson is slow to fetch. */
function cacheOutcome(
  { puzzle: { myAttempt }, player }: SubmitAnswerMutation["submitAnswer"],
  puzzleId: string,
  token: string,
): void {
  function update(_: string, value: { id?: string } | null): unknown {
    if (value?.id === puzzleId && "myAttempt" in value) return { ...value, myAttempt };
    return player && value?.id === player.id ? { ...value, ...player } : value;
  }
  cache.setQueriesData(
    { predicate: ({ queryKey }) => queryKey.includes(token) },
    (result: unknown) => result && JSON.parse(JSON.stringify(result), update),
  );
  if (cache.isFetching(ARCHIVE)) refresh();
}
