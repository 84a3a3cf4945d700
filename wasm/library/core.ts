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

let loading: Promise<Core> | undefined;

function call(member: (...args: unknown[]) => unknown, args: unknown[]): unknown {
  let result: unknown;
  try {
    result = member(...args);
  } catch (crash) {
    // Core returns its own failures. After anything else its memory cannot be trusted, so it is loaded anew.
    loading = undefined;
    throw crash;
  }
  return throwIfFailed(result);
}

async function instantiate(options?: object): Promise<Core> {
  const module = await createModule(options);
  const entries = Object.entries(module).map(([name, member]) =>
    // Classes have capitals, and need no wrapping.
    typeof member === "function" && /^[a-z]/.test(name)
      ? [name, (...args: unknown[]) => call(member, args)]
      : [name, member],
  );
  return Object.fromEntries(entries);
}

/** `options` are Emscripten's. Without them the module is read from core.wasm. */
export function loadCore(options?: object): Promise<Core> {
  loading ??= instantiate(options);
  return loading;
}
