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
  const cells = table.cells.split("\0");
  const rows = decisions.map((decision, row) => [
    ...cells.slice(row * names.length, (row + 1) * names.length),
    labels[decision],
    Number.isNaN(posteriors[row]) ? "impossible" : Number(posteriors[row]?.toPrecision(10)),
  ]);
  const csv = `${Papa.unparse([[...names, ...added], ...rows], { escapeFormulae: FORMULA })}\r\n`;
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
