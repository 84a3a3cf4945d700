import type { Core, PackedDiagram } from "./core.js";
import type { Diagram } from "./diagram.js";
import { ObddError } from "./error.js";
import { headOf } from "./head.js";
import { checkLength } from "./text.js";
import { tableCells } from "./truth-table.js";

/** A function, given in one of three ways. */
export interface FunctionSource {
  formula?: string;
  /** The contents of a file: a formula, a truth table, Diagram JSON, DIMACS, BLIF, PLA or .bench. */
  text?: string;
  diagram?: Diagram;
  /** Every variable, top first. By default, the declared order or, if that does not fit, one that does. */
  order?: string[];
  /** Which of several outputs: its name, or "#K" counted from 0. */
  output?: string;
}

export type Understood = ReturnType<Core["understand"]>;

/** How a text was understood: its format, variables and outputs, and what was decided on the way. */
export type Reading = Understood["reading"];

/** Core trusts the types of its arguments, and callers in plain JavaScript may get them wrong. */
export function checkNames(names: unknown, option: string): asserts names is string[] {
  if (!Array.isArray(names) || !names.every((name) => typeof name === "string")) {
    throw new ObddError(`"${option}" must be an array of names.`);
  }
}

export function understand(
  core: Core,
  { formula, text, diagram, order, output }: FunctionSource,
): Understood {
  const given = [formula, text, diagram && JSON.stringify(diagram)].filter((each) => each !== undefined);
  if (given.length !== 1 || typeof given[0] !== "string") {
    throw new ObddError(
      'Give the function in exactly one way: "formula" or "text" as a string, or "diagram".',
    );
  }
  if (order !== undefined) checkNames(order, "order");
  if (output !== undefined && typeof output !== "string") {
    throw new ObddError('"output" must be a name, or "#K" for the output at place K.');
  }
  checkLength(given[0], "text");
  const content = given[0].replace(/^\ufeff/, "");
  const isTable = core.formatOf(headOf(content)) === "table";
  return core.understand({ text: isTable ? tableCells(content) : content, isTable, order, output });
}

export function readSource(core: Core, source: FunctionSource): PackedDiagram {
  return understand(core, source).diagram;
}
