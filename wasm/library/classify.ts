// A table of rows, written out again with each row's decision beside it.
import Papa from "papaparse";
import type { Classifier } from "./classifier.js";
import type { Core } from "./core.js";
import { type DecimalMark, readData, type Table } from "./data.js";

type Decided = ReturnType<Core["decide"]>;

// A spreadsheet would run such a cell as a formula. A signed number is safe, and must stay a number.
const FORMULA = /^(?![-+][\d.,]*(e[-+]?\d+)?$)[=+\-@\t\r]/i;

/** `labels` are the words for a negative and a positive decision. */
export function classifiedCsv(
  table: Table,
  { decisions, posteriors }: Decided,
  labels: [string, string],
): string {
  const names = table.headings.map(({ name }) => name);
  const added = ["diagram_decision", "classifier_posterior"].map((name) => {
    while (names.includes(name)) name += "_new";
    return name;
  });
  // Papa Parse's string is a tree of its cells, many times as large, until a join flattens it.
  const linesOf = (rows: unknown[][]): string =>
    rows.length === 0 ? "" : [Papa.unparse(rows, { escapeFormulae: FORMULA }), "\r\n"].join("");
  let row = 0;
  const pieces = table.cells.map((piece) => {
    const cells = piece.split("\0");
    const rows: unknown[][] = [];
    for (let at = 0; at + 1 < cells.length; at += names.length, row++) {
      const posterior = Number.isNaN(posteriors[row])
        ? "impossible"
        : Number(posteriors[row]?.toPrecision(10));
      rows.push([...cells.slice(at, at + names.length), labels[decisions[row] as number], posterior]);
    }
    return linesOf(rows);
  });
  const csv = [linesOf([[...names, ...added]]), ...pieces].join("");
  // Without the mark, Excel takes UTF-8 for a legacy encoding.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

export function classifyRows(
  core: Core,
  classifier: Classifier,
  compiled: ReturnType<Core["compile"]>,
  labels: [string, string],
  { text, decimal }: { text: string; decimal?: DecimalMark },
): { csv: string; rows: number; positive: number } {
  const table = readData(text, decimal);
  const decided = core.decide(classifier, compiled, core.instancesOf(classifier.features, table));
  return {
    csv: classifiedCsv(table, decided, labels),
    rows: table.lines.length,
    positive: decided.decisions.filter(Boolean).length,
  };
}
