// Controls that belong together. If they are many, they are one stop for Tab, and the arrow keys move among them.
import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MOST_STOPS = 12;

export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Group({ label, ...rest }: { label: string } & ComponentProps<"fieldset">): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const stop = useRef<EventTarget | null>(null);
  const members = (): HTMLElement[] =>
    [...(group.current?.elements ?? [])].filter(({ localName }) => localName !== "fieldset") as HTMLElement[];

  const setStops = (): void => {
    const all = members();
    const only = all.length > MOST_STOPS && (all.find((member) => member === stop.current) ?? all[0]);
    for (const member of all) member.tabIndex = !only || member === only ? 0 : -1;
  };
  useLayoutEffect(setStops);

  const enter = ({ target }: Event): void => {
    stop.current = target;
    setStops();
  };
  const move = (event: KeyboardEvent): void => {
    const all = members();
    const at = all.indexOf(event.target as HTMLElement);
    const [down = 0, right = 0] = ARROWS[event.key] ?? [];
    // Up and down choose within a menu, and in a short group left and right still step through a run.
    const isTaken = down ? all[at]?.matches("select") : all.length <= MOST_STOPS;
    const to = { Home: 0, End: all.length - 1 }[event.key] ?? at + down + right;
    if (isTaken || to === at || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    all[to]?.focus();
  };
  return <fieldset {...rest} ref={group} aria-label={label} onFocusIn={enter} onKeyDown={move} />;
}
