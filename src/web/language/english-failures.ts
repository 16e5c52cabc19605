import type { Problem } from "../../mahjong/errors.js";
import { parseTile } from "../../mahjong/parse.js";
import { tileName } from "../../picture/names.js";
import type { FailureDetails } from "../api.js";
import { type Field, MAX_TAG_LENGTH, MAX_TAGS } from "./failures.js";

const MELDS = "Write a triplet as [555W], a kong as [5555W] and a concealed kong as (5555W).";
const TOO_MUCH = "That is too much for the server at once. Try with fewer puzzles or less text.";
const OUTDATED = "The server did not understand this page. Reload it and try again.";

function tileProblems(details: FailureDetails): Record<Problem, string> {
  const { read = 0, needed = 0, limit, suggestion, tile, character, position } = details;
  const name = tile && tileName(parseTile(tile), "en");
  const it = `“${character}” at position ${position}`;
  const found = `Read ${read} ${read === 1 ? "tile" : "tiles"}`;
  const change = read < needed ? `Add ${needed - read}` : `Take out ${read - needed}`;
  const count = `${found}, counting a meld as 3, and the hand needs ${needed}. ${change}.`;
  return {
    TILE_COUNT: suggestion ? `${count} For a part of a hand, write ${suggestion}` : count,
    UNWRITTEN_KONG: `${count} ${MELDS}`,
    PART_COUNT: `${found}, but a part of a hand has 1, 4, 7 or 10, and one more when it is to discard. A whole hand has no “...”.`,
    NOT_ONE_TILE: `${found}. Give one, such as 7T.`,
    FIFTH_COPY_SEEN: `The hand and the seen tiles hold ${read} copies of ${name}, but the game has four. Leave the hand's own tiles out of the seen ones.`,
    TOO_LONG: `The text is over ${limit} characters long. Give only the tiles.`,

    LETTER_B: `${it} could mean bamboo or dots. Write T for bamboo and D for dots.`,
    T_BESIDE_S: `${it} mixes T with S, so T could mean dots. Write T for bamboo and D for dots.`,
    ZERO: `${it} is no rank. Ranks are 1 to 9, and a red five is a 5.`,
    CIRCLED_DIGIT: `${it} is a circled digit. Write a rank and a suit, such as 1D.`,
    HONOUR: `${it} is an honour or a flower. The game has only bamboo, dots, characters and the wildcard.`,
    MELD_MARK: `${it} does not mark a meld here. ${MELDS}`,
    VOID_SUIT: `${it} names a void suit. Leave it out, and choose it under “Void suit”.`,
    STRAY_DOTS: `${it} is out of place. “...” goes only at the end of a part of a hand.`,
    STRAY_WILDCARD: `${it} is a wildcard, but only bamboo, dots and characters belong here.`,
    NOT_A_TILE: `${it} is not part of a tile. Write ranks and then T for bamboo, D for dots or W for characters, such as 123T.`,
    NO_SUIT: `${it} has no suit. Add T for bamboo, D for dots or W for characters.`,
    NO_RANK: `${it} has no rank. Write every suit after its ranks (123T) or every one before (T123).`,
    FIFTH_COPY: `${it} makes a fifth ${name}. The game has four copies of each tile.`,
    UNCLOSED_MELD: `${it} is never closed. ${MELDS}`,
    UNOPENED_MELD: `${it} has no opening bracket of its kind. ${MELDS}`,
    NESTED_MELD: `${it} is inside another meld. ${MELDS}`,
    NOT_ALIKE: `${it} does not enclose three or four alike. ${MELDS}`,
    NOT_FOUR_ALIKE: `${it} does not enclose four alike. ${MELDS}`,
    WILDCARD_IN_MELD: `${it} is a wildcard, which no meld may hold.`,
    MELD_WORD: `${it} must stand right before the meld's tiles. ${MELDS}`,
  };
}

function badFields({ limit, tile }: FailureDetails): Record<Field, string | undefined> {
  const most = limit?.toLocaleString("en");
  const text = (name: string, blank = ""): string =>
    most
      ? `The ${name} may have at most ${most} characters. Shorten it.`
      : `The ${name} ${blank}holds a character that cannot be used. Type it again.`;
  const tooMany = most && `That would be too many puzzles. The limit is ${most}.`;
  const noPage = "This link does not lead to a page of this list.";
  return {
    title: text("title", "is blank, or "),
    name: text("name", "is blank, or "),
    note: text("note"),
    search: text("search"),
    tags: most
      ? `A puzzle may have at most ${MAX_TAGS} tags, of up to ${MAX_TAG_LENGTH} characters each.`
      : text("tag"),
    add: `That would give a puzzle more than ${most} tags, so nothing was changed.`,
    remove: "A tag cannot be both added and removed.",
    ids: tooMany,
    puzzleIds: tooMany,
    addPuzzleIds: tooMany,
    after: noPage,
    before: noPage,
    hand: "This hand is complete, so it can win. To ask for a discard anyway, pick the best discards yourself.",
    voidSuit:
      "Choose a void suit in which the hand has no meld. A discard puzzle under Chengdu rules needs one.",
    wall: `With these tiles, at most ${most} can be left in the wall.`,
    offered:
      "All four copies of the offered tile are in the hand or seen. Do not also count it as seen.",
    seen: tile
      ? "Points are estimated only for a game without wildcards, and one is among the seen tiles."
      : "So many tiles are seen that none is left for the opponents' hands.",
  };
}

export const englishFailures = {
  badTiles: (details: FailureDetails): string | undefined =>
    details.problem && tileProblems(details)[details.problem],
  badFields,
  failures: {
    OFFLINE: "The server cannot be reached. Check your connection.",
    UNAVAILABLE: "The server is busy or unavailable. Try again in a moment.",
    RATE_LIMITED: "Too many requests. Wait a moment and try again.",
    NOT_FOUND: "That puzzle, collection or player is no longer in the archive.",
    DUPLICATE_PUZZLE: "Another puzzle already has this hand, with the same rules and void suit.",
    CONFLICT: "Someone else has changed this collection meanwhile. Revert to see it as it is now.",
    NAME_TAKEN: "That name is taken. If it is yours, use your sign-in link.",
    UNKNOWN_PLAYER: "That sign-in link does not work. It may be incomplete, or have been replaced.",
    PLAYERS_CLOSED: "On this server the admin gives out names.",
    TOKEN_REQUIRED: "Nothing was changed: this needs the admin token.",
    TOKEN_NOT_SET:
      "This archive can be changed only from the server's own machine, until its owner sets ADMIN_TOKEN.",
    PLAYER_REQUIRED: "Only that player or the admin may do this. Sign in again with your link.",
    INVALID_HAND: "These tiles do not make a hand. Check them.",
    BAD_USER_INPUT: "The server cannot use what was entered. Check it and try again.",
    LIMIT_EXCEEDED: TOO_MUCH,
    ANSWER_TOO_LARGE: TOO_MUCH,
    BAD_REQUEST: OUTDATED,
    GRAPHQL_VALIDATION_FAILED: OUTDATED,
  },
  unexpected: "Something went wrong. Try again, and reload the page if it keeps happening.",
};
