import "./quiz.css";
import type { JSX } from "preact";
import { type FigureProps, type Puzzle, shownPicks } from "./puzzle";

/** A puzzle's pictures, side by side. */
export function PuzzleFigure({
  puzzle: { Figure, input },
  picks,
  ...rest
}: { puzzle: Puzzle } & FigureProps): JSX.Element | undefined {
  return (
    Figure && (
      <div class="puzzle-figure">
        <Figure picks={shownPicks(input, picks)} {...rest} />
      </div>
    )
  );
}
