// The one SVG renderer. Its attributes give a black-on-white figure; the page restyles it by class.
import type { JSX } from "preact";
import type { Core } from "./core.js";

export type Drawing = ReturnType<Core["drawGraph"]>;
export type DrawnNode = Drawing["nodes"][number];
export type DrawnEdge = Drawing["edges"][number];

export interface Marks {
  nodes: Set<DrawnNode>;
  edges: Set<DrawnEdge>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const RADIUS = 17;
const MARGIN = 34;
const LONGEST_ROW_LABEL = 18;
const INK = "#1d2433";
const SERIF = "Cambria, Georgia, 'Liberation Serif', 'Times New Roman', serif";

function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length <= most ? text : `${characters.slice(0, most - 1).join("")}…`;
}

/** All that a figure covers, with its row labels. */
export function boxOf({ rows, width, height }: Drawing): Box {
  const letters = Math.max(0, ...rows.map(({ label }) => Math.min(label.length, LONGEST_ROW_LABEL)));
  const left = MARGIN + 16 + 8.5 * letters;
  return { x: -left, y: -MARGIN, width: left + width + MARGIN, height: height + 2 * MARGIN };
}

export function pathOf({ curve }: DrawnEdge): string {
  return `M${curve.slice(0, 2).join(" ")}C${curve.slice(2).join(" ")}`;
}

export function keyOf({ nodes }: Drawing, { from, to, bit }: DrawnEdge): string {
  return `${nodes[from]?.key} ${bit} ${nodes[to]?.key}`;
}

/** A short name whole, x12 with a subscript, a long name by its initial, and a long word of bits by its end. */
function NodeLabel({ label }: { label: string }): JSX.Element {
  const centred = { "text-anchor": "middle", y: 5.5, fill: INK };
  if (/^[01]*$/.test(label)) {
    const shown = label.length > 5 ? `…${label.slice(-4)}` : label || "λ";
    const size = [17, 17, 15, 14, 12, 10.5][shown.length];
    return (
      <text {...centred} y={(size ?? 0) / 3} font-size={size}>
        {shown}
      </text>
    );
  }
  const [, stem = "", index] = label.match(/^(.+?)_?(\d{1,3})?$/su) ?? [];
  const letters = [...stem];
  return (
    <text {...centred} font-size={17} font-style="italic">
      {letters.length <= (index ? 1 : 3) ? stem : letters[0]}
      {index && (
        <tspan dy={4} font-size={11} font-style="normal">
          {index}
        </tspan>
      )}
    </text>
  );
}

function NodeShape({ shape }: DrawnNode): JSX.Element {
  if (shape === "sink")
    return <rect x={-15} y={-15} width={30} height={30} rx={3} fill="#fff" stroke={INK} stroke-width={1.8} />;
  if (shape === "idle") return <circle r={RADIUS} fill="#fff" stroke="#8a90a0" stroke-width={1.2} />;
  return (
    <>
      <circle r={RADIUS} fill="#dfe5fb" stroke={INK} stroke-width={1.8} />
      {shape === "accepting" && (
        <circle class="ring" r={RADIUS + 4} fill="none" stroke={INK} stroke-width={1.4} />
      )}
    </>
  );
}

function Edge({ d, bit, marked }: { d: string; bit: boolean; marked?: boolean }): JSX.Element {
  return (
    <path
      class={`edge ${bit ? "high" : "low"}${marked ? " marked" : ""}`}
      d={d}
      stroke-width={marked ? 4 : 1.7}
      stroke-dasharray={bit ? undefined : "6 5"}
    />
  );
}

export function Figure({ drawing, marks }: { drawing: Drawing; marks?: Marks }): JSX.Element {
  const { rows, nodes, edges } = drawing;
  const drawn = new Set(edges.map(({ from, bit }) => `${from} ${bit}`));
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  return (
    <g class="figure" font-family={SERIF}>
      {rows.map(({ label, y }, row) => (
        <g key={row} class="row" transform={`translate(0 ${y})`}>
          {label && <path d={`M${-MARGIN} 0H${drawing.width + MARGIN}`} stroke="#e3e5ea" />}
          <text x={-MARGIN - 8} y={5} text-anchor="end" font-size={16} font-style="italic" fill="#555c6e">
            {clipped(label, LONGEST_ROW_LABEL)}
          </text>
        </g>
      ))}
      <g fill="none" stroke={INK}>
        {edges.map((edge) => (
          <Edge key={keyOf(drawing, edge)} d={pathOf(edge)} bit={edge.bit} />
        ))}
        {[...(marks?.edges ?? [])].map((edge) => (
          <Edge key={`marked ${keyOf(drawing, edge)}`} d={pathOf(edge)} bit={edge.bit} marked />
        ))}
      </g>
      {nodes.map((node, index) => {
        const origin = byKey.get(node.origin ?? "") ?? node;
        return (
          <g
            key={node.key}
            class={`node ${node.shape}${marks?.nodes.has(node) ? " marked" : ""}`}
            transform={`translate(${node.x} ${node.y})`}
            data-index={index}
            style={origin === node ? undefined : { "--from": `${origin.x - node.x}px` }}
          >
            <title>{node.label || "λ"}</title>
            {/* An edge that the drawing leaves out ends in a stub. */}
            <g class="stubs" fill="none" stroke="#8a90a0">
              {[false, true]
                .filter((bit) => node.shape !== "sink" && !drawn.has(`${index} ${bit}`))
                .map((bit) => (
                  <path
                    key={bit}
                    d={`M0 0L${bit ? 21 : -21} 26`}
                    stroke-dasharray={bit ? undefined : "3 2"}
                  />
                ))}
            </g>
            {marks?.nodes.has(node) && <circle class="halo" r={RADIUS + 8} fill="#ffd98a" />}
            <NodeShape {...node} />
            <NodeLabel label={node.label} />
          </g>
        );
      })}
    </g>
  );
}
