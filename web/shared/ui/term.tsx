import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

const WIDTH = 280;

function placeUnder(popover: HTMLElement): void {
  const term = (popover.previousElementSibling as HTMLElement).getBoundingClientRect();
  const below = term.bottom < innerHeight - 140;
  Object.assign(popover.style, {
    width: `${WIDTH}px`,
    left: `${Math.max(8, Math.min(term.left, innerWidth - WIDTH - 8))}px`,
    top: below ? `${term.bottom + 6}px` : "auto",
    bottom: below ? "auto" : `${innerHeight - term.top + 6}px`,
  });
}

/** A term of art, with its one-line meaning a hover, tap or key press away. */
export function Term({ means, children }: { means: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <>
      <button type="button" class="term" title={means} popovertarget={id}>
        {children}
      </button>
      <span
        id={id}
        popover="auto"
        class="meaning"
        onBeforeToggle={(event) => placeUnder(event.currentTarget)}
      >
        {means}
      </span>
    </>
  );
}
