// Seeded damage to a text, or to a JSON value.

/** The seed and the number of runs. A long campaign multiplies the runs. */
export const campaign = (usualRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  runs: usualRuns * Number(process.env.FUZZ_TIMES ?? 1),
});

const NUMBERS = [
  0,
  1,
  2,
  3,
  7,
  40,
  256,
  2049,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 32,
  1e21,
  -1,
  0.5,
  1e-9,
  1e-320,
  1e308,
];
const TEXTS = [
  ...["", " ", "\t", "\n", "\r", "\0", "\ufeff", "\u2028", "\ud800", "e\u0301", "😀", '"', "'", "\\", "%FF"],
  ...["__proto__", "constructor", "toString", "<b>", "&#0;", "NaN", "1,234", "0101", "a and b"],
];
const MISFITS = [null, true, 0, "", [], {}, [[]], [null]];

/** The place of every value inside `holder`, as its parent and its key. */
const slotsIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value !== null && typeof value === "object" ? slotsIn(value) : []),
  ]);

export class Mutator {
  #state;

  /** Pieces of `donors` are spliced into texts. */
  constructor(seed, donors) {
    this.#state = seed;
    this.donors = donors;
    this.words = [...new Set(donors.join(" ").match(/\w+|\S/gu))];
  }

  below(bound) {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state % bound;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  text(original) {
    let text = original;
    for (let edits = 1 + this.below(3); edits > 0; edits--) {
      const pieces = text.match(this.pick([/./gsu, /\w+|./gsu, /.*\n?/g])) ?? [];
      const at = this.below(pieces.length + 1);
      const near = pieces.slice(at, at + 1 + this.below(4)).join("");
      const donor = this.pick(this.donors);
      this.pick([
        () => pieces.splice(at, 1 + this.below(3)),
        () => pieces.splice(at),
        () => pieces.splice(at, this.below(2), this.pick(this.words)),
        () => pieces.splice(at, this.below(2), this.pick(TEXTS)),
        () => pieces.splice(at, 1, this.pick(NUMBERS)),
        () => pieces.splice(at, 0, near.repeat(this.pick([1, 1, 3, 120]))),
        () => pieces.splice(this.below(pieces.length + 1), 0, ...pieces.splice(at, 1)),
        () => pieces.splice(at, 0, donor.slice(this.below(donor.length)).slice(0, 40)),
      ])();
      text = pieces.join("");
    }
    return text;
  }

  /** Most changes keep a value's type, so that they get past a schema. */
  json(original) {
    const copy = structuredClone(original);
    for (let edits = 1 + this.below(2); edits > 0; edits--) {
      const [holder, key] = this.pick(slotsIn(copy)) ?? [copy, "0"];
      holder[key] = this.below(12) === 0 ? structuredClone(this.pick(MISFITS)) : this.#alike(holder[key]);
    }
    return copy;
  }

  #alike(value) {
    if (typeof value === "boolean") return !value;
    if (typeof value === "number") return this.pick(NUMBERS);
    if (typeof value === "string") return this.pick([this.text(value), this.pick(TEXTS)]);
    if (!Array.isArray(value)) return undefined;
    const longer = [...value, value.at(-1) ?? this.pick([...TEXTS, ...NUMBERS])];
    return structuredClone(this.pick([[], value.slice(1), value.toReversed(), longer]));
  }
}
