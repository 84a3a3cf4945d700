// Splits a truth table into cells, in the one form that core reads.
import { forEachRow } from "./table.js";

/** The line under the header of a Markdown or a typed table. */
const RULE = /^[\s|+:]*[-=]{2}[-=\s|+:]*$/;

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

const onOneLine = (cell: string): string => cell.replace(/\s+/g, (gap) => (/[\t\n]/.test(gap) ? " " : gap));

/** A line for each line of `text`, with a tab between cells. */
export function tableCells(text: string): string {
  const rows: string[] = [];
  const hasQuotes = text.includes('"'); // only then can a cell hold a line break
  let lastLine = 1;
  forEachRow(
    isSpaced(text) ? text.replace(/^[ |]+/gm, "").replace(/[ |]+/g, "\t") : text,
    ({ line, cells }) => {
      const joined = (hasQuotes || rows.length === 0 ? cells.map(onOneLine) : cells).join("\t");
      if (RULE.test(joined)) return;
      rows.push("\n".repeat(line - lastLine), joined);
      lastLine = line;
    },
  );
  return rows.join("");
}
