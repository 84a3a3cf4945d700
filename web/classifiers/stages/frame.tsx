// What every stage is made of: a picture, and under it the words.
import type { ComponentChildren, JSX } from "preact";
import { Failure } from "../../shared/engine/activity";
import type { Task } from "../../shared/engine/task";
import { store } from "../work";

interface Props {
  task?: Task<unknown>;
  words?: ComponentChildren;
  children?: ComponentChildren;
}

export function Frame({ task, words, children }: Props): JSX.Element {
  return (
    <>
      <div class="picture" aria-busy={task && !task.fresh && !task.error}>
        {task?.error ? <Failure task={task} /> : children}
      </div>
      <div class="words">{!task?.error && words}</div>
    </>
  );
}

/** A picture that may be taller than its box. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolling" aria-label={label} tabIndex={0}>
      {children}
    </section>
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
