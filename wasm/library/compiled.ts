import type { Core } from "./core.js";
import { type Diagram, unpack } from "./diagram.js";

export interface CompiledDiagram extends Diagram {
  /** In the diagram's order. Present if some feature does not have two states. */
  features?: { name: string; states: string[]; variables: string[] }[];
}

export function diagramOf(
  compiled: ReturnType<Core["compile"]>,
  features: ReturnType<Core["featuresOf"]>,
): CompiledDiagram {
  const diagram = unpack(compiled.diagram);
  if (features.every(({ states }) => states.length === 2)) return diagram;
  return { ...diagram, features: compiled.order.flatMap((feature) => features[feature] ?? []) };
}
