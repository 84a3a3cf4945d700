import type { ComponentChildren, JSX } from "preact";
import { announce } from "./announce";

const GAP = 8;

/** Shows a line of help beside `control`, until Escape, a click, or the focus moves on. */
export function explain(control: HTMLElement, words: string): void {
  const note = Object.assign(document.createElement("p"), {
    className: "meaning",
    popover: "auto",
    textContent: words,
  });
  control.closest("dialog, main, #app")?.append(note);
  note.addEventListener("toggle", ({ newState }) => newState === "closed" && note.remove());
  control.addEventListener("blur", ({ relatedTarget }) => relatedTarget && note.remove(), { once: true });
  note.showPopover();
  const { left, top, bottom } = control.getBoundingClientRect();
  const { width, height } = note.getBoundingClientRect();
  const fitsBelow = bottom + height + GAP < innerHeight;
  note.style.left = `clamp(${GAP}px, ${left}px, 100% - ${width + GAP}px)`;
  note.style.top = `${scrollY + (fitsBelow ? bottom + GAP : Math.max(0, top - height - GAP))}px`;
  announce(words);
}

/** A term of art, with its one-line meaning a hover, tap or key press away. */
export function Term({ means, children }: { means: string; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="term" title={means} onClick={(event) => explain(event.currentTarget, means)}>
      {children}
    </button>
  );
}
