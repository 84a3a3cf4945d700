// The Optimal Linear Arrangement puzzle.
import type { JSX } from "preact";
import type { FigureProps, Puzzle } from "../../quiz/puzzle";
import type { Engine } from "../../shared/engine/engine";

const NAMES = [..."ABCDEF"];
const EDGES = ["AD", "AF", "BE", "BF", "CE", "DF", "EF"].map((edge) => [...edge] as [string, string]);
const LINKS = EDGES.map(([from, to]) => ({ from: NAMES.indexOf(from), to: NAMES.indexOf(to) }));
const GAP = 90;

function Row({ picks }: FigureProps): JSX.Element {
  const xOf = (name: string): number => GAP * picks.indexOf(name);
  return (
    <svg
      class="arrangement"
      role="img"
      aria-label={`The vertices ${picks.join(" ")} in a row, with the edges ${EDGES.map(([from, to]) => `${from} to ${to} of length ${Math.abs(xOf(from) - xOf(to)) / GAP}`).join(", ")}`}
      viewBox={`-50 -230 ${GAP * 5 + 100} 290`}
    >
      {EDGES.map(([from, to]) => {
        const length = Math.abs(xOf(from) - xOf(to));
        const middle = (xOf(from) + xOf(to)) / 2;
        return (
          <g key={from + to}>
            <path d={`M${xOf(from)} 0Q${middle} ${-0.8 * length - 30} ${xOf(to)} 0`} />
            <text x={middle} y={-0.4 * length - 21}>
              {length / GAP}
            </text>
          </g>
        );
      })}
      {NAMES.map((name) => (
        <g key={name} transform={`translate(${xOf(name)} 0)`}>
          <circle r={18} />
          <text y={5}>{name}</text>
        </g>
      ))}
    </svg>
  );
}

export async function arrangementPuzzle(core: Engine): Promise<Puzzle> {
  const best = await core.bestArrangement(LINKS, NAMES.length);
  const least = await core.arrangementCost(LINKS, best);
  return {
    prompt: "Arrange the vertices so that the edges' lengths add up to as little as possible.",
    input: { type: "order", names: NAMES },
    solution: best.map((vertex) => NAMES[vertex] as string),
    Figure: Row,
    async check(engine, picks) {
      const cost = await engine.arrangementCost(
        LINKS,
        picks.map((name) => NAMES.indexOf(name)),
      );
      return {
        correct: cost === least,
        why:
          cost === least
            ? `It costs ${cost}, and none of the 720 arrangements costs less.`
            : `This one costs ${cost}, and the best costs ${least}.`,
      };
    },
  };
}
