import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { TILE_KINDS } from "../../mahjong/tile.js";
import { type Language, languageOf } from "../../picture/names.js";
import type { PuzzleKind, PuzzleOrder, Rules, Theme } from "../generated/operations.js";
import { recall } from "../storage.js";
import { chinese } from "./chinese.js";
import { english, type Words } from "./english.js";

export const WORDS: Record<Language, Words> = { en: english, "zh-CN": chinese };

export const WordsContext = createContext(english);

export function useWords(): Words {
  return useContext(WordsContext);
}

/** The language last switched to, or else the first of the browser's that the page speaks. */
export function preferredLanguage(): Language {
  const wishes = [recall("language") ?? "", ...navigator.languages];
  return wishes.map(languageOf).find((language) => language !== undefined) ?? "en";
}

// The compiler makes every language name every value of these enums, so the lists are complete.
export const RULES = Object.keys(english.rules) as Rules[];
export const KINDS = Object.keys(english.kinds) as PuzzleKind[];
export const THEMES = Object.keys(english.themes) as Theme[];
export const ORDERS = Object.keys(english.orders) as PuzzleOrder[];

export const DIFFICULTIES = ["1", "2", "3", "4", "5"] as const;
export const WAIT_COUNTS = Array.from({ length: TILE_KINDS + 1 }, (_, count) => String(count));
