// The variable order as a row of chips, to drag, or to move with buttons or the arrow keys.
import "./function.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/announce";
import { Button } from "../ui/controls";
import { ARROWS, Group } from "../ui/group";
import { Paged } from "../ui/paged";
import { Term } from "../ui/term";

const PAGE = 64;
const HOW =
  "A diagram reads its variables in this order, from the top. The left and right arrows move the chosen one, and up and down choose another.";

export const moved = (order: string[], name: string, to: number): string[] =>
  order.filter((other) => other !== name).toSpliced(Math.max(0, to), 0, name);

export function OrderChips({
  order,
  onChange,
}: {
  order: string[];
  onChange: (order: string[]) => void;
}): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [held, hold] = useState<string>();
  const [dragging, setDragging] = useState(false);

  // The caller's order follows only once core has rebuilt the diagram, and a chip must move at once.
  const [shown, setShown] = useState(order);
  useLayoutEffect(() => setShown(order), [JSON.stringify(order)]);

  const place = Math.max(0, shown.indexOf(held ?? ""));
  const chosen = shown[place] ?? "";
  const chips = (): HTMLElement[] => [
    ...(list.current?.querySelectorAll<HTMLElement>(".order button") ?? []),
  ];

  // A chip that moves on to another page is made anew there, and so has lost the focus.
  const steered = useRef(false);
  const refocus = (chip: HTMLElement | null): void => {
    if (!chip || !steered.current) return;
    steered.current = false;
    chip.focus();
  };

  const move = (name: string, to: number): void => {
    if (to === shown.indexOf(name) || to < 0 || to >= shown.length) return;
    hold(name);
    setShown(moved(shown, name, to));
    onChange(moved(shown, name, to));
    announce(`${name} is now number ${to + 1} of ${shown.length}.`);
  };

  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!dragging) return;
    const all = chips();
    const from = all.findIndex(({ textContent }) => textContent === chosen);
    const to = all.indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement);
    const [own, other] = [all[from]?.getBoundingClientRect(), all[to]?.getBoundingClientRect()];
    if (!own || !other) return;
    // Only once the pointer will still be on the held chip, or a narrow and a wide one would swap for ever.
    if (to > from ? clientX >= other.right - own.width : clientX <= other.left + own.width)
      move(chosen, place + to - from);
  };

  const grab = (event: PointerEvent, name: string): void => {
    hold(name);
    setDragging(true);
    list.current?.setPointerCapture(event.pointerId);
  };

  const press = (event: KeyboardEvent, name: string): void => {
    const [, right] = ARROWS[event.key] ?? [];
    if (!right) return;
    event.preventDefault();
    const to = shown.indexOf(name) + right;
    steered.current = to in shown && Math.floor(to / PAGE) !== Math.floor((to - right) / PAGE);
    move(name, to);
  };

  return (
    <div
      ref={list}
      class="stacked ordering"
      onPointerMove={drag}
      onLostPointerCapture={() => setDragging(false)}
    >
      <div class="pager">
        <span class="muted">
          Drag to <Term means={HOW}>reorder</Term>
        </span>
        <Button
          icon="back"
          label={`Move ${chosen} earlier`}
          unavailable={place === 0 && `${chosen} is first already. Choose another to move.`}
          onClick={() => move(chosen, place - 1)}
        />
        <span class="chosen" aria-hidden="true">
          {chosen}
        </span>
        <Button
          icon="forward"
          label={`Move ${chosen} later`}
          unavailable={place >= shown.length - 1 && `${chosen} is last already. Choose another to move.`}
          onClick={() => move(chosen, place + 1)}
        />
      </div>
      <Paged items={shown} of="variables" size={PAGE} follow={place}>
        {(page) => (
          <Group class="order" label="Variable order" aria-description={HOW}>
            {page.map((name) => (
              <button
                key={name}
                ref={name === chosen ? refocus : undefined}
                type="button"
                class={dragging && name === chosen ? "held" : undefined}
                aria-current={name === chosen || undefined}
                onFocus={() => hold(name)}
                onPointerDown={(event) => grab(event, name)}
                onKeyDown={(event) => press(event, name)}
              >
                {name}
              </button>
            ))}
          </Group>
        )}
      </Paged>
    </div>
  );
}
