// A player: their name, their token, and the standing that their first attempts add up to.
import { createHash, randomBytes } from "node:crypto";
import type { Database } from "../../db/database.js";
import type { Player as PlayerRow } from "../../db/generated/sqlite/client.js";
import { badField, CodedError } from "../../mahjong/errors.js";
import { isProvisional, NEW_PLAYER, type Rating } from "../../puzzles/rating.js";
import { checkText, foldForSearch } from "../../puzzles/texts.js";
import type { Theme } from "../../puzzles/themes.js";
import { idMaker, isWellFormedId } from "../ids.js";

export type { PlayerRow };

const MAX_NAME_LENGTH = 30;
/** For a name as it is typed, before blanks are dropped. */
const MAX_TYPED_LENGTH = 300;
const TOKEN_PREFIX = "mjplayer_";
/** A key becomes a token's secret, so it must be hard to guess and fit in a link. */
const TOKEN_KEY = /^[A-Za-z0-9-]{32,100}$/;
/** Prisma's code for a value that a unique index already holds. */
const NOT_UNIQUE = "P2002";

export interface Counts {
  readonly attemptCount: number;
  readonly solvedCount: number;
}

export interface Player extends Rating, Counts {
  readonly seq: number;
  readonly id: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly provisional: boolean;
  readonly themes: Readonly<Partial<Record<Theme, Counts>>>;
}

export interface PlayerWithToken {
  readonly player: Player;
  readonly token: string;
}

export function unknownToken(): CodedError {
  const message =
    "No player has this token: it was replaced or mistyped, or its player deleted. Send the right one, or none.";
  return new CodedError("UNAUTHENTICATED", message, { reason: "UNKNOWN_PLAYER" });
}

export function noSuchPlayer(): CodedError {
  return new CodedError("NOT_FOUND", "No player has this id.");
}

export function toPlayer(row: PlayerRow): Player {
  const { foldedName, tokenHash, themes, ...plain } = row;
  return { ...plain, themes: JSON.parse(themes) };
}

/** The name as it is stored and shown. Direction marks are removed, as they could reorder the text around it. */
export function checkName(typed: string): string {
  if (typed.length > MAX_TYPED_LENGTH) checkText("name", typed, MAX_NAME_LENGTH);
  const tidy = typed.replace(/\p{Bidi_Control}/gu, "").replace(/\s+/g, " ");
  const name = checkText("name", tidy.trim().normalize(), MAX_NAME_LENGTH);
  if (/\p{Control}/u.test(name)) throw badField("name", "holds a control character. Remove it.");
  if (!foldName(name)) throw badField("name", "needs at least one visible character.");
  return name;
}

/** Two names are the same if they differ only in letter case, width or invisible characters. */
export function foldName(name: string): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // Upper case first, so that ß equals SS. U+2800 is Braille's blank.
  return foldForSearch(foldForSearch(visible).toUpperCase())
    .replace(/[\s\u2800]+/g, " ")
    .trim();
}

/** A token names its player, so that what it would allow is known before it is looked up. */
function newToken(playerId: string, key: string | null | undefined): string {
  if (key != null && !TOKEN_KEY.test(key))
    throw badField("key", "must be 32 to 100 random letters, digits or hyphens, such as a UUID.");
  return `${TOKEN_PREFIX}${playerId}_${key ?? randomBytes(24).toString("hex")}`;
}

/**
 * The id of the player whose token this claims to be. Undefined if it is not a player's at all. One
 * that was pasted with quotes or in capitals is still a claim, so that it fails instead of being ignored.
 */
export function claimedBy(token: string): string | undefined {
  const start = token.toLowerCase().indexOf(TOKEN_PREFIX);
  if (start === -1) return undefined;
  return token.slice(start + TOKEN_PREFIX.length).replace(/_[^_]*$/, "");
}

/** A token is too long to guess, so a fast hash without salt is enough. */
function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** A retry, with the same name and key, gets the same player and token. */
export async function createPlayer(
  db: Database,
  typedName: string,
  key?: string | null,
): Promise<PlayerWithToken> {
  const name = checkName(typedName);
  const id = idMaker()();
  const token = newToken(id, key);
  const data = {
    id,
    name,
    foldedName: foldName(name),
    tokenHash: hashOf(token),
    createdAt: new Date(),
    ...NEW_PLAYER,
    provisional: isProvisional(NEW_PLAYER),
    attemptCount: 0,
    solvedCount: 0,
    themes: "{}",
  };
  try {
    const row = await db.write((tx) => tx.player.create({ data }));
    return { player: toPlayer(row), token };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== NOT_UNIQUE) throw error;
  }
  const where = { foldedName: data.foldedName };
  const holder = await db.read((tx) => tx.player.findUnique({ where }));
  if (holder && holder.tokenHash === hashOf(newToken(holder.id, key)))
    return { player: toPlayer(holder), token: newToken(holder.id, key) };
  throw new CodedError("BAD_USER_INPUT", "name is taken. Choose another.", {
    reason: "NAME_TAKEN",
    field: "name",
  });
}

export async function resetToken(
  db: Database,
  id: string,
  key?: string | null,
): Promise<PlayerWithToken> {
  if (!isWellFormedId(id)) throw noSuchPlayer();
  const token = newToken(id, key);
  const [row] = await db.write((tx) =>
    tx.player.updateManyAndReturn({ where: { id }, data: { tokenHash: hashOf(token) } }),
  );
  if (!row) throw noSuchPlayer();
  return { player: toPlayer(row), token };
}

export async function findPlayer(db: Database, id: string): Promise<Player | null> {
  if (!isWellFormedId(id)) return null;
  const row = await db.read((tx) => tx.player.findUnique({ where: { id } }));
  return row && toPlayer(row);
}

/** The players of those tokens that are known, by token. */
export async function findByTokens(
  db: Database,
  tokens: readonly string[],
): Promise<Map<string, Player>> {
  const byHash = new Map(tokens.map((token) => [hashOf(token), token]));
  const where = { tokenHash: { in: [...byHash.keys()] } };
  const rows = await db.read((tx) => tx.player.findMany({ where }));
  return new Map(rows.map((row) => [byHash.get(row.tokenHash) as string, toPlayer(row)]));
}

export async function leaderboard(db: Database, take: number): Promise<Player[]> {
  const rows = await db.read((tx) =>
    tx.player.findMany({
      where: { provisional: false },
      orderBy: [{ rating: "desc" }, { seq: "desc" }],
      take,
    }),
  );
  return rows.map(toPlayer);
}
