// A person's answers as a value: each change gives a new one, which remembers the old for undo.
import type { Answers, Fact } from "../work";

const before = new WeakMap<Answers, Answers>();

function changed(answers: Answers, change: Partial<Answers>): Answers {
  const next = { ...answers, accepted: undefined, ...change };
  before.set(next, answers);
  return next;
}

export const isEmpty = ({ facts, accepted }: Answers): boolean => facts.length === 0 && !accepted;

/** The same answers, written in the order `variables`. Undefined if they are about other variables. */
export function inOrder(answers: Answers, variables: string[]): Answers | undefined {
  const places = variables.map((name) => answers.variables.indexOf(name));
  if (answers.variables.length !== variables.length || places.includes(-1)) return undefined;
  if (places.every((place, level) => place === level)) return answers;
  const reordered = ({ assignment, label }: Fact): Fact => ({
    assignment: places.map((place) => assignment[place]).join(""),
    label,
  });
  return { ...answers, variables, facts: answers.facts.map(reordered) };
}

export const withFacts = (answers: Answers, facts: Fact[]): Answers =>
  changed(answers, { facts: [...answers.facts, ...facts] });

export const withAccepted = (answers: Answers, accepted: Answers["accepted"]): Answers =>
  changed(answers, { accepted });

/** Reverses one answer where it stands. All others stay, so none is asked again. */
export function withFlipped(answers: Answers, assignment: string): Answers {
  const facts = answers.facts.map((fact) =>
    fact.assignment === assignment ? { assignment, label: !fact.label } : fact,
  );
  return changed(answers, { facts });
}

/** Answers that came from a link or a reload have no memory, and are taken back from the last. */
export function undone(answers: Answers): Answers {
  const { variables, facts, accepted } = answers;
  return before.get(answers) ?? { variables, facts: accepted ? facts : facts.slice(0, -1) };
}
