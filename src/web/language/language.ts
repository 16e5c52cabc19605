import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Language, languageOf } from "../../picture/names.js";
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
