import type { PackedDiagram } from "./core.js";

/** Its variables spell the index of its state, high bit first. Spare codes behave as the last state. */
export interface Feature {
  name: string;
  states: string[];
  variables: string[];
}

/** A reduced OBDD. Ids 0 and 1 are the sinks; entry `i` of `nodes` has id `i + 2`, children first. */
export interface Diagram {
  /** The order, top first. */
  variables: string[];
  root: number;
  nodes: [level: number, low: number, high: number][];
  /** In a diagram over many-valued features: every feature, top first. */
  features?: Feature[];
}

export function unpack({ nodes: flat, ...rest }: PackedDiagram): Diagram {
  const nodes: Diagram["nodes"] = new Array(flat.length / 3);
  for (let at = 0; at < flat.length; at += 3) {
    nodes[at / 3] = [flat[at] as number, flat[at + 1] as number, flat[at + 2] as number];
  }
  return { ...rest, nodes };
}

/** The diagram's value on an assignment: a string of 0 and 1 in its variable order. */
export function evaluate({ root, nodes }: Diagram, assignment: string): boolean {
  let id = root;
  for (let node = nodes[id - 2]; node; node = nodes[id - 2]) id = node[assignment[node[0]] === "1" ? 2 : 1];
  return id === 1;
}
