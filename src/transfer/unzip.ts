// Unpacks a workbook within a limit, whatever sizes it declares.

import { crc32 } from "node:zlib";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { ImportError } from "./codes.js";

export const MAX_WORKBOOK_BYTES = 50_000_000;
/** A slice can unpack to a thousand times its size before the limit is checked again. */
const SLICE_BYTES = 8_192;

export function workbookTooLarge(
  fault = `unpacks to over ${MAX_WORKBOOK_BYTES / 1e6} MB`,
): ImportError {
  return new ImportError(
    "WORKBOOK_TOO_LARGE",
    `The workbook ${fault}. Save its sheet of puzzles as CSV.`,
  );
}

/** The XML parts, by their paths. Pictures are never unpacked. Throws if the file is damaged. */
export function unzipXml(zip: Buffer): Record<string, Buffer> {
  const names = namesIn(zip);
  const parts: Record<string, Buffer> = {};
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!isXml(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_WORKBOOK_BYTES) throw workbookTooLarge();
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += SLICE_BYTES)
    unzip.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);

  const damaged = names.find((name) => isXml(name) && !isIntact(parts[name], zip));
  if (damaged) throw new Error(`${damaged} is damaged.`);
  return parts;
}

function isXml(name: string): boolean {
  return /\.(xml|rels)$/.test(name);
}

/** Reads only the directory, so a workbook that is honest about its size is refused at once. */
function namesIn(zip: Buffer): string[] {
  const names: string[] = [];
  let size = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_WORKBOOK_BYTES) throw workbookTooLarge();
  return names;
}

/** fflate neither checks a part's checksum nor gives it, so it is looked for in the file. */
function isIntact(part: Buffer | undefined, zip: Buffer): boolean {
  if (!part) return false;
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(part));
  return zip.lastIndexOf(checksum) !== -1;
}
