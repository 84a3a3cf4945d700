// The one reader of CSV and of text pasted from a spreadsheet.
import Papa from "papaparse";
import { ObddError } from "./error.js";

export interface TableRow {
  /** Counted from 1 as a spreadsheet does, for messages. */
  line: number;
  cells: string[];
}

const SEPARATORS = ["\t", ";", ",", "|"];

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim() !== "").length;

/** The width that most rows have, and how many have it. */
function usualWidth(widths: number[]): { width: number; rows: number } {
  const counts = new Map<number, number>();
  for (const width of widths) if (width > 1) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width, rows] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
  return { width, rows };
}

// Papa Parse's own guess is misled by a title above the header, and by decimal commas.
function separatorOf(text: string): string {
  const evenRows = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 100, skipEmptyLines: "greedy" });
    return usualWidth(data.map((cells) => cells.length)).rows;
  });
  return SEPARATORS[evenRows.indexOf(Math.max(...evenRows))] as string;
}

/** The rows from the header on, with trimmed cells. Empty rows and a title above the header are dropped. */
export function readTable(text: string): TableRow[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separatorOf(text) });
  const unclosed = errors.find(({ code }) => code === "MissingQuotes");
  if (unclosed) {
    throw new ObddError("A quotation mark is never closed.", "input", {
      line: (unclosed.row ?? 0) + 1,
      column: 1,
      length: 1,
    });
  }
  const rows = data
    .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => filled(cells) > 0);
  const { width } = usualWidth(rows.slice(0, 100).map(({ cells }) => filled(cells)));
  return rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => filled(cells) > width / 2),
    ),
  );
}
