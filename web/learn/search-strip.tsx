// The binary search inside a counterexample: its bits, the part still under suspicion, and the word tried.
import type { JSX } from "preact";
import { Label } from "../shared/ui/words";
import type { Frame } from "./scene";

const MOST_CELLS = 32;

/** A long word is shown only `around` one of its bits. */
function Cells({
  word,
  around,
  classOf,
}: {
  word: string;
  around: number;
  classOf: (at: number) => string | false;
}): JSX.Element {
  const first = Math.max(0, Math.min(around - MOST_CELLS / 2, word.length - MOST_CELLS));
  return (
    <span class="cells">
      {first > 0 && "…"}
      {[...word.slice(first, first + MOST_CELLS)].map((bit, at) => (
        <code key={at} class={classOf(first + at) || undefined}>
          {bit}
        </code>
      ))}
      {first + MOST_CELLS < word.length && "…"}
    </span>
  );
}

export function SearchStrip({ frame: { event, answer } }: { frame: Frame }): JSX.Element | null {
  if (event.kind === "newColumn") {
    const fault = event.word.length - event.suffix.length - 1;
    return (
      <div class="search">
        <span>counterexample</span>
        <Cells
          word={event.word}
          around={fault}
          classOf={(at) => (at === fault ? "suspect" : at > fault && "swapped")}
        />
        <span>goes astray at bit {fault + 1}; the rest is the new column</span>
      </div>
    );
  }
  if (event.kind !== "probe") return null;
  const { word, label, low, cut, high, state } = event;
  return (
    <div class="search">
      <span>counterexample</span>
      <Cells word={word} around={cut} classOf={(at) => at >= low && at < high && "suspect"} />
      <span>
        <Label label={label} />; it goes astray in bits {low + 1} to {high}
      </span>
      <span>with the swap</span>
      <Cells
        word={state + word.slice(cut)}
        around={state.length}
        classOf={(at) => at < state.length && "swapped"}
      />
      {answer && (
        <span>
          <Label label={answer.label} />
          {answer.label === label
            ? `; the same, so look after bit ${cut}`
            : `; changed, so look up to bit ${cut}`}
        </span>
      )}
    </div>
  );
}
