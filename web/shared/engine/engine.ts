// Sends calls to the worker, one at a time. A busy worker cannot hear a cancel, so cancelling replaces it.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { ObddError } from "../../../wasm/library/error";
import type { Callable } from "./jobs";
import type { Progress, WorkerApi } from "./worker";
import CoreWorker from "./worker?worker&inline";

/** Core's functions and the jobs, each returning a promise. */
export type Engine = {
  [Name in keyof Callable]: Callable[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}

interface Call {
  name: keyof Callable;
  args: unknown[];
  abandoned?: AbortSignal;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Set while a call is taking long enough to be noticed. */
export const activity = signal<{ progress?: Progress }>();

// A shorter call is quicker to wait for than to cancel.
const LONG_MS = 400;

const waiting: Call[] = [];
let running: Call | undefined;
let longTimer: number | undefined;
let thread = startThread();

function startThread(): { worker: Worker; api: Remote<WorkerApi>; ready: Promise<void> } {
  const worker = new CoreWorker();
  const api = wrap<WorkerApi>(worker);
  worker.addEventListener("error", ({ message }) => running && replaceThread(new Error(message)));
  const show = (progress: Progress): void => {
    if (activity.peek()) activity.value = { progress };
  };
  return { worker, api, ready: api.listen(proxy(show)) };
}

function replaceThread(why: unknown): void {
  thread.worker.terminate();
  thread = startThread();
  running?.reject(why);
  finishCall();
}

function finishCall(): void {
  clearTimeout(longTimer);
  running = undefined;
  activity.value = undefined;
  void startNextCall();
}

function watchLongCall(call: Call): void {
  activity.value = {};
  const stop = (): unknown => running === call && cancel();
  if (call.abandoned?.aborted) stop();
  else call.abandoned?.addEventListener("abort", stop);
}

async function startNextCall(): Promise<void> {
  while (waiting[0]?.abandoned?.aborted) waiting.shift()?.reject(new Cancelled());
  const call = running ? undefined : waiting.shift();
  if (!call) return;
  running = call;
  try {
    await thread.ready;
    longTimer = window.setTimeout(watchLongCall, LONG_MS, call);
    const outcome = await thread.api.call(call.name, call.args);
    if (running !== call) return;
    if ("value" in outcome) call.resolve(outcome.value);
    else call.reject(new ObddError(outcome.reason, outcome.fault, outcome.place));
    finishCall();
  } catch (crash) {
    if (running === call) replaceThread(crash);
  }
}

/** Stops the running call, which is rejected with Cancelled. */
export function cancel(): void {
  replaceThread(new Cancelled());
}

/** An engine whose calls are dropped once `abandoned` fires. */
export function engineUntil(abandoned?: AbortSignal): Engine {
  const caller =
    (name: keyof Callable) =>
    (...args: unknown[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        waiting.push({ name, args, abandoned, resolve, reject });
        void startNextCall();
      });
  return new Proxy({} as Engine, { get: (_, name) => caller(name as keyof Callable) });
}
