// Core, off the main thread. Between calls it keeps only what saves time, so it can be replaced at any moment.
import { expose, transfer } from "comlink";
import { type Core, loadCore } from "../../../wasm/library/core";
import { type Fault, ObddError, type Place } from "../../../wasm/library/error";
import { type Freight, freightIn, unloaded } from "./freight";
import { type Callable, callByName } from "./jobs";

export type Progress = Parameters<Parameters<Core["listenToProgress"]>[0]>[0];

// A thrown error would lose its fields on the way.
type Outcome = { value: unknown } | { reason: string; fault: Fault; place?: Place };

const PROGRESS_EVERY_MS = 100;

async function outcomeOf(core: Core, name: keyof Callable, args: unknown[]): Promise<Outcome> {
  try {
    return { value: await callByName(core, name, args) };
  } catch (error) {
    if (error instanceof ObddError) return { reason: error.reason, fault: error.fault, place: error.place };
    throw error;
  }
}

const api = {
  /** Takes a lock for life, and gives its name. Pages on plain HTTP, or with storage blocked, have no locks. */
  holdLock: (): Promise<string | undefined> =>
    new Promise<string>((resolve, reject) => {
      const name = crypto.randomUUID();
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
    }).catch(() => undefined),

  async load(module: WebAssembly.Module): Promise<void> {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      take: (made: WebAssembly.Instance) => void,
    ): void => take(new WebAssembly.Instance(module, imports));
    let due = 0;
    (await loadCore({ instantiateWasm })).listenToProgress((progress) => {
      if (performance.now() < due) return;
      due = performance.now() + PROGRESS_EVERY_MS;
      postMessage({ progress });
    });
  },

  /** A job that `shows` results on the way takes a function for that as its last argument. */
  async call(
    name: keyof Callable,
    sent: unknown[],
    shows: boolean,
  ): Promise<Outcome & { bytes: number; freight: Freight }> {
    const core = await loadCore();
    const args = await Promise.all(sent.map((arg) => unloaded(arg)));
    if (shows) args.push((shown: unknown) => postMessage({ shown }));
    const outcome = await outcomeOf(core, name, args);
    const freight = "value" in outcome ? freightIn(outcome.value) : [];
    return transfer(
      { ...outcome, bytes: core.memoryBytes(), freight },
      freight.map(([nodes]) => nodes.buffer),
    );
  },
};

export type WorkerApi = typeof api;
expose(api);
