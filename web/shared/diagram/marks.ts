// Finds in a drawing what a sentence mentions, and what a click means.
import type { Drawing, DrawnEdge, DrawnNode, Marks } from "../../../wasm/library/figure";

export interface Highlight {
  /** The path that this word, or this beginning of one, takes from the root. It ends at a "-". */
  path?: string;
  /** Nodes by their key. */
  keys?: string[];
  /** Nodes by their id in the diagram. */
  ids?: number[];
  /** Every node on the row with this label. */
  row?: string;
  /** Nodes with this id or a higher one are not made yet. */
  faintFrom?: number;
}

function pathAlong({ nodes, edges }: Drawing, word: string): DrawnEdge[] {
  const path: DrawnEdge[] = [];
  for (let at = 0; ; ) {
    const bit = word[nodes[at]?.row ?? word.length];
    const edge = bit && bit !== "-" && edges.find((each) => each.from === at && each.bit === (bit === "1"));
    if (!edge) return path;
    path.push(edge);
    at = edge.to;
  }
}

export function marksOf(
  drawing: Drawing,
  { path, keys = [], ids = [], row, faintFrom = Infinity }: Highlight,
): Marks {
  const edges = path === undefined ? [] : pathAlong(drawing, path);
  const end = path === undefined ? undefined : drawing.nodes[edges.at(-1)?.to ?? 0];
  const wanted = new Set<string | number>([...keys, ...ids]);
  const isMarked = (node: DrawnNode): boolean =>
    node === end || wanted.has(node.key) || wanted.has(node.id) || drawing.rows[node.row]?.label === row;
  return {
    edges: new Set(edges),
    nodes: new Set(drawing.nodes.filter(isMarked)),
    faint: new Set(drawing.nodes.filter(({ id }) => id >= faintFrom)),
  };
}

/** `word`, changed so that its path takes `edge`. It keeps as much of its present path as it can. */
export function steeredThrough(drawing: Drawing, edge: DrawnEdge, word: string): string {
  const bits = [...word];
  const onPath = new Set([0, ...pathAlong(drawing, word).map(({ to }) => to)]);
  for (let step: DrawnEdge | undefined = edge; step; ) {
    const from: number = step.from;
    bits[(drawing.nodes[from] as DrawnNode).row] = step.bit ? "1" : "0";
    const above = onPath.has(from) ? [] : drawing.edges.filter(({ to }) => to === from);
    step = above.find((each) => onPath.has(each.from)) ?? above[0];
  }
  return bits.join("");
}
