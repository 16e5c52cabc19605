// Keeps users' text as text when a spreadsheet opens a CSV file.

// A spreadsheet runs a cell that starts with =, +, - or @, unless an apostrophe comes first. A text
// that looks escaped already gets one more, so taking one off always gives back the original.
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** The only words that a number, a date or a time can hold. */
const WORDS_IN_VALUES =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?|(?<=\d ?)([ap]m?|[et])|[年月日时分秒]|[上下]午/g;

export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/**
 * A spreadsheet also reads 007 as 7, and 1-2 as a date, even in quotes. A tab in front prevents that.
 * An apostrophe could not be taken off again, because an export leaves the title '007 as it is.
 */
export function keepAsText(text: string): string {
  return !FORMULA.test(text) && looksLikeValue(text) ? `\t${text}` : escapeFormula(text);
}

export function unescapeCell(cell: string): string {
  const isEscaped =
    (cell.startsWith("'") && FORMULA.test(cell)) ||
    (cell.startsWith("\t") && looksLikeValue(cell.slice(1)));
  return isEscaped ? cell.slice(1) : cell;
}

function looksLikeValue(text: string): boolean {
  const plain = text.normalize("NFKC").toLowerCase();
  const isNumeric = /\d/.test(plain) && !/\p{Letter}/u.test(plain.replace(WORDS_IN_VALUES, ""));
  return isNumeric || /^(true$|false$|#)/.test(plain);
}
