// A CSV or ARFF file as core takes it: headings, and all cells in a few long strings.
import { type Heading, isArff, readArff, type Visit } from "./arff.js";
import type { Core } from "./core.js";
import { ObddError } from "./error.js";
import { forEachRow } from "./table.js";
import { checkLength, composed, Joiner } from "./text.js";

export type Table = Parameters<Core["train"]>[0];
export type DecimalMark = NonNullable<Table["decimal"]>;

// A sparse file can ask for many more cells than it has bytes.
const MOST_CELLS = 32_000_000;
const MOST_COLUMNS = 2048;

function readCsv(text: string, visit: Visit): Heading[] {
  let headings: Heading[] | undefined;
  forEachRow(text, (row) => {
    const { cells } = row;
    if (!headings) {
      const names = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      headings = names.map((name, column) => ({ name: name || `column ${column + 1}` }));
      // Files that were joined end to end repeat their header.
    } else if (headings.some(({ name }, column) => name !== (cells[column] || `column ${column + 1}`))) {
      visit(row, headings.length);
    }
  });
  if (!headings) throw new ObddError("The table is empty.");
  return headings;
}

export function readData(text: string, decimal?: DecimalMark): Table {
  checkLength(text, "table");
  if (text.startsWith("PK\x03\x04"))
    throw new ObddError("This is a workbook (.xlsx, .ods) or a zip file. Save it as CSV.");
  if (text.includes("\0")) throw new ObddError('This is not UTF-8 text. Save it as "CSV UTF-8".');
  const lines: number[] = [];
  const joiner = new Joiner();
  const headings = (isArff(text) ? readArff : readCsv)(composed(text), ({ line, cells }, width) => {
    if (width > MOST_COLUMNS)
      throw new ObddError(`The table has more than ${MOST_COLUMNS} columns, which is the limit.`, "limit");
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
    joiner.add(cells.join("\0"), "\0");
  });
  return { headings, lines, decimal, cells: joiner.pieces() };
}
