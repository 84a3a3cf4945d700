// What every stage is made of: a picture, and under it the words.
import type { ComponentChildren, JSX } from "preact";
import { Failure } from "../../shared/engine/activity";
import type { Task } from "../../shared/engine/task";
import { Awaited } from "../../shared/ui/awaited";
import { store } from "../work";

interface Props {
  task?: Task<unknown>;
  /** The path of the user's instance, which the stage can do without. */
  journey?: Task<unknown>;
  words?: ComponentChildren;
  children?: ComponentChildren;
}

export function Frame({ task, journey, words, children }: Props): JSX.Element {
  return (
    <>
      <div class="picture" aria-busy={task && !task.fresh && !task.error}>
        {task && (task.error || !children) ? <Awaited task={task} /> : children}
      </div>
      <div class="words" aria-busy={journey && !journey.fresh && !journey.error}>
        {!task?.error && words}
        {journey && <Failure task={journey} />}
      </div>
    </>
  );
}

export function layerUpTo(last: number, telling: number): number {
  return Math.max(Math.min(store.work.value.layer ?? telling, last), 0);
}

export function LayerSlider({ layer, last }: { layer: number; last: number }): JSX.Element {
  return (
    <label class="field layer">
      <span>Features read</span>
      <input
        class="grow"
        type="range"
        max={last}
        value={layer}
        onInput={(event) => store.update({ layer: event.currentTarget.valueAsNumber })}
      />
      <b aria-hidden>{layer}</b>
    </label>
  );
}
