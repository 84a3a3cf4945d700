// The choices of learner and teacher, for every screen that offers them.
import type { JSX } from "preact";
import * as v from "valibot";
import { Select } from "./ui/controls";

export const LEARNERS = { table: "table (Thm 14)", dfa: "dfa (Thm 6)", frugal: "frugal" };
const COUNTEREXAMPLES = { first: "first", last: "last", random: "random", unhelpful: "unhelpful" };

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
export const Learner = v.picklist(["table", "dfa", "frugal"]);
export const Counterexamples = v.picklist(["first", "last", "random", "unhelpful"]);

interface NumberProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  /** By default it takes a Count. */
  range?: { min: number; max: number; step: "any" };
}

export function NumberField({ label, value, onChange, range }: NumberProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        style={{ width: "5.5rem" }}
        {...(range ?? { min: 0, max: 2 ** 32 - 1 })}
        value={value}
        onChange={({ currentTarget: input }) => input.reportValidity() && onChange(input.valueAsNumber)}
      />
    </label>
  );
}

interface Teacher {
  counterexamples: v.InferOutput<typeof Counterexamples>;
  seed: number;
}

export function TeacherFields(
  props: Teacher & { onChange: (change: Partial<Teacher>) => void },
): JSX.Element {
  const { counterexamples, seed, onChange } = props;
  return (
    <>
      <Select
        label="Counterexample"
        options={COUNTEREXAMPLES}
        value={counterexamples}
        onChange={(choice) => onChange({ counterexamples: choice })}
      />
      {(counterexamples === "random" || counterexamples === "unhelpful") && (
        <NumberField label="Seed" value={seed} onChange={(next) => onChange({ seed: next })} />
      )}
    </>
  );
}
