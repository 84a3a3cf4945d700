// A table of rows, written out again with each row's decision beside it.
import Papa from "papaparse";
import type { Classifier } from "./classifier.js";
import type { Core } from "./core.js";
import { type DecimalMark, readData, type Table } from "./data.js";
import { Joiner } from "./text.js";

type Decided = ReturnType<Core["decide"]>;

// A spreadsheet would run such a cell as a formula. A signed number is safe, and must stay a number.
const FORMULA = /^(?![-+][\d.,]*(e[-+]?\d+)?$)[=+\-@\t\r]/i;

/** Finds each row that needs quotes or an escape, and a few more. The rest bypass Papa Parse, which is slow. */
const delicateRow = (ends: string): RegExp =>
  new RegExp(
    String.raw`(?![${ends}])[",\r\n\ufeff]| [${ends}]|(^|[${ends}])([ =@\t]|[-+][\d.]*[^\d.${ends}])`,
  );

const csvOf = (cells: string[]): string => Papa.unparse([cells], { escapeFormulae: FORMULA });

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
  const words = labels.map((label) => csvOf([label]));
  const ends = `\\0${table.separator ?? ""}`;
  const wholeRow = new RegExp(`(?:[^${ends}]*[${ends}]){${names.length}}`, "gy");
  const delicate = delicateRow(ends);
  const cellEnd = new RegExp(`[${ends}]`);
  const notComma = new RegExp(`[${ends.replace(",", "")}]`, "g");
  const joiner = new Joiner();
  joiner.add(csvOf([...names, ...added]), "\r\n");
  let row = 0;
  for (const piece of table.cells) {
    for (const ended of piece.match(wholeRow) ?? []) {
      const cells = ended.slice(0, -1);
      const written = delicate.test(ended) ? csvOf(cells.split(cellEnd)) : cells.replace(notComma, ",");
      const posterior = Number.isNaN(posteriors[row])
        ? "impossible"
        : Number(posteriors[row]?.toPrecision(10));
      joiner.add(`${written},${words[decisions[row++] as number]},${posterior}\r\n`);
    }
  }
  const csv = joiner.pieces().join("");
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
  const decided = core.decideRows(classifier, compiled, core.instancesOf(classifier.features, table));
  return {
    csv: classifiedCsv(table, decided, labels),
    rows: table.lines.length,
    positive: decided.decisions.filter(Boolean).length,
  };
}
