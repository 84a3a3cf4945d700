import type { Core, PackedDiagram } from "./core.js";
import type { Diagram } from "./diagram.js";
import { ObddError } from "./error.js";

/** A function, given in one of three ways. */
export interface FunctionSource {
  formula?: string;
  /** The contents of a file that holds a function. */
  text?: string;
  diagram?: Diagram;
  /** Every variable, top first. By default, the order in which they appear. */
  order?: string[];
}

/** Core trusts the types of its arguments, and callers in plain JavaScript may get them wrong. */
export function checkNames(names: unknown, option: string): asserts names is string[] {
  if (!Array.isArray(names) || !names.every((name) => typeof name === "string")) {
    throw new ObddError(`"${option}" must be an array of names.`);
  }
}

export function readSource(core: Core, { formula, text, diagram, order }: FunctionSource): PackedDiagram {
  const given = [formula, text, diagram && JSON.stringify(diagram)].filter((each) => each !== undefined);
  if (given.length !== 1 || typeof given[0] !== "string") {
    throw new ObddError(
      'Give the function in exactly one way: "formula" or "text" as a string, or "diagram".',
    );
  }
  if (order !== undefined) checkNames(order, "order");
  return core.readFunction({ text: given[0], order });
}
