import type { Engine } from "../advisers/tasks.js";
import type { Player } from "../archive/players/player.js";
import type { Database } from "../db/database.js";
export interface Caller {
  readonly isAdmin: boolean;
  /** What the rate limit counts against. Absent for the admin and for direct local callers. */
  readonly client?: string | undefined;
  /** The player that the caller's token names. No field runs until `player` has verified it. */
  readonly playerId?: string;
  /** Null for a caller without a player's token. Rejects if the token is unknown. */
  player(): Promise<Player | null>;
  /** The settings that access depends on. */
  readonly server: { readonly hasAdminToken: boolean; readonly isOpenToPlayers: boolean };
}

/** What all requests have in common. */
export interface SharedContext {
  readonly db: Database;
  /** The day that `dailyPuzzle` is for, as YYYY-MM-DD. */
  today(): string;
  /** About how many puzzles there are, for the cost of a scan. */
  archiveSize(): number;
  /** Where pupils find the page. Undefined without `--lan`. */
  lanUrls(): string[] | undefined;
}

export interface Context extends SharedContext {
  /** The engine, on threads of its own. The field's price must cover it. */
  readonly engine: Engine;
  /** The server's record of the request. Read it through `callerOf`. */
  readonly exchange?: { readonly caller: Caller };
  /**
   * Adds points that could not be known when the request was priced. Call it before the work. Past
   * the request's limit it throws, and the whole operation fails with one error.
   */
  spend(points: number): void;
}
