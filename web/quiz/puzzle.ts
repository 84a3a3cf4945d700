// A question for a student, in the one form that lectures, lessons, homework and worksheets share.
import type { ComponentChildren, ComponentType } from "preact";
import type { Engine } from "../shared/engine/engine";

/** Every kind of answer is a list of strings, so that it can be saved and marked later. */
export type Picks = string[];

export interface Choice {
  value: string;
  label: ComponentChildren;
}

export type Input =
  /** The picks are the chosen values. Without `count`, any number of them. */
  | { type: "choices"; choices: Choice[]; count?: number }
  /** One pick: a word of bits. */
  | { type: "assignment"; variables: string[] }
  /** The picks are all the names, in the chosen order. */
  | { type: "order"; names: string[] }
  /** One pick: the text. */
  | { type: "formula" };

export interface Verdict {
  correct: boolean;
  /** For a wrong answer, a concrete witness. */
  why: ComponentChildren;
  /** An assignment that `why` speaks of. */
  path?: string;
}

export interface FigureProps {
  picks: Picks;
  onPicks: (picks: Picks) => void;
  verdict?: Verdict;
}

export interface Puzzle {
  prompt: ComponentChildren;
  input: Input;
  /** All that is needed to answer. */
  Figure?: ComponentType<FigureProps>;
  /** One right answer; there may be others. */
  solution: Picks;
  /** `picks` are well formed. Use `judge`. */
  check(core: Engine, picks: Picks): Verdict | Promise<Verdict>;
}

/** What the input shows before it is touched. */
export function shownPicks(input: Input, picks: Picks): Picks {
  if (picks.length > 0) return picks;
  if (input.type === "assignment") return ["0".repeat(input.variables.length)];
  return input.type === "order" ? input.names : picks;
}

/** Adds or removes a choice. When `count` are chosen already, the oldest gives way. */
export function toggled(picks: Picks, value: string, count = Infinity): Picks {
  if (count > 1 && picks.includes(value)) return picks.filter((other) => other !== value);
  return [...picks, value].slice(-count);
}

/** Why `picks`, which may come from a file, are no answer at all. */
function flawIn(input: Input, picks: Picks): string | false {
  const distinctAmong = (values: string[]): boolean =>
    new Set(picks).size === picks.length && picks.every((pick) => values.includes(pick));
  switch (input.type) {
    case "choices":
      return (
        !(
          distinctAmong(input.choices.map(({ value }) => value)) &&
          picks.length === (input.count ?? picks.length)
        ) && `Choose ${input.count ?? "some"} of these.`
      );
    case "assignment":
      return !new RegExp(`^[01]{${input.variables.length}}$`).test(picks.join(" ")) && "Set every variable.";
    case "order":
      return (
        !(distinctAmong(input.names) && picks.length === input.names.length) && "Put all of them in order."
      );
    case "formula":
      return !picks[0]?.trim() && "Type a formula.";
  }
}

export async function judge(core: Engine, puzzle: Puzzle, given: Picks): Promise<Verdict> {
  const picks = shownPicks(puzzle.input, given);
  const flaw = flawIn(puzzle.input, picks);
  return flaw ? { correct: false, why: flaw } : puzzle.check(core, picks);
}
