import { parseSuit, parseTiles } from "../../mahjong/parse.js";
import { tileName } from "../../picture/names.js";
import type { Action } from "../generated/operations.js";
import { useWords } from "../language/words.js";
import { useTableWords } from "./words.js";

/**
 * Names a move from its text, as in `legalMoves`: "Discard 5 bamboo" or "打五条". The text of a
 * win, a triplet or a pass has no tile, so give the `offered` one to have it named.
 */
export function useMoveName(): (text: string, offered?: string | null) => string {
  const { suits, language } = useWords();
  const { actions, move } = useTableWords();
  return (text, offered) => {
    const [verb = "", object = offered ?? ""] = text.split(" ");
    const suit = verb === "void" && parseSuit(object);
    if (suit) return move(actions.VOID_SUIT, [suits[suit].toLowerCase()]);
    const tiles = parseTiles(object).map((tile) => tileName(tile, language));
    return move(actions[verb.toUpperCase() as Action], tiles);
  };
}
