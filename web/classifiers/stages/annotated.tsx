// A drawing with a figure written beside each node.
import type { JSX } from "preact";
import { boxOf, type Drawing, Figure } from "../../../wasm/library/figure";
import { marksOf } from "../../shared/diagram/marks";
import { Scrolling } from "./frame";

// Room for the notes: the drawing is made this much wider.
const STRETCH = 1.2;
const NOTE_WIDTH = 50;

function stretched(drawing: Drawing): Drawing {
  return {
    ...drawing,
    width: drawing.width * STRETCH + NOTE_WIDTH,
    nodes: drawing.nodes.map((node) => ({ ...node, x: node.x * STRETCH })),
    edges: drawing.edges.map((edge) => ({
      ...edge,
      curve: edge.curve.map((value, at) => (at % 2 ? value : value * STRETCH)),
    })),
  };
}

interface Props {
  drawing: Drawing;
  description: string;
  /** The lines of each note, by its node's id. */
  notes: Map<number, string[]>;
  path?: string;
}

export function Annotated({ description, notes, path, ...props }: Props): JSX.Element {
  const drawing = stretched(props.drawing);
  const { x, y, width, height } = boxOf(drawing);
  return (
    <Scrolling label={description}>
      <svg
        class="annotated"
        role="img"
        aria-label={description}
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ minWidth: 0.5 * width, minHeight: 0.6 * height }}
      >
        <Figure drawing={drawing} marks={marksOf(drawing, { path })} />
        {drawing.nodes.flatMap((node) =>
          notes.get(node.id)?.map((line, at, { length }) => (
            <text
              key={`${node.key} ${at}`}
              class="note"
              x={node.x + 20}
              y={node.y + 5 + 16 * (at - (length - 1) / 2)}
            >
              {line}
            </text>
          )),
        )}
      </svg>
    </Scrolling>
  );
}
