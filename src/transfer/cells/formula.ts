// A spreadsheet runs a cell that starts with =, +, - or @, unless an apostrophe comes first. A text
// that looks guarded already gets one more, so taking one off always gives back the original.
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
