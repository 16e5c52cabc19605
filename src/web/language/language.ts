import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Language, languageOf } from "../../picture/names.js";
import { recall } from "../storage.js";

export const LanguageContext = createContext<Language>("en");

/** The language last switched to, or else the first of the browser's that the page speaks. */
export function preferredLanguage(): Language {
  const wishes = [recall("language") ?? "", ...navigator.languages];
  return wishes.map(languageOf).find((language) => language !== undefined) ?? "en";
}

/** Picks the reader's language. It takes both, so a missing translation is a type error. */
export type Translate = <Text extends string = string>(
  english: NoInfer<Text>,
  chinese: NoInfer<Text>,
) => NoInfer<Text>;

export function translator(language: Language): Translate {
  return (english, chinese) => (language === "en" ? english : chinese);
}

/** Makes the hook that gives a screen its words in the reader's language. */
export function translated<Words>(define: (t: Translate) => Words): () => Words {
  const words = { en: define(translator("en")), "zh-CN": define(translator("zh-CN")) };
  return () => words[useContext(LanguageContext)];
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
