import type { JSX } from "preact";
import { yesOrNo } from "./words";

interface Props {
  label: string;
  variables: string[];
  word: string;
  onChange: (word: string) => void;
}

/** An assignment, with a switch for each variable. */
export function Switches({ label, variables, word, onChange }: Props): JSX.Element {
  const toggle = (level: number): void =>
    onChange([...word].with(level, word[level] === "1" ? "0" : "1").join(""));
  return (
    <fieldset class="switches" aria-label={label}>
      {variables.map((name, level) => (
        <button
          key={name}
          type="button"
          role="switch"
          aria-label={name}
          aria-checked={word[level] === "1"}
          onClick={() => toggle(level)}
        >
          {name}: {yesOrNo(word[level] === "1")}
        </button>
      ))}
    </fieldset>
  );
}
