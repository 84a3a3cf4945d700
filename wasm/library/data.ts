// A CSV or ARFF file as core takes it: headings, and all cells in a few long strings.
import { type Heading, isArff, readArff, type Visit } from "./arff.js";
import type { Core } from "./core.js";
import { ObddError } from "./error.js";
import { forEachRow, type TableRow } from "./table.js";
import { checkLength, composed, Joiner } from "./text.js";

export type Table = Parameters<Core["train"]>[0];
export type DecimalMark = NonNullable<Table["decimal"]>;

// A sparse file can ask for many more cells than it has bytes.
const MOST_CELLS = 32_000_000;
const MOST_COLUMNS = 2048;

/** Collects rows as core takes them. */
class Rows {
  readonly lines: number[] = [];
  readonly joiner = new Joiner();
  separator?: string;

  readonly visit: Visit = ({ line, cells }, width) => {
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
    this.add(line, cells.join("\0"), width);
  };

  add(line: number, joined: string, width: number): void {
    if (this.lines.push(line) * width > MOST_CELLS)
      throw new ObddError(
        `The table has more than ${MOST_CELLS / 1e6} million cells, which is the limit.`,
        "limit",
      );
    this.joiner.add(joined, "\0");
  }
}

/** Matches a row of `width` cells that need no trimming, of which the first is not empty. */
function tidyRow(separator: string, width: number): RegExp {
  const cell = `(?!\\s)[^${separator}]*(?<!\\s)`;
  return new RegExp(`^(?=[^${separator}])${cell}(?:[${separator}]${cell}){${width - 1}}$`);
}

function readCsv(text: string, rows: Rows): Heading[] {
  let headings: Heading[] | undefined;
  let tidy: RegExp | undefined;
  const visit = (row: TableRow): void => {
    const { cells } = row;
    if (!headings) {
      const names = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      headings = names.map((name, column) => ({ name: name || `column ${column + 1}` }));
      // Files that were joined end to end repeat their header.
    } else if (headings.some(({ name }, column) => name !== (cells[column] || `column ${column + 1}`))) {
      rows.visit(row, headings.length);
    }
  };
  forEachRow(text, visit, (whole, separator, line) => {
    if (!headings?.[0] || whole.startsWith(headings[0].name + separator) || whole === headings[0].name)
      return false;
    tidy ??= tidyRow(separator, headings.length);
    if (!tidy.test(whole)) return false;
    rows.separator = separator;
    rows.add(line, whole, headings.length);
    return true;
  });
  if (!headings) throw new ObddError("The table is empty.");
  return headings;
}

export function readData(source: string, decimal?: DecimalMark): Table {
  checkLength(source, "table");
  if (source.startsWith("PK\x03\x04"))
    throw new ObddError("This is a workbook (.xlsx, .ods) or a zip file. Save it as CSV.");
  if (source.includes("\0")) throw new ObddError('This is not UTF-8 text. Save it as "CSV UTF-8".');
  const text = composed(source);
  const rows = new Rows();
  const headings = isArff(text) ? readArff(text, rows.visit) : readCsv(text, rows);
  return { headings, lines: rows.lines, decimal, separator: rows.separator, cells: rows.joiner.pieces() };
}
