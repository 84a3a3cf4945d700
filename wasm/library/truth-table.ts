// Splits a truth table into cells, in the one form that core reads.
import { readTable } from "./table.js";

/** The line under the header of a Markdown or a typed table. */
const RULE = /^[\s|+:]*[-=]{2,}[-=\s|+:]*$/;

/** Whether blanks alone part some cells, as in "0 1 | 1". */
function isSpaced(text: string): boolean {
  const lastLine =
    text
      .slice(-1000)
      .trimEnd()
      .split(/[\r\n]/)
      .at(-1) ?? "";
  return !/[\t,;]/.test(lastLine) && /\w +\w/.test(lastLine);
}

/** A line for each line of `text`, with a tab between cells. */
export function tableCells(text: string): string {
  const lines: string[] = [];
  for (const { line, cells } of readTable(
    isSpaced(text) ? text.replace(/^[ |]+/gm, "").replace(/[ |]+/g, "\t") : text,
  )) {
    const isHeader = lines.length === 0;
    const joined = (isHeader ? cells.map((cell) => cell.replace(/\s*[\t\r\n]\s*/g, " ")) : cells).join("\t");
    if (!RULE.test(joined)) lines[line - 1] = joined;
  }
  return lines.join("\n");
}
