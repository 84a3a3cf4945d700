// A function as the user gave it, in the form that a screen saves.
import * as v from "valibot";
import type { PackedDiagram } from "../../../wasm/library/core";
import type { Engine } from "../engine/engine";
import { type Task, useTask } from "../engine/task";

export const FunctionSpec = v.object({
  text: v.string(),
  /** The order that the user chose, if any. It outlasts edits of the text: see `orderOf`. */
  order: v.optional(v.array(v.string())),
  /** Keeps all of `order`, even names that the text lacks: a click in the truth table may drop one. */
  keepsUnused: v.optional(v.boolean()),
});
export type FunctionSpec = v.InferOutput<typeof FunctionSpec>;

/** The chosen order as far as it still applies, then the text's new variables. */
async function orderOf(
  core: Engine,
  { text, order, keepsUnused }: FunctionSpec,
): Promise<string[] | undefined> {
  if (!order) return undefined;
  const declared = new Set(await core.declaredVariables(text));
  return [...new Set([...order.filter((name) => keepsUnused || declared.has(name)), ...declared])];
}

export async function readSpec(core: Engine, spec: FunctionSpec): Promise<PackedDiagram> {
  return core.readFunction({ text: spec.text, order: await orderOf(core, spec) });
}

export function useFunction(spec: FunctionSpec | undefined): Task<PackedDiagram> {
  return useTask(spec && ((core) => readSpec(core, spec)), [spec]);
}
