// The gallery. Each example is a small member of a family, and `large` is its member with 20 variables.
import type { FunctionSpec } from "./spec";

export interface Example {
  title: string;
  story: string;
  spec: FunctionSpec;
  large: FunctionSpec;
}

/** `term(1)`, …, `term(count)`, joined by an operator. */
const chain = (count: number, operator: string, term: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => term(i + 1)).join(` ${operator} `);

/** Wraps `inner` in `wrap(count)`, …, `wrap(1)`, from the inside out. */
const nested = (count: number, inner: string, wrap: (i: number, rest: string) => string): string =>
  count === 0 ? inner : nested(count - 1, wrap(count, inner), wrap);

const pairs = (k: number): string => chain(k, "or", (i) => `(x${i} and y${i})`);
const separated = (k: number): FunctionSpec => ({
  text: pairs(k),
  order: ["x", "y"].flatMap((letter) => chain(k, "", (i) => letter + i).split(/ +/)),
});

const greater = (bits: number): string =>
  nested(
    bits - 1,
    `a${bits} and not b${bits}`,
    (i, rest) => `(a${i} and not b${i}) or ((a${i} <-> b${i}) and (${rest}))`,
  );

const carry = (bits: number): string =>
  nested(
    bits - 1,
    `a${bits} and b${bits}`,
    (i, rest) => `(a${i} and b${i}) or ((a${i} or b${i}) and (${rest}))`,
  );

const selected = (bit: number, address: number): string =>
  bit === 0
    ? `d${address}`
    : `(not s${bit} and ${selected(bit - 1, 2 * address)} or s${bit} and ${selected(bit - 1, 2 * address + 1)})`;

const atLeastTwo = (count: number): string =>
  chain(count - 1, "or", (i) => `(v${i} and (${chain(count - i, "or", (j) => `v${i + j}`)}))`);

const example = (
  title: string,
  story: string,
  small: string | FunctionSpec,
  large: string | FunctionSpec,
): Example => {
  const specOf = (given: string | FunctionSpec): FunctionSpec =>
    typeof given === "string" ? { text: given } : given;
  return { title, story, spec: specOf(small), large: specOf(large) };
};

export const openingExample = example(
  "A walk in the park",
  "At the weekend, by daylight, and in rain only with an umbrella.",
  "weekend and (not rain or umbrella) and daylight",
  `weekend and ${chain(9, "and", (i) => `(not rain${i} or umbrella${i})`)} and daylight`,
);

export const examples: Example[] = [
  openingExample,
  example(
    "Burglar alarm",
    "It rings if it is armed and a sensor fires.",
    "armed and (door or window)",
    `armed and (${chain(19, "or", (i) => `sensor${i}`)})`,
  ),
  example(
    "A proper lunch",
    "One choice from each course.",
    "(soup or bread) and (fish or pasta)",
    chain(10, "and", (i) => `(hot${i} or cold${i})`),
  ),
  example(
    "Two votes win",
    "With three voters, that is the majority.",
    "(alice and bob) or (alice and carol) or (bob and carol)",
    atLeastTwo(20),
  ),
  example(
    "Stair light",
    "Every switch flips the light: parity.",
    "cellar xor hall xor landing xor attic",
    chain(20, "xor", (i) => `switch${i}`),
  ),
  example(
    "A loan",
    "Each test either settles it or leads to the next.",
    "savings or (job and (guarantor or history))",
    nested(19, "t20", (i, rest) => `t${i} ${i % 2 ? "or" : "and"} (${rest})`),
  ),
  example(
    "Never two days running",
    "A training plan with rest between runs.",
    "not (mon and tue) and not (tue and wed) and not (wed and thu)",
    chain(19, "and", (i) => `not (day${i} and day${i + 1})`),
  ),
  example(
    "Combination lock",
    "One assignment opens it: a needle in a haystack.",
    "k1 and not k2 and k3 and k4",
    chain(20, "and", (i) => `${i % 3 === 2 ? "not " : ""}k${i}`),
  ),
  example("Pairs, side by side", "A good order: two nodes for each pair.", pairs(3), pairs(10)),
  example("Pairs, kept apart", "The same function in a bad order.", separated(3), separated(10)),
  example(
    "Equal numbers",
    "Two 2-bit numbers agree in every bit.",
    chain(2, "and", (i) => `(a${i} <-> b${i})`),
    chain(10, "and", (i) => `(a${i} <-> b${i})`),
  ),
  example("Greater than", "Is a above b? The highest bit comes first.", greater(2), greater(10)),
  example("An adder's carry", "Does a + b overflow three bits?", carry(3), carry(10)),
  example(
    "Multiplexer",
    "The address bits choose one data bit.",
    { text: selected(2, 0).slice(1, -1), order: ["s2", "s1"] },
    { text: selected(4, 0).slice(1, -1), order: ["s4", "s3", "s2", "s1"] },
  ),
];
