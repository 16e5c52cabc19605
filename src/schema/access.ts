// Who may do what. Each field declares its `access`, and this file enforces it.
import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from "graphql";
import type { Player } from "../archive/players/player.js";
import { CodedError } from "../mahjong/errors.js";
import type { Caller, Context } from "./context.js";

/**
 * The admin may do everything. Besides:
 * - `anyone` is open to all.
 * - `newcomer` is open to all, unless `PLAYERS` is closed.
 * - `self` is open to the player that the field belongs to, or that a mutation's `id` names.
 * - `admin` is open to nobody else.
 */
export type Access = "anyone" | "newcomer" | "self" | "admin";

/** A field of these types is admin-only unless it declares its access. Other fields are public. */
const CLOSED_BY_DEFAULT = ["Mutation", "Player"];

type Field = GraphQLField<unknown, Context>;

const ANONYMOUS_CALLER: Caller = {
  isAdmin: false,
  player: async () => null,
  server: { hasAdminToken: false, isOpenToPlayers: false },
};

export function callerOf({ exchange }: Context): Caller {
  return exchange?.caller ?? ANONYMOUS_CALLER;
}

export function accessOf(typeName: string, { extensions }: Field): Access {
  return extensions.access ?? (CLOSED_BY_DEFAULT.includes(typeName) ? "admin" : "anyone");
}

/** Why the caller may not, or undefined if they may. `ownerId` is the player concerned, if any. */
export function accessError(
  access: Access,
  caller: Caller,
  ownerId?: unknown,
): CodedError | undefined {
  if (access === "anyone" || caller.isAdmin) return undefined;
  if (access === "admin") return needsAdmin(caller);
  if (access === "newcomer") {
    if (caller.server.isOpenToPlayers) return undefined;
    return denied("PLAYERS_CLOSED", "Only the admin may add players here. Ask for a token.");
  }
  if (caller.playerId !== undefined && caller.playerId === ownerId) return undefined;
  return denied("PLAYER_REQUIRED", `This needs that player's token or the admin's: ${HOW_TO_SEND}`);
}

const HOW_TO_SEND = 'send it in the header "Authorization: Bearer <token>".';

export function needsAdmin({ playerId, server }: Caller): CodedError {
  const start = playerId === undefined ? "" : "A player's token does not open this. ";
  return server.hasAdminToken
    ? denied("TOKEN_REQUIRED", `${start}This needs the server's ADMIN_TOKEN: ${HOW_TO_SEND}`)
    : denied(
        "TOKEN_NOT_SET",
        `${start}Only a direct local caller may do this. To allow others, start the server with ADMIN_TOKEN set to 16 or more characters, and ${HOW_TO_SEND}`,
      );
}

function denied(reason: string, message: string): CodedError {
  return new CodedError("UNAUTHENTICATED", message, { reason });
}

/** The solver's root fields are the same for everyone, so they need no token and no database. */
export function isSolver({ extensions }: Field): boolean {
  return extensions.pure === true || extensions.needsNoDatabase === true;
}

/** Puts the checks in front of the resolvers that need them, and leaves the others as they are. */
export function withAccessChecks(schema: GraphQLSchema): GraphQLSchema {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    const isRoot = roots.includes(type);
    for (const field of Object.values(type.getFields())) {
      const access = accessOf(type.name, field);
      if (access !== "anyone") checkAccess(field, access, isRoot);
      if (isRoot && !isSolver(field)) checkToken(field);
    }
  }
  return schema;
}

function checkAccess(field: Field, access: Access, isRoot: boolean): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    const refusal = accessError(
      access,
      callerOf(context),
      isRoot ? args.id : (source as Player).id,
    );
    if (refusal) throw refusal;
    return resolve(source, args, context, info);
  };
}

function checkToken(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = async (source, args, context, info) => {
    await callerOf(context).player();
    return resolve(source, args, context, info);
  };
}
