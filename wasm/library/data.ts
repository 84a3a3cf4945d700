// A CSV or ARFF file as core takes it: headings, and all cells in one string.
import { type Heading, isArff, readArff } from "./arff.js";
import type { Core } from "./core.js";
import { ObddError } from "./error.js";
import { readTable, type TableRow } from "./table.js";

export type Table = Parameters<Core["train"]>[0];
export type DecimalMark = NonNullable<Table["decimal"]>;

export const MOST_MEGABYTES = 64;
// A sparse file can ask for many more cells than it has bytes.
const MOST_CELLS = 32_000_000;

export function checkLength(text: string, what: string): void {
  if (text.length > MOST_MEGABYTES * 2 ** 20)
    throw new ObddError(`The ${what} is longer than ${MOST_MEGABYTES} MB, which is the limit.`, "limit");
}

function readCsv(text: string): { headings: Heading[]; rows: TableRow[] } {
  const [header, ...body] = readTable(text);
  if (!header) throw new ObddError("The table is empty.");
  // Files that were joined end to end repeat their header.
  const rows = body.filter(({ cells }) => !header.cells.every((name, column) => name === cells[column]));
  const isUsed = (name: string, column: number): boolean =>
    name !== "" || rows.some(({ cells }) => cells[column]);
  const names = header.cells.slice(0, header.cells.findLastIndex(isUsed) + 1);
  return { headings: names.map((name, column) => ({ name: name || `column ${column + 1}` })), rows };
}

export function readData(text: string, decimal?: DecimalMark): Table {
  checkLength(text, "table");
  if (text.startsWith("PK\x03\x04"))
    throw new ObddError("This is a workbook (.xlsx, .ods) or a zip file. Save it as CSV.");
  if (text.includes("\0")) throw new ObddError('This is not UTF-8 text. Save it as "CSV UTF-8".');
  const { headings, rows } = isArff(text) ? readArff(text) : readCsv(text);
  const width = headings.length;
  const lines: number[] = [];
  const joined: string[] = [];
  for (const { line, cells } of rows) {
    while (cells.length > width && cells.at(-1) === "") cells.pop();
    if (cells.length !== width) {
      const place = { line, column: Math.min(cells.length, width) + 1, length: 1 };
      throw new ObddError(
        `The header names ${width} columns, but this row has ${cells.length}.`,
        "input",
        place,
      );
    }
    if (lines.push(line) * width > MOST_CELLS)
      throw new ObddError(
        `The table has more than ${MOST_CELLS / 1e6} million cells, which is the limit.`,
        "limit",
      );
    joined.push(cells.join("\0"));
  }
  return { headings, lines, decimal, cells: `${joined.join("\0")}\0` };
}
