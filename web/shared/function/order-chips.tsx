// The variable order as a row of chips, to drag or to move with the arrow keys.
import "./function.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const STEP: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const moved = (order: string[], name: string, to: number): string[] =>
  order.filter((other) => other !== name).toSpliced(Math.max(0, to), 0, name);

export function OrderChips({
  order,
  onChange,
}: {
  order: string[];
  onChange: (order: string[]) => void;
}): JSX.Element {
  const list = useRef<HTMLFieldSetElement>(null);
  const held = useRef<string | undefined>(undefined);
  const [dragging, setDragging] = useState(false);

  // The caller's order follows only once core has rebuilt the diagram, and a chip must move at once.
  const [shown, setShown] = useState(order);
  useLayoutEffect(() => setShown(order), [JSON.stringify(order)]);

  // Moving an element in the document takes the focus from it.
  useLayoutEffect(() => {
    if (held.current === undefined || document.activeElement !== document.body) return;
    list.current?.querySelectorAll("button")[shown.indexOf(held.current)]?.focus();
  }, [shown]);

  const move = (name: string, to: number): void => {
    if (to === shown.indexOf(name)) return;
    held.current = name;
    setShown(moved(shown, name, to));
    onChange(moved(shown, name, to));
  };

  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!dragging || held.current === undefined) return;
    const chips = [...(list.current?.querySelectorAll("button") ?? [])];
    const from = shown.indexOf(held.current);
    const to = chips.indexOf(document.elementFromPoint(clientX, clientY) as HTMLButtonElement);
    const [own, other] = [chips[from]?.getBoundingClientRect(), chips[to]?.getBoundingClientRect()];
    if (!own || !other) return;
    // Only once the pointer will still be on the held chip, or a narrow and a wide one would swap for ever.
    if (to > from ? clientX >= other.right - own.width : clientX <= other.left + own.width)
      move(held.current, to);
  };

  const grab = (event: PointerEvent, name: string): void => {
    held.current = name;
    setDragging(true);
    list.current?.setPointerCapture(event.pointerId);
  };

  const press = (event: KeyboardEvent, name: string): void => {
    const step = STEP[event.key];
    if (!step) return;
    event.preventDefault();
    move(name, shown.indexOf(name) + step);
  };

  return (
    <div class="stacked">
      <span class="muted">Order, top first. Drag a variable, or move it with the arrow keys.</span>
      <fieldset
        ref={list}
        class="order"
        aria-label="Variable order"
        onPointerMove={drag}
        onLostPointerCapture={() => setDragging(false)}
      >
        {shown.map((name) => (
          <button
            key={name}
            type="button"
            class={dragging && name === held.current ? "held" : undefined}
            onPointerDown={(event) => grab(event, name)}
            onKeyDown={(event) => press(event, name)}
          >
            {name}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
