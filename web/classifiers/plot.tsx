// The frame of a chart: axes, ticks and a grid.
import type { ComponentChildren, JSX } from "preact";

const MARGIN = { left: 52, right: 20, top: 24, bottom: 40 };

export interface Axis {
  title: string;
  /** The first and the last are the ends of the axis. */
  ticks: number[];
  format(tick: number): string;
  logarithmic?: boolean;
}

export type Scale = (value: number) => number;

function scaleOf({ ticks, logarithmic }: Axis, from: number, to: number): Scale {
  const warp = logarithmic ? Math.log : Number;
  const [low, high] = [warp(ticks[0] ?? 0), warp(ticks.at(-1) ?? 1)];
  return (value) => from + (to - from) * Math.min(Math.max((warp(value) - low) / (high - low), 0), 1);
}

/** A few round numbers that span the two given. */
export function roundTicks(least: number, most: number): number[] {
  const rough = Math.max(most - least, 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.max(Math.ceil(most / step) - first + 1, 2) },
    (_, at) => (first + at) * step,
  );
}

interface Props {
  description: string;
  width: number;
  height: number;
  x: Axis;
  y: Axis;
  children(x: Scale, y: Scale): ComponentChildren;
}

export function Plot({ description, width, height, x, y, children }: Props): JSX.Element {
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const across = scaleOf(x, MARGIN.left, right);
  const up = scaleOf(y, bottom, MARGIN.top);
  return (
    <svg class="plot" role="img" aria-label={description} viewBox={`0 0 ${width} ${height}`}>
      {x.ticks.map((tick) => (
        <g key={tick} class="tick" transform={`translate(${across(tick)} 0)`}>
          <path d={`M0 ${MARGIN.top}V${bottom}`} />
          <text y={bottom + 17} text-anchor="middle">
            {x.format(tick)}
          </text>
        </g>
      ))}
      {y.ticks.map((tick) => (
        <g key={tick} class="tick" transform={`translate(0 ${up(tick)})`}>
          <path d={`M${MARGIN.left} 0H${right}`} />
          <text x={MARGIN.left - 7} y={4} text-anchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      <text x={right} y={height - 4} text-anchor="end">
        {x.title}
      </text>
      <text x={4} y={12}>
        {y.title}
      </text>
      {children(across, up)}
    </svg>
  );
}
