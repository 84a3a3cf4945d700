// A drawing fitted to its box, with pan and zoom.
import "./diagram.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import {
  type Box,
  boxOf,
  type Drawing,
  type DrawnEdge,
  type DrawnNode,
  Figure,
  keyOf,
  pathOf,
  ROW_LABEL_SIZE,
} from "../../../wasm/library/figure";
import { describe, inOneText } from "../../../wasm/library/figure-text";
import { presenting } from "../room";
import { type Size, useSize } from "../ui/size";
import { type Highlight, marksOf } from "./marks";
import { type OnMoveRow, RowGrips } from "./row-grips";
import { useZoom } from "./zoom";

const LARGEST_SCALE = 1.45;
const SMALL_SCALE = 0.7;
const SMALLEST_TO_HIT = 0.15;
const LARGEST_LABEL = 56;
const GRIP_ROOM = 28;
// A screen reader reads a drawing this small at once. A larger one is read from its text version.
const MOST_SPOKEN = 16;
// Beyond this, moving every node and edge costs more than a frame.
const MOST_ANIMATED = 120;

/** What the pointer can do. Whoever passes one of these offers a way by keyboard too. */
export interface Gestures {
  onEdge?: (edge: DrawnEdge, drawing: Drawing) => void;
  onNode?: (node: DrawnNode) => void;
  onMoveRow?: OnMoveRow;
}

export interface CanvasProps extends Gestures {
  drawing: Drawing;
  /** What a screen reader says for the picture. */
  description: string;
  highlight?: Highlight;
  /** More to draw, in the drawing's own units. */
  children?: ComponentChildren;
}

/** As a drawing shrinks to fit, its row labels keep the size of small text, as far as the rows leave room. */
function fit(
  drawing: Drawing,
  { width, height, em }: Size,
  extraRoom: number,
): { box: Box; scale: number; labelSize: number } {
  const heights = drawing.rows.filter(({ folded }) => !folded).map(({ y }) => y);
  const pitch = Math.min(LARGEST_LABEL, ...heights.slice(1).map((y, row) => y - (heights[row] as number)));
  for (let labelSize = ROW_LABEL_SIZE; ; labelSize += 2) {
    const plain = boxOf(drawing, labelSize);
    const box = { ...plain, x: plain.x - extraRoom, width: plain.width + extraRoom };
    const scale = Math.min(width / box.width, height / box.height, LARGEST_SCALE);
    if (labelSize * scale >= em || labelSize + 2 > pitch) return { box, scale, labelSize };
  }
}

export function Canvas({
  drawing,
  description,
  highlight = {},
  onEdge,
  onNode,
  onMoveRow,
  children,
}: CanvasProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);

  const { width = 0, height = 0, em = 0 } = size ?? {};
  const { box, scale, labelSize } = useMemo(
    () => fit(drawing, { width, height, em }, onMoveRow ? GRIP_ROOM : 0),
    [drawing, size, !onMoveRow],
  );
  const [view, zoomButtons] = useZoom(frame, { width, height, em }, SMALL_SCALE / scale);
  const marks = useMemo(() => marksOf(drawing, highlight), [drawing, JSON.stringify(highlight)]);
  // A change of these restyles every node, so they change seldom while zooming.
  const textSizes = {
    "--label": `${Math.max(ROW_LABEL_SIZE, labelSize / Math.round(view.k))}px`,
    "--scale": presenting.value ? scale * view.k : undefined,
  };
  const canBeHit = scale * view.k > SMALLEST_TO_HIT;
  const centre = `translate(${width / 2} ${height / 2}) scale(${scale}) translate(${-box.x - box.width / 2} ${-box.y - box.height / 2})`;
  const figure = useMemo(
    () => <Figure drawing={drawing} marks={marks} joinsEdges={drawing.nodes.length > MOST_ANIMATED} />,
    [marks],
  );

  return (
    <div class="canvas">
      <div ref={frame} class={view.k > 1 ? "surface zoomed" : "surface"}>
        <svg
          role="img"
          aria-label={description}
          aria-description={
            drawing.nodes.length <= MOST_SPOKEN ? inOneText(describe(drawing, { marks })) : undefined
          }
          class={drawing.nodes.length <= MOST_ANIMATED ? "animated" : undefined}
        >
          {size && (
            <g transform={view.toString()}>
              <g class="fitted" transform={centre} style={textSizes}>
                {onEdge &&
                  canBeHit &&
                  drawing.edges.map((edge) => (
                    // biome-ignore lint/a11y/noStaticElementInteractions: see Gestures
                    <path
                      key={keyOf(drawing, edge)}
                      class="grip"
                      d={pathOf(edge)}
                      onClick={() => onEdge(edge, drawing)}
                    />
                  ))}
                {onMoveRow && <RowGrips drawing={drawing} left={box.x + GRIP_ROOM} onMove={onMoveRow} />}
                {figure}
                {children}
                {onNode &&
                  canBeHit &&
                  drawing.nodes.map((node) => (
                    // biome-ignore lint/a11y/noStaticElementInteractions: see Gestures
                    <circle
                      key={node.key}
                      class="node-grip"
                      cx={node.x}
                      cy={node.y}
                      r={21}
                      onClick={() => onNode(node)}
                    >
                      <title>{node.label}</title>
                    </circle>
                  ))}
              </g>
            </g>
          )}
        </svg>
      </div>
      {(scale < SMALL_SCALE || view.k > 1) && zoomButtons}
    </div>
  );
}
