// What the search index holds of a text, and what a search asks of it.
//
// A gram starts at every character of a word, and runs on for six bytes of UTF-8 or to the word's
// end: six Latin letters, or two Chinese characters. So a text that contains the searched words has all of the
// search's grams, the last perhaps only as a prefix. Trigrams were turned down: they cannot find 七对,
// and even a rare word is made of common ones, whose lists grow with the archive.
//
// Archives store these grams. Changing how they are made needs a new backfill.
import type { Term } from "../../db/driver.js";

const MAX_BYTES = 6;
/** One or two Latin letters are in most texts, and would make up a third of the index. */
const MIN_BYTES = 3;
/** More would hardly narrow a search further. */
const MAX_TERMS = 16;
/** Only ASCII characters separate words, so that a new version of Unicode splits no text differently. */
const WORD = /[a-z0-9\u0080-\uffff]+/g;

/** The text must already be folded for search. */
export function gramsOf(text: string): string[] {
  const grams = new Set<string>();
  for (const word of text.match(WORD) ?? []) for (const gram of cut(word)) grams.add(gram);
  return [...grams];
}

/** The grams that any text containing this folded search must have. With no terms, the index cannot help. */
export function termsOf(search: string): Term[] {
  const terms = [...search.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const isAtEnd = index + word.length === search.length;
    // A gram that is only the tail of the one before it adds nothing.
    return cut(word)
      .filter((gram, at, grams) => !grams[at - 1]?.endsWith(gram))
      .map((gram) => ({
        gram,
        isPrefix: isAtEnd && word.endsWith(gram) && Buffer.byteLength(gram) < MAX_BYTES,
      }));
  });
  const step = Math.ceil(terms.length / MAX_TERMS);
  return terms.filter((_, at) => at % step === 0);
}

function cut(word: string): string[] {
  const grams: string[] = [];
  let end = 0;
  let bytes = 0;
  for (let start = 0; start < word.length; start += lengthAt(word, start)) {
    for (; end < word.length && bytes + bytesAt(word, end) <= MAX_BYTES; end += lengthAt(word, end))
      bytes += bytesAt(word, end);
    if (bytes >= MIN_BYTES) grams.push(word.slice(start, end));
    bytes -= bytesAt(word, start);
  }
  return grams;
}

function bytesAt(text: string, at: number): number {
  const code = text.codePointAt(at) as number;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

function lengthAt(text: string, at: number): number {
  return bytesAt(text, at) === 4 ? 2 : 1;
}
