import type { JSX } from "preact";
import { Select } from "../shared/ui/controls";
import { isUnary, OPERATIONS, type OperationName } from "./operations";
import type { Operation } from "./work";

const NAMES = Object.fromEntries(
  Object.entries(OPERATIONS).map(([name, { words }]) => [name, words]),
) as Record<OperationName, string>;

interface Props {
  operation: Operation;
  /** Of the function that `operation.of` names. */
  variables: string[];
  onChange: (operation: Operation) => void;
}

export function OperationChooser({ operation, variables, onChange }: Props): JSX.Element {
  const change = (part: Partial<Operation>): void => onChange({ ...operation, ...part });
  return (
    <div class="actions">
      <Select
        label="Operation"
        options={NAMES}
        value={operation.name}
        onChange={(name) => change({ name })}
      />
      {isUnary(operation.name) && (
        <>
          <Select
            label="Of"
            options={{ f: "f", g: "g" }}
            value={operation.of}
            onChange={(of) => change({ of })}
          />
          <Select
            label="Variable"
            options={{ ...variables } as Record<number, string>}
            value={`${Math.max(0, variables.indexOf(operation.variable))}`}
            onChange={(level: string) => change({ variable: variables[Number(level)] })}
          />
        </>
      )}
      {operation.name === "restrict" && (
        <Select
          label="Value"
          options={{ no: "0", yes: "1" }}
          value={operation.value ? "yes" : "no"}
          onChange={(value) => change({ value: value === "yes" })}
        />
      )}
    </div>
  );
}
