// Checks a filter, and turns it into SQL. A shelf is one combination of kind, rules, wait count,
// difficulty and themes, so a condition on those can be tested once for all of a shelf's puzzles.
//
// In the SQL of this folder, `x` is the row being tested: a puzzle, or its entry in PuzzleTag.

import { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import type { Term } from "../../db/driver.js";
import { badField } from "../../mahjong/errors.js";
import { parseTiles } from "../../mahjong/parse.js";
import type { Rules } from "../../mahjong/rules.js";
import { FIRST_MOVE_SHELF, themeMaskOf, waitMaskOf } from "../../puzzles/codec.js";
import { PUZZLE_KINDS, type PuzzleKind } from "../../puzzles/kinds.js";
import type { IntRange } from "../../puzzles/spec.js";
import {
  checkCount,
  checkList,
  checkText,
  foldForSearch,
  normaliseTags,
} from "../../puzzles/texts.js";
import type { Theme } from "../../puzzles/themes.js";
import { termsOf } from "./grams.js";

const MAX_SEARCH_LENGTH = 200;

/** Every condition must hold, and every item of a list but `kinds` and `anyTags`. */
export interface PuzzleFilter {
  /** By default `WAITS` alone, since old clients cannot pose the others. */
  readonly kinds?: readonly PuzzleKind[] | null;
  readonly anyTags?: readonly string[] | null;
  readonly rules?: Rules | null;
  readonly waitCount?: IntRange | null;
  readonly difficulty?: IntRange | null;
  readonly themes?: readonly Theme[] | null;
  readonly tags?: readonly string[] | null;
  readonly waitsOn?: readonly string[] | null;
  readonly search?: string | null;
}

/** A checked filter, with its conditions grouped by the index that can test them. */
export interface Criteria {
  readonly kinds: readonly PuzzleKind[];
  /** Conditions on the columns that a shelf and its puzzles share, so they fit either table. */
  readonly onShelf: readonly Sql[];
  readonly tags: readonly string[];
  /** Empty, or at least two. A single one is moved to `tags`, where it means the same. */
  readonly anyTags: readonly string[];
  /** The conditions on waits and text, which need the puzzle's own row. */
  readonly onPuzzle: readonly Sql[];
  /** The same two conditions, as their indexes take them. */
  readonly waitMask: number;
  readonly terms: readonly Term[];
}

export function toCriteria(filter: PuzzleFilter | null | undefined): Criteria {
  const { rules, waitCount, difficulty, themes, tags, waitsOn, search } = filter ?? {};
  const waitTiles = checkList("waitsOn", waitsOn).flatMap((text) => parseTiles(text));
  const anyTags = normaliseTags(filter?.anyTags);
  const waitMask = waitMaskOf(waitTiles);
  const text = search ? foldForSearch(checkText("search", search, MAX_SEARCH_LENGTH)) : "";
  return {
    kinds: kindsIn(filter?.kinds),
    onShelf: [
      ...(rules ? [sql`"rules" = ${rules}`] : []),
      ...within("waitCount", waitCount),
      ...within("difficulty", difficulty),
      ...hasBits("themeMask", themeMaskOf(checkCount("themes", themes ?? []))),
    ],
    tags: [...new Set([...normaliseTags(tags), ...(anyTags.length === 1 ? anyTags : [])])],
    anyTags: anyTags.length > 1 ? anyTags : [],
    onPuzzle: [...hasBits("waitMask", waitMask), ...(text ? [contains(text)] : [])],
    waitMask,
    terms: termsOf(text),
  };
}

export function kindsIn(given: readonly PuzzleKind[] | null | undefined): PuzzleKind[] {
  return given?.length ? PUZZLE_KINDS.filter((kind) => given.includes(kind)) : ["WAITS"];
}

/** Which shelf ids each choice of kinds has. An end is open where it can be, which planners estimate better. */
const SHELF_IDS: Readonly<Record<string, string>> = {
  WAITS: "> 0",
  DISCARD: `BETWEEN ${FIRST_MOVE_SHELF + 1} AND 0`,
  MOVE: `<= ${FIRST_MOVE_SHELF}`,
  "WAITS,DISCARD": `> ${FIRST_MOVE_SHELF}`,
  "WAITS,MOVE": `NOT BETWEEN ${FIRST_MOVE_SHELF + 1} AND 0`,
  "DISCARD,MOVE": "< 0",
};

/** `kinds` come from `kindsIn`. */
export function ofKinds(kinds: readonly PuzzleKind[], shelfId: string): Sql[] {
  return kinds.length === PUZZLE_KINDS.length ? [] : [raw(`${shelfId} ${SHELF_IDS[kinds.join()]}`)];
}

/** Whether finding even the first match may take a pass over many puzzles. */
export function mayBeSlow({ tags, anyTags, onPuzzle }: Criteria): boolean {
  return onPuzzle.length > 0 || tags.length + anyTags.length > 1;
}

export function allOf(conditions: readonly Sql[]): Sql {
  return conditions.length > 0 ? join([...conditions], " AND ") : sql`TRUE`;
}

export function selectTagged(tags: readonly string[]): Sql {
  return sql`SELECT "seq" FROM "PuzzleTag" WHERE "tag" IN (${join([...tags])})`;
}

function hasAnyTag(tags: readonly string[]): Sql {
  return sql`EXISTS (SELECT 1 FROM "PuzzleTag" t WHERE t."seq" = x."seq" AND t."tag" IN (${join([...tags])}))`;
}

function tagConditions({ tags, anyTags }: Pick<Criteria, "tags" | "anyTags">): Sql[] {
  return [...tags.map((tag) => [tag]), ...(anyTags.length > 0 ? [anyTags] : [])].map(hasAnyTag);
}

/** All of the criteria, tested on a puzzle. */
export function puzzleConditions({ kinds, onShelf, onPuzzle, ...tagged }: Criteria): Sql[] {
  // Adding 0 keeps the planner from reading most of the table by way of an index.
  return [...ofKinds(kinds, 'x."shelfId" + 0'), ...onShelf, ...onPuzzle, ...tagConditions(tagged)];
}

/** The table whose index lists a shelf's puzzles by date, and the tests of tags for its rows. */
export function shelfIndex({ tags: [tag, ...tags], anyTags }: Criteria): {
  table: Sql;
  conditions: Sql[];
} {
  if (tag === undefined) {
    const conditions = anyTags.length > 0 ? [sql`x."seq" IN (${selectTagged(anyTags)})`] : [];
    return { table: sql`"Puzzle" x`, conditions };
  }
  return {
    table: sql`"PuzzleTag" x`,
    conditions: [sql`x."tag" = ${tag}`, ...tagConditions({ tags, anyTags })],
  };
}

function within(column: string, range: IntRange | null | undefined): Sql[] {
  const { min, max } = range ?? {};
  if (min != null && max != null && min > max) {
    throw badField(column, `has a min of ${min}, which is above its max of ${max}.`);
  }
  const name = raw(`"${column}"`);
  return [
    ...(min != null ? [sql`${name} >= ${min}`] : []),
    ...(max != null ? [sql`${name} <= ${max}`] : []),
  ];
}

function hasBits(column: string, mask: number): Sql[] {
  return mask === 0 ? [] : [sql`(${raw(`"${column}"`)} & ${mask}) = ${mask}`];
}

/** Prisma's `contains` would leave % and _ as wildcards. */
function contains(folded: string): Sql {
  const literal = folded.replace(/[%_!]/g, "!$&");
  return sql`"searchText" LIKE ${`%${literal}%`} ESCAPE '!'`;
}

export function matchingShelves({ kinds, onShelf }: Criteria, also: readonly Sql[] = []): Sql {
  return sql`SELECT "id" FROM "Shelf" WHERE ${allOf([...ofKinds(kinds, '"id"'), ...onShelf, ...also])}`;
}
