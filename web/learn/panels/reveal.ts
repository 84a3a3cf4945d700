import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls the panel, and never the page, to the element under the returned ref that `selector` finds. */
export function useReveal<Root extends HTMLElement>(selector: string, step: unknown): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    const panel = root.current?.closest(".panel-body");
    const wanted = root.current?.querySelector(selector)?.getBoundingClientRect();
    if (!panel || !wanted) return;
    const { top, bottom, height } = panel.getBoundingClientRect();
    if (wanted.top < top || wanted.bottom > bottom) panel.scrollTop += wanted.top - top - height / 2;
  }, [step]);
  return root;
}
