import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A cell is a text, a number, null, or `[attributes, content]` as XML. Style 1 is a date. */
function cellXml(cell, address) {
  if (cell === null) return "";
  if (Array.isArray(cell)) return `<c r="${address}" ${cell[0]}>${cell[1]}</c>`;
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

function sheetXml({ rows = [], more = "", merges = [] }) {
  const data = rows.map((cells, at) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${"ABCDEFGH"[column]}${at + 1}`));
    return `<row r="${at + 1}">${xml.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${data.join("")}${more}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

export function zipOf(parts, options?) {
  const entries = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** The bytes of an xlsx file with these sheets, by their names. */
export function workbookOf(sheets, options?) {
  const each = (write) =>
    Object.entries(sheets).map(([name, sheet], at) => write(at + 1, name, sheet));
  const tags = each(
    (id, name, { state = "visible" }) =>
      `<sheet name="${name}" sheetId="${id}" state="${state}" r:id="r${id}"/>`,
  );
  const links = each(
    (id) =>
      `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/${id}.xml"/>`,
  );
  return zipOf(
    {
      ...Object.fromEntries(each((id, _, sheet) => [`xl/worksheets/${id}.xml`, sheetXml(sheet)])),
      "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${tags.join("")}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
      "xl/styles.xml":
        '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    },
    options,
  );
}
