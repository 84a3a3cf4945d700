// The WebAssembly module, as functions that take plain values and throw ObddError.
import createModule, { type MainModule } from "#core";
import { type Fault, ObddError, type Place } from "./error.js";

export type Core = MainModule;

/** A Diagram whose nodes are one typed array of (level, low, high): the form that core takes and gives. */
export type PackedDiagram = ReturnType<Core["readFunction"]>;

function throwIfFailed(result: unknown): unknown {
  if (!(result instanceof Error)) return result;
  const { fault, place } = result as { fault?: Fault; place?: Place };
  throw fault ? new ObddError(result.message, fault, place) : result;
}

async function instantiate(): Promise<Core> {
  const module = await createModule();
  const entries = Object.entries(module).map(([name, member]) =>
    // Classes have capitals, and need no wrapping.
    typeof member === "function" && /^[a-z]/.test(name)
      ? [name, (...args: unknown[]) => throwIfFailed(member(...args))]
      : [name, member],
  );
  return Object.fromEntries(entries);
}

let loading: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  loading ??= instantiate();
  return loading;
}
