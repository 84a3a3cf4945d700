import { loadCore } from "./core.js";
import { type Diagram, unpack } from "./diagram.js";
import { type FunctionSource, readSource } from "./source.js";

export type BuildOptions = FunctionSource;

export interface BuildResult {
  diagram: Diagram;
  /** The number of inner nodes. */
  size: number;
  /** The number of assignments that give 1, in decimal. */
  models: string;
}

/** Builds the reduced OBDD of a function. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const core = await loadCore();
  const packed = readSource(core, options);
  const diagram = unpack(packed);
  return { diagram, size: diagram.nodes.length, models: core.countModels(packed) };
}
