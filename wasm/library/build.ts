import { type Core, loadCore, type PackedDiagram } from "./core.js";
import { type Diagram, unpack } from "./diagram.js";
import { ObddError } from "./error.js";
import { type ExportFormat, writeDiagram } from "./export.js";
import { type FunctionSource, type Reading, readSource, understand } from "./source.js";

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

function reordered(core: Core, diagram: PackedDiagram, reorder?: Reorder): PackedDiagram {
  if (reorder === undefined) return diagram;
  if (reorder === "sift") return core.sift(diagram);
  if (reorder === "exact") return core.withBestOrder(diagram);
  throw new ObddError(`"reorder" must be "sift" or "exact", not ${JSON.stringify(reorder)}.`);
}

/** Builds the reduced OBDD of a function. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const core = await loadCore();
  const understood = understand(core, options);
  const packed = reordered(core, understood.diagram, options.reorder);
  const diagram = unpack(packed);
  return {
    diagram,
    size: diagram.nodes.length,
    models: core.countModels(packed),
    reading: understood.reading,
  };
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
