// One worker with core in it.
import { type Remote, wrap } from "comlink";
import type { Progress, WorkerApi } from "./worker";
import CoreWorker from "./worker?worker&inline";

export interface Thread {
  api: Remote<WorkerApi>;
  ready: Promise<void>;
  end(): void;
}

interface Listeners {
  onProgress(progress: Progress): void;
  /** It has ended, and not by `end`. */
  onDeath(): void;
}

export function startThread({ onProgress, onDeath }: Listeners): Thread {
  const worker = new CoreWorker();
  const api = wrap<WorkerApi>(worker);
  let ended = false;
  const die = (): unknown => ended || onDeath();
  worker.addEventListener("error", die);
  worker.addEventListener("message", ({ data }) => data.progress && onProgress(data.progress));
  // A worker that the browser ends fires no event. But it lets go of its lock, for which we queue.
  void api.holdLock().then((name) => name && navigator.locks.request(name, die));
  return {
    api,
    ready: api.load(),
    end() {
      ended = true;
      worker.terminate();
    },
  };
}
