// Questions against nodes found, one line for each learner. The questions' axis is logarithmic, since the
// bound lies orders of magnitude beyond them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Core } from "../../../wasm/library/core";

export type Standings = ReturnType<Core["raceOn"]>;
type Course = Standings["bound"];

const MARGIN = { left: 46, right: 16, top: 22, bottom: 38 };
const compact = (value: number): string => value.toLocaleString("en", { notation: "compact" });

function useSize(): [{ current: HTMLDivElement | null }, { width: number; height: number }] {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 600, height: 240 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return [frame, size];
}

/** About four round numbers from 0 to `most`. */
function roundTicks(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 4, 1)));
  const step = power * ([1, 2, 5].find((factor) => most / (power * factor) <= 5) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

export function Chart({
  race: { lanes, bound },
  questions,
}: {
  race: Standings;
  questions: number;
}): JSX.Element {
  const [frame, { width, height }] = useSize();
  const all = [...lanes.flatMap(({ course }) => course), ...bound];
  const decades = Math.log10(Math.max(...all.map((point) => point.questions)));
  const most = Math.max(1, ...all.map(({ nodes }) => nodes));
  const x = (count: number): number =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * Math.log10(Math.max(count, 1))) / decades;
  const y = (nodes: number): number =>
    height - MARGIN.bottom - ((height - MARGIN.bottom - MARGIN.top) * nodes) / most;
  const points = (course: Course): string =>
    course.map((point) => `${x(point.questions)},${y(point.nodes)}`).join(" ");
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power).filter(
    (_, power) => width / decades > 45 || power % 2 === 0,
  );
  const goal = bound.at(-1)?.nodes ?? 0;
  return (
    <div ref={frame} class="race-chart">
      <svg
        width={width}
        height={height}
        role="img"
        aria-label="Nodes found against questions asked. Each learner's totals follow."
      >
        {powers.map((count) => (
          <g key={count}>
            <path class="grid" d={`M${x(count)} ${y(most)}V${y(0)}`} />
            <text x={x(count)} y={y(0) + 16} text-anchor="middle">
              {compact(count)}
            </text>
          </g>
        ))}
        {roundTicks(most).map((nodes) => (
          <text key={nodes} x={MARGIN.left - 6} y={y(nodes) + 4} text-anchor="end">
            {compact(nodes)}
          </text>
        ))}
        <text x={(width + MARGIN.left) / 2} y={height - 5} text-anchor="middle">
          questions asked (logarithmic)
        </text>
        <text transform={`translate(13 ${y(most / 2)}) rotate(-90)`} text-anchor="middle">
          nodes found
        </text>
        <path
          class="grid"
          d={`M${x(1)} ${y(0)}H${width - MARGIN.right}M${x(1)} ${y(goal)}H${width - MARGIN.right}`}
        />
        <text x={x(1) + 4} y={y(goal) - 5}>
          the target
        </text>
        <polyline class="bound" points={points(bound)} />
        <text x={width - MARGIN.right} y={y(goal) - 5} text-anchor="end">
          bound of Theorem 14
        </text>
        {lanes.map(({ learner, course }) => {
          const run = course.filter((point) => point.questions <= questions);
          const head = run.at(-1) ?? { questions: 0, nodes: 0 };
          return (
            <g key={learner} class={`stroke-${learner}`}>
              <polyline points={points(run)} />
              <circle cx={x(head.questions)} cy={y(head.nodes)} r={4} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
