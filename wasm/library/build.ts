import { buildPacked } from "./build-packed.js";
import { type Core, loadCore } from "./core.js";
import { type Diagram, unpack } from "./diagram.js";
import { type ExportFormat, writeDiagram } from "./export.js";
import { type FunctionSource, type Reading, readSource } from "./source.js";

export type { ExportFormat } from "./export.js";
export type { Reading } from "./source.js";

/** "sift" looks for a small order; "exact" finds the best, for a function of up to 16 variables. */
export type Reorder = "sift" | "exact";

export interface BuildOptions extends FunctionSource {
  reorder?: Reorder;
}

export interface BuildResult {
  diagram: Diagram;
  /** The number of inner nodes. */
  size: number;
  /** The number of assignments that give 1, in decimal. */
  models: string;
  reading: Reading;
}

export type Comparison = ReturnType<Core["compare"]>;

/** Builds the reduced OBDD of a function. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const result = buildPacked(await loadCore(), options);
  return { ...result, diagram: unpack(result.diagram) };
}

/** Looks for an assignment on which two functions differ. Each keeps its own variable order. */
export async function compare(first: FunctionSource, second: FunctionSource): Promise<Comparison> {
  const core = await loadCore();
  return core.compare(readSource(core, first), readSource(core, second));
}

/** The text of a file that holds `diagram` in this format. */
export async function exportDiagram(diagram: Diagram, format: ExportFormat): Promise<string> {
  const core = await loadCore();
  return writeDiagram(core, { ...diagram, ...readSource(core, { diagram }) }, format);
}
