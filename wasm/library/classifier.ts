// CLASSIFIER: how the library is told a classifier, and a table of instances for it.
import type { Core } from "./core.js";
import { ObddError } from "./error.js";
import { readTable } from "./table.js";

export type Classifier = ReturnType<Core["classifierOf"]>;

export interface ClassifierSource {
  /** The contents of a BIF file. */
  text: string;
  /** The name of the class variable. Every other variable is a feature. */
  class: string;
  /** The state of the class that the diagram's 1 stands for. */
  positive: string;
  /** An instance is positive if its posterior is at least this. Default: 0.5. */
  threshold?: number;
}

/** Core trusts the types of its arguments, and callers in plain JavaScript may get them wrong. */
export function checkType(
  type: "string" | "number",
  values: Record<string, unknown>,
  required = false,
): void {
  for (const [option, value] of Object.entries(values)) {
    if (typeof value !== type && (required || value !== undefined))
      throw new ObddError(`"${option}" must be a ${type}.`);
  }
}

export function readClassifier(core: Core, source: ClassifierSource): Classifier {
  const { text, class: className, positive, threshold } = source;
  checkType("string", { text, class: className, positive }, true);
  checkType("number", { threshold });
  return core.classifierOf(core.readNetwork(text), { className, positive, threshold });
}

function columnOf(header: string[], name: string): number {
  for (const spelled of [(text: string): string => text, (text: string): string => text.toLowerCase()]) {
    const columns = header.flatMap((title, column) => (spelled(title) === spelled(name) ? [column] : []));
    if (columns.length > 1) throw new ObddError(`The table has ${columns.length} columns named "${name}".`);
    if (columns[0] !== undefined) return columns[0];
  }
  throw new ObddError(`The table has no column for the feature "${name}".`);
}

/** For each row of a table, the index of each feature's state. Other columns are ignored. */
export function readInstances(core: Core, { features }: Classifier, text: string): number[][] {
  const [header, ...rows] = readTable(text);
  if (!header) throw new ObddError("The table is empty.");
  const columns = features.map((feature) => ({
    feature,
    column: columnOf(header.cells, feature.name),
    known: new Map<string, number>(),
  }));
  return rows.map(({ line, cells }) =>
    columns.map(({ feature, column, known }) => {
      const cell = cells[column] ?? "";
      try {
        if (!known.has(cell)) known.set(cell, core.stateNamed(feature, cell));
      } catch (error) {
        if (!(error instanceof ObddError)) throw error;
        const reason = cell === "" ? `"${feature.name}" has no value.` : error.reason;
        throw new ObddError(reason, "input", { line, column: column + 1, length: 1 });
      }
      return known.get(cell) as number;
    }),
  );
}
