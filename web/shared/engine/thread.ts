// One worker with core in it.
import packedCore from "virtual:packed-core";
import { type Remote, wrap } from "comlink";
import { inflated } from "../inflate";
import type { Progress, WorkerApi } from "./worker";
import CoreWorker from "./worker?worker&inline";

export interface Thread {
  api: Remote<WorkerApi>;
  ready: Promise<void>;
  end(): void;
}

interface Listeners {
  onProgress(progress: Progress): void;
  /** A result on the way. */
  onShown(shown: unknown): void;
  /** It has ended, and not by `end`. */
  onDeath(): void;
}

// Compiled once, so that a worker which replaces another starts quickly and with optimised code.
const compiled = WebAssembly.compileStreaming(
  new Response(inflated(packedCore), { headers: { "content-type": "application/wasm" } }),
);

export function startThread({ onProgress, onShown, onDeath }: Listeners): Thread {
  const worker = new CoreWorker();
  const api = wrap<WorkerApi>(worker);
  let ended = false;
  const die = (): unknown => ended || onDeath();
  worker.addEventListener("error", die);
  worker.addEventListener("message", ({ data: { progress, shown } }) => {
    if (progress) onProgress(progress);
    if (shown) onShown(shown);
  });
  // A worker that the browser ends fires no event. But it lets go of its lock, for which we queue.
  void api.holdLock().then((name) => name && navigator.locks.request(name, die));
  return {
    api,
    ready: compiled.then((module) => api.load(module)),
    end() {
      ended = true;
      worker.terminate();
    },
  };
}
