// CLASSIFIER: how the library is told a classifier.
import type { Core } from "./core.js";
import { ObddError } from "./error.js";
import { readNetwork } from "./network.js";
import { checkNames } from "./source.js";

export type Classifier = ReturnType<Core["classifierOf"]>;

export interface ClassifierSource {
  /** The contents of a BIF, XMLBIF or Hugin .net file. */
  text: string;
  /** The name of the class variable. */
  class: string;
  /** The state of the class that the diagram's 1 stands for. All others are negative. */
  positive: string;
  /** The variables that are known. The others are summed out. Default: every variable but the class. */
  features?: string[];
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

export async function readClassifier(core: Core, source: ClassifierSource): Promise<Classifier> {
  const { text, class: className, positive, threshold, features } = source;
  checkType("string", { text, class: className, positive }, true);
  checkType("number", { threshold });
  if (features !== undefined) checkNames(features, "features");
  return core.classifierOf(await readNetwork(core, text), { className, positive, threshold, features });
}
