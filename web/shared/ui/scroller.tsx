import type { ComponentProps, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A box that scrolls when its contents outgrow it. Then it is a stop for Tab, so that the keys can scroll it. */
export function Scroller({ label, ...rest }: { label: string } & ComponentProps<"section">): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const scrolls =
        element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
      element.tabIndex = scrolls ? 0 : -1;
    });
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  });
  return <section {...rest} ref={box} aria-label={label} />;
}
