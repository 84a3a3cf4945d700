// A function as the user gave it, in the form that a screen saves.
import * as v from "valibot";
import type { PackedDiagram } from "../../../wasm/library/core";
import type { Reading, Understood } from "../../../wasm/library/source";
import type { Engine } from "../engine/engine";
import { type Task, useTask } from "../engine/task";

export const FunctionSpec = v.object({
  text: v.string(),
  /** The order that the user chose, if any. As far as it still applies, it outlasts edits of the text. */
  order: v.optional(v.array(v.string())),
  /** Keeps all of `order`, even names that the text lacks: a click in the truth table may drop one. */
  keepsUnused: v.optional(v.boolean()),
  /** Which of several outputs. */
  output: v.optional(v.string()),
});
export type FunctionSpec = v.InferOutput<typeof FunctionSpec>;

/** The diagram, and how its text was understood. */
export type FunctionTask = Task<PackedDiagram> & { understood?: Reading };

const understand = (core: Engine, { keepsUnused, ...source }: FunctionSpec): Promise<Understood> =>
  core.understandText(source, keepsUnused ? "keep" : "drop");

export async function readSpec(core: Engine, spec: FunctionSpec): Promise<PackedDiagram> {
  return (await understand(core, spec)).diagram;
}

export function useFunction(spec: FunctionSpec | undefined): FunctionTask {
  const task = useTask(spec && ((core) => understand(core, spec)), [spec]);
  return { ...task, value: task.value?.diagram, understood: task.value?.reading };
}
