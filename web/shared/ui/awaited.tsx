import type { JSX } from "preact";
import { Failure } from "../engine/activity";
import type { Task } from "../engine/task";

/** Stands in for what `task` has not given yet, or says why it never will. */
export function Awaited({ task }: { task: Task<unknown> }): JSX.Element {
  return task.error ? (
    <Failure task={task} />
  ) : (
    <p class="absent awaited" aria-busy>
      Working…
    </p>
  );
}
