import "./quiz.css";
import type { JSX } from "preact";
import { OrderChips } from "../shared/function/order-chips";
import { Group } from "../shared/ui/group";
import { Paged } from "../shared/ui/paged";
import { Switches } from "../shared/ui/switches";
import { type FigureProps, type Input, shownPicks, toggled } from "./puzzle";

export function AnswerInput({ input, picks: given, onPicks }: { input: Input } & FigureProps): JSX.Element {
  const picks = shownPicks(input, given);
  switch (input.type) {
    case "assignment":
      return (
        <Switches
          label="Your answer"
          variables={input.variables}
          word={picks[0] as string}
          onChange={(word) => onPicks([word])}
        />
      );
    case "order":
      return <OrderChips order={picks} onChange={onPicks} />;
    case "formula":
      return (
        <input
          class="typed"
          aria-label="Your formula"
          autocapitalize="off"
          spellcheck={false}
          value={picks[0] ?? ""}
          onInput={(event) => onPicks([event.currentTarget.value])}
        />
      );
    case "choices":
      return (
        <Paged items={input.choices} of="choices">
          {(page) => (
            <Group class="picks" label="Your answer">
              {" "}
              {page.map(({ value, label }) => (
                <button
                  key={value}
                  type="button"
                  value={value}
                  aria-pressed={picks.includes(value)}
                  onClick={() => onPicks(toggled(picks, value, input.count))}
                >
                  {label}
                </button>
              ))}
            </Group>
          )}
        </Paged>
      );
  }
}
