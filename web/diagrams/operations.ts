/** Each operation's name in the menu, and the sign that joins two sub-functions in it. */
export const OPERATIONS = {
  conjunction: { words: "f and g", sign: "∧" },
  disjunction: { words: "f or g", sign: "∨" },
  exclusiveOr: { words: "f xor g", sign: "⊕" },
  implication: { words: "f implies g", sign: "→" },
  equivalence: { words: "f iff g", sign: "↔" },
  restrict: { words: "Restrict", sign: "" },
  exists: { words: "There exists (∃)", sign: "∨" },
  forAll: { words: "For all (∀)", sign: "∧" },
};

export type OperationName = keyof typeof OPERATIONS;

export const isUnary = (name: OperationName): name is "restrict" | "exists" | "forAll" =>
  name === "restrict" || name === "exists" || name === "forAll";
