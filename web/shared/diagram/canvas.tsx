// A drawing fitted to its box, with pan and zoom.
import "./diagram.css";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  boxOf,
  type Drawing,
  type DrawnEdge,
  type DrawnNode,
  Figure,
  keyOf,
  pathOf,
} from "../../../wasm/library/figure";
import { Button } from "../ui/controls";
import { type Highlight, marksOf } from "./marks";
import { type OnMoveRow, RowGrips } from "./row-grips";

const LARGEST_SCALE = 1.45;
const GRIP_ROOM = 20;
// Beyond this, moving every node and edge costs more than a frame.
const MOST_ANIMATED = 120;

/** What the pointer can do. Whoever passes one of these offers a way by keyboard too. */
export interface Gestures {
  onEdge?: (edge: DrawnEdge, drawing: Drawing) => void;
  onNode?: (node: DrawnNode) => void;
  onMoveRow?: OnMoveRow;
}

interface Props extends Gestures {
  drawing: Drawing;
  /** What a screen reader says for the picture. */
  description: string;
  highlight?: Highlight;
}

function useSize(element: RefObject<Element | null>): { width: number; height: number } | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const measure = (): void => setSize(element.current?.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(element.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

export function Canvas({
  drawing,
  description,
  highlight = {},
  onEdge,
  onNode,
  onMoveRow,
}: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [view, setView] = useState(zoomIdentity);
  const zoomer = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([1, 60])
        .clickDistance(4)
        // Until the user zooms in, one finger scrolls the page.
        .filter(
          (event) =>
            event.type !== "dblclick" &&
            !event.target.closest(".row-grips") &&
            (event.touches?.length !== 1 || zoomTransform(frame.current as Element).k > 1),
        )
        .on("zoom", ({ transform }) => setView(transform)),
    [],
  );
  const surface = (): ReturnType<typeof select<HTMLDivElement, unknown>> =>
    select(frame.current as HTMLDivElement);
  useLayoutEffect(() => void surface().call(zoomer), []);

  const box = boxOf(drawing);
  if (onMoveRow) Object.assign(box, { x: box.x - GRIP_ROOM, width: box.width + GRIP_ROOM });
  const { width = 0, height = 0 } = size ?? {};
  zoomer.translateExtent([
    [0, 0],
    [width, height],
  ]);
  const scale = Math.min(width / box.width, height / box.height, LARGEST_SCALE);
  const centre = `translate(${width / 2} ${height / 2}) scale(${scale}) translate(${-box.x - box.width / 2} ${-box.y - box.height / 2})`;
  const figure = useMemo(
    () => (
      <Figure
        drawing={drawing}
        marks={marksOf(drawing, highlight)}
        joinsEdges={drawing.nodes.length > MOST_ANIMATED}
      />
    ),
    [drawing, JSON.stringify(highlight)],
  );

  return (
    <div class="canvas">
      <div ref={frame} class={view.k > 1 ? "surface zoomed" : "surface"}>
        <svg
          role="img"
          aria-label={description}
          class={drawing.nodes.length <= MOST_ANIMATED ? "animated" : undefined}
        >
          {size && (
            <g transform={view.toString()}>
              <g class="fitted" transform={centre} style={{ "--scale": scale * view.k }}>
                {onEdge &&
                  drawing.edges.map((edge) => (
                    // biome-ignore lint/a11y/noStaticElementInteractions: see Gestures
                    <path
                      key={keyOf(drawing, edge)}
                      class="grip"
                      d={pathOf(edge)}
                      onClick={() => onEdge(edge, drawing)}
                    />
                  ))}
                {onMoveRow && <RowGrips drawing={drawing} onMove={onMoveRow} />}
                {figure}
                {onNode &&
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
      {(scale < 0.8 || view.k > 1) && (
        <div class="zoom">
          <Button icon="plus" label="Zoom in" onClick={() => zoomer.scaleBy(surface(), 1.6)} />
          <Button icon="minus" label="Zoom out" onClick={() => zoomer.scaleBy(surface(), 1 / 1.6)} />
          <Button
            icon="fit"
            label="Fit the diagram"
            onClick={() => zoomer.transform(surface(), zoomIdentity)}
          />
        </div>
      )}
    </div>
  );
}
