/** Who is playing in this browser, and requests made in their name. */
import { useEffect } from "preact/hooks";
import { hrefOf } from "../../address.js";
import { Failure, type Operation, type Query, request, useQuery } from "../../api.js";
import { MeDocument, type StandingFragment } from "../../generated/operations.js";
import { forget, recallObject, remember, useStorage } from "../../storage.js";
import { forgetRecord } from "../record.js";

export interface Player {
  id: string;
  name: string;
  token: string;
}

export const PROGRESS = { view: "practise", progress: "true" };

function currentPlayer(): Player | undefined {
  const { id, name, token } = recallObject<Player>("player");
  return id && name && token ? { id, name, token } : undefined;
}

/** Undefined for a visitor. It redraws when the player or their record changes, in any tab. */
export function usePlayer(): Player | undefined {
  useStorage();
  return currentPlayer();
}

export function signIn({ id, name, token }: Player): void {
  if (currentPlayer()?.id !== id) signOut();
  forget("refused");
  remember("player", JSON.stringify({ id, name, token }));
}

/** It leaves nothing of the player behind, since a class may share the device. */
export function signOut(): void {
  const player = currentPlayer();
  forget("player");
  if (player) forgetRecord(player.id);
}

/** A token that was replaced on another device, or whose player was deleted, is of no more use. */
function signOutIfRefused(player: Player | undefined, failure: Failure | undefined): void {
  if (failure?.details.reason !== "UNKNOWN_PLAYER") return;
  if (!player || player.token !== currentPlayer()?.token) return;
  signOut();
  remember("refused", player.name);
}

export async function requestAs<Result, Variables>(
  player: Player | undefined,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  try {
    return await request(operation, variables, player?.token);
  } catch (error) {
    signOutIfRefused(player, Failure.from(error));
    throw error;
  }
}

export function usePlayerQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
): Query<Result> {
  const player = usePlayer();
  const query = useQuery(operation, variables, player?.token);
  useEffect(() => signOutIfRefused(player, query.failure), [query.failure]);
  return query;
}

export function useMe(): StandingFragment | undefined {
  const player = usePlayer();
  const me = usePlayerQuery(MeDocument, player && {}).data?.me;
  return me && me.id === player?.id ? me : undefined;
}

/** The token follows a `#`, which a browser sends to no server and puts in no Referer. */
export function signInLink(token: string): string {
  return `${hrefOf(PROGRESS)}#${token}`;
}

/** The token in a sign-in link, also one that a chat has wrapped in other text. */
export function tokenIn(text: string): string | undefined {
  return /mjplayer_[\w-]+/.exec(text)?.[0];
}
