/** Who is playing in this browser, and requests made in their name. */
import { useEffect } from "preact/hooks";
import { hrefOf } from "../../address.js";
import { Failure, type Operation, type Query, request, useQuery } from "../../api.js";
import {
  MeDocument,
  ResetPlayerTokenDocument,
  type StandingFragment,
} from "../../generated/operations.js";
import { forget, newKey, recallObject, remember, useStorage } from "../../storage.js";
import { forgetLog } from "../answer-log.js";

export interface Player {
  id: string;
  name: string;
  token: string;
  /** Absent while the player has still to be asked to save their sign-in link. */
  link?: "saved" | "replaced";
  /** The key of a token reset whose response has not come. The reset may have happened already. */
  resetKey?: string;
}

export const PROGRESS = { view: "practise", progress: "true" };

function currentPlayer(): Player | undefined {
  const { id, name, token, link, resetKey } = recallObject<Player>("player");
  return id && name && token ? { id, name, token, link, resetKey } : undefined;
}

/** Undefined for a visitor. It redraws when the player or their answer log changes, in any tab. */
export function usePlayer(): Player | undefined {
  useStorage();
  return currentPlayer();
}

export function signIn({ id, name, token, link, resetKey }: Player): void {
  if (currentPlayer()?.id !== id) signOut();
  forget("refused");
  remember("player", JSON.stringify({ id, name, token, link, resetKey }));
}

/** It leaves nothing of the player behind, since a class may share the device. */
export function signOut(): void {
  const player = currentPlayer();
  forget("player");
  if (player) forgetLog(player.id);
}

/** With a key, the page knows the new token even if the response is lost. */
export async function replaceLink(player: Player): Promise<void> {
  const { id, resetKey: key = newKey() } = player;
  signIn({ ...player, resetKey: key });
  await requestAs(player, ResetPlayerTokenDocument, { id, key });
  if (currentPlayer()?.resetKey === key) takeNewToken();
}

function takeNewToken(): void {
  const player = currentPlayer();
  if (!player?.resetKey) return;
  const { id, name, resetKey } = player;
  signIn({ id, name, token: `mjplayer_${id}_${resetKey}`, link: "replaced" });
}

const isRefusal = (failure: Failure | undefined): boolean =>
  failure?.details.reason === "UNKNOWN_PLAYER";

/** A refused token was replaced, here or on another device, or its player was deleted. */
function dropToken(token: string | undefined): void {
  const player = currentPlayer();
  if (!player || player.token !== token) return;
  if (player.resetKey) {
    takeNewToken();
  } else {
    signOut();
    remember("refused", player.name);
  }
}

export async function requestAs<Result, Variables>(
  player: Player | undefined,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  try {
    return await request(operation, variables, player?.token);
  } catch (error) {
    if (!player || !isRefusal(Failure.from(error))) throw error;
    dropToken(player.token);
    const renewed = currentPlayer();
    if (renewed?.id !== player.id) throw error;
    return requestAs(renewed, operation, variables);
  }
}

/**
 * The key survives a reload, until `create` has succeeded. It is the token's secret, so it never
 * serves two names.
 */
export async function withKeyFor<Result>(
  typedName: string,
  create: (key: string) => Promise<Result>,
): Promise<Result> {
  const name = typedName.trim().toLowerCase();
  const kept = recallObject<{ name: string; key: string }>("joining");
  const key = (kept.name === name && kept.key) || newKey();
  remember("joining", JSON.stringify({ name, key }));
  const result = await create(key);
  forget("joining");
  return result;
}

export function usePlayerQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | undefined,
): Query<Result> {
  const player = usePlayer();
  const query = useQuery(operation, variables, player?.token);
  useEffect(() => {
    if (isRefusal(query.failure)) dropToken(player?.token);
  }, [query.failure]);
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
