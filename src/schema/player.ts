// Players and ratings: joining, leaving, the profile and the leaderboard.

import { pageSize } from "../archive/paging.js";
import { openPlayers } from "../archive/players/class.js";
import { deletePlayer } from "../archive/players/forget.js";
import {
  type Counts,
  createPlayer,
  findPlayer,
  leaderboard,
  type Player,
  type PlayerWithToken,
  resetToken,
} from "../archive/players/player.js";
import { ANSWERS_TO_SETTLE, isProvisional, type Rating } from "../puzzles/rating.js";
import { THEMES, type Theme } from "../puzzles/themes.js";
import { accessError, callerOf } from "./access.js";
import { builder } from "./builder.js";
import { connectionOf } from "./connection.js";
import { NodeType, registerNode } from "./node.js";
import { ThemeType } from "./puzzle.js";
import { COST } from "./traits.js";

/** The traits of a field that reads `first` rows in one statement. */
export const PAGE_OF_ROWS = {
  size: ({ first }: { first?: number }) => pageSize({ first }),
  cost: ({ first }: { first?: number }) => COST.statement + pageSize({ first }) * COST.rowRead,
};

export const RatingType = builder
  .objectRef<Rating & { provisional?: boolean }>("Rating")
  .implement({
    description:
      "A Glicko-2 rating. A player solves half of the puzzles that have the same rating as they do.",
    fields: (t) => ({
      value: t.exposeFloat("rating", { description: "From 100 to 4000. A player starts at 1500." }),
      deviation: t.exposeFloat("deviation", {
        description: "How unsure it is: the truth is very likely within twice this.",
      }),
      provisional: t.boolean({
        description: `Whether the deviation is still over 110. For a player, it also ends with ${ANSWERS_TO_SETTLE} rated answers.`,
        resolve: (rating) => rating.provisional ?? isProvisional(rating),
      }),
    }),
  });

const ThemeRecordType = builder.objectRef<Counts & { theme: Theme }>("ThemeRecord").implement({
  description: "How a player has done at the puzzles of one theme.",
  fields: (t) => ({
    theme: t.expose("theme", { type: ThemeType, description: "The theme." }),
    attemptCount: t.exposeInt("attemptCount", { description: "Puzzles tried." }),
    solvedCount: t.exposeInt("solvedCount", { description: "Puzzles solved at the first try." }),
  }),
});

const PUBLIC = { access: "anyone" } as const;

export const PlayerType = builder.objectRef<Player>("Player").implement({
  description: "Someone who keeps their progress under a name.",
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID("id", { description: "Short, safe in a URL and opaque.", extensions: PUBLIC }),
    name: t.exposeString("name", {
      description: "As they chose it. Show it as text, never as markup.",
      extensions: PUBLIC,
    }),
    createdAt: t.expose("createdAt", {
      type: "DateTime",
      description: "When they joined.",
      extensions: PUBLIC,
    }),
    rating: t.field({
      type: RatingType,
      description: "Their strength, from their first attempt at each puzzle.",
      extensions: PUBLIC,
      resolve: (player) => player,
    }),
    attemptCount: t.exposeInt("attemptCount", {
      description: "Puzzles tried.",
      extensions: PUBLIC,
    }),
    solvedCount: t.exposeInt("solvedCount", {
      description: "Puzzles solved at the first try.",
      extensions: PUBLIC,
    }),
    themes: t.field({
      type: [ThemeRecordType],
      nullable: true,
      description: "Each theme that they have tried. For the player and the admin.",
      extensions: { access: "self", size: THEMES.length },
      resolve: ({ themes }) =>
        THEMES.flatMap((theme) => (themes[theme]?.attemptCount ? { theme, ...themes[theme] } : [])),
    }),
  }),
});

registerNode("Player", (id, { db }) => findPlayer(db, id));

const ConnectionType = connectionOf(PlayerType);

builder.queryFields((t) => ({
  me: t.field({
    type: PlayerType,
    nullable: true,
    description: "The player whose token is in `Authorization: Bearer <token>`. Null without one.",
    resolve: (_, __, context) => callerOf(context).player(),
  }),
  mayCreatePlayer: t.boolean({
    description: "Whether `createPlayer` is open to this caller.",
    resolve: (_, __, context) => !accessError("newcomer", callerOf(context)),
  }),
  players: t.field({
    type: ConnectionType,
    nullable: true,
    description: "All players, newest first. For the admin.",
    args: {
      first: t.arg.int({ description: "How many: 20 by default, 100 at most." }),
      after: t.arg.string({ description: "Only those after this cursor." }),
    },
    extensions: { access: "admin", ...PAGE_OF_ROWS },
    resolve: (_, request, { db, spend }) => openPlayers(db, request, () => spend(COST.statement)),
  }),
  leaderboard: t.field({
    type: [PlayerType],
    description: "The players whose rating is not provisional, highest first.",
    args: { first: t.arg.int({ description: "How many: 20 by default, 100 at most." }) },
    extensions: PAGE_OF_ROWS,
    resolve: (_, page, { db }) => leaderboard(db, pageSize(page)),
  }),
}));

const KEY_FORMAT =
  "32 to 100 random letters, digits or hyphens, such as a UUID. Keep it secret: the token is then `mjplayer_<id>_<key>`.";

const CreatePlayerInput = builder.inputType("CreatePlayerInput", {
  description: "A new player.",
  fields: (t) => ({
    name: t.string({
      required: true,
      description:
        "Up to 30 characters. It must differ from every other in more than letter case, width and invisible characters.",
    }),
    key: t.string({
      description: `A retry with the same key and name returns the same player and token. ${KEY_FORMAT}`,
    }),
  }),
});

const TokenPayloadType = builder.objectRef<PlayerWithToken>("PlayerTokenPayload").implement({
  description: "A player and their new token.",
  fields: (t) => ({
    player: t.expose("player", { type: PlayerType, description: "The player." }),
    token: t.exposeString("token", {
      description: "Send it as `Authorization: Bearer <token>`. It is shown only this once.",
    }),
  }),
});

const DeletePayloadType = builder.objectRef<{ id: string }>("DeletePlayerPayload").implement({
  description: "What was deleted.",
  fields: (t) => ({ deletedId: t.exposeID("id", { description: "The id that the player had." }) }),
});

export const playerArgs = builder.args((t) => ({
  id: t.id({ required: true, description: "The player's id." }),
}));

builder.mutationFields((t) => ({
  createPlayer: t.field({
    type: TokenPayloadType,
    description: "Add a player. Open to everyone, unless the server has `PLAYERS=closed`.",
    args: { input: t.arg({ type: CreatePlayerInput, required: true, description: "The player." }) },
    extensions: { access: "newcomer", cost: COST.player },
    resolve: (_, { input }, { db }) => createPlayer(db, input.name, input.key),
  }),
  resetPlayerToken: t.field({
    type: TokenPayloadType,
    description: "Replace a token. The old one stops working. For the player and the admin.",
    args: {
      ...playerArgs,
      key: t.arg.string({
        description: `A retry with the same key, by the admin or with the new token, returns the same token. ${KEY_FORMAT}`,
      }),
    },
    extensions: { access: "self", cost: COST.statement },
    resolve: (_, { id, key }, { db }) => resetToken(db, id, key),
  }),
  deletePlayer: t.field({
    type: DeletePayloadType,
    description: "Delete a player and their attempts. For the player and the admin.",
    args: playerArgs,
    extensions: { access: "self", cost: COST.player },
    resolve: (_, { id }, { db }) => deletePlayer(db, id).then(() => ({ id })),
  }),
}));
