// The two ways in which a component uses core: to compute what it shows, and to act on a click.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { notice } from "../ui/notice";
import { Cancelled, type Engine, engineUntil, type Priority } from "./engine";

export interface Task<T> {
  /** The last result. It stays while a newer one is computed, and after a failure. */
  value?: T;
  /** Whether `value` belongs to the current inputs. */
  fresh: boolean;
  error?: Error;
  retry(): void;
}

/** Runs `job` whenever `inputs` change, and abandons the run before it. Without a job nothing runs. */
export function useTask<T>(
  job: ((core: Engine) => Promise<T>) | undefined,
  inputs: unknown[],
  priority?: Priority,
): Task<T> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, attempt, !job]);
  const [last, setLast] = useState<{ run?: AbortController; value?: T; error?: Error }>({});

  useLayoutEffect(() => {
    job?.(engineUntil(run.signal, priority)).then(
      (value) => run.signal.aborted || setLast({ run, value }),
      (error) => run.signal.aborted || setLast(({ value }) => ({ run, value, error })),
    );
    return () => run.abort();
  }, [run]);

  const error = last.run === run ? last.error : undefined;
  return {
    value: last.value,
    fresh: last.run === run && !error,
    error,
    retry: () => setAttempt(attempt + 1),
  };
}

/** How many actions are running. */
export const acting = signal(0);

/** Marks the page busy until `work` is over. */
export async function whileActing<T>(work: () => Promise<T>): Promise<T> {
  acting.value = acting.peek() + 1;
  try {
    return await work();
  } finally {
    acting.value = acting.peek() - 1;
  }
}

/** Runs `action` once, and puts a failure in the page's notice. */
export async function act(action: (core: Engine) => Promise<void>): Promise<void> {
  try {
    await whileActing(() => action(engineUntil()));
  } catch (error) {
    if (!(error instanceof Cancelled)) notice.value = (error as Error).message;
  }
}
