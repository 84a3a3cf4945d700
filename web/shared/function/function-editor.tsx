// Where a function is typed and its order is chosen. The caller reads it with useFunction, and draws it.
import "./function.css";
import type { JSX } from "preact";
import type { PackedDiagram } from "../../../wasm/library/core";
import { Failure } from "../engine/activity";
import type { Task } from "../engine/task";
import { FormulaInput } from "./formula-input";
import { OrderChips } from "./order-chips";
import type { FunctionSpec } from "./spec";

interface Props {
  label: string;
  spec: FunctionSpec;
  reading: Task<PackedDiagram>;
  onChange: (spec: FunctionSpec) => void;
}

export function FunctionEditor({ label, spec, reading, onChange }: Props): JSX.Element {
  return (
    <div class="function-editor">
      <FormulaInput
        label={label}
        text={spec.text}
        error={reading.error}
        onChange={(text) => onChange({ text, order: spec.order })}
      />
      {reading.error ? (
        <Failure task={reading} />
      ) : (
        <p class="muted">
          Use your own names with <code>and</code>, <code>or</code>, <code>not</code>, <code>xor</code>,{" "}
          <code>-&gt;</code> and <code>&lt;-&gt;</code>, or <code>&amp; | ! ^</code>.
        </p>
      )}
      {reading.value && (
        <OrderChips order={reading.value.variables} onChange={(order) => onChange({ ...spec, order })} />
      )}
    </div>
  );
}
