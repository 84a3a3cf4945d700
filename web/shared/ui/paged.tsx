// A list that grows with the input is shown a page at a time, so that drawing it never blocks the page.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls";

interface Props<Item> {
  items: readonly Item[];
  /** What the items are, in the plural. */
  of: string;
  size?: number;
  /** The index of an item to turn to. */
  follow?: number;
  /** `first` is the index of the first item on the page. */
  children: (page: Item[], first: number) => ComponentChildren;
}

export function Paged<Item>({ items, of, size = 64, follow = 0, children }: Props<Item>): JSX.Element {
  const [turned, setTurned] = useState({ follow, to: follow });
  const wanted = turned.follow === follow ? turned.to : follow;
  const turnTo = (to: number): void => setTurned({ follow, to });
  const first = size * Math.floor(Math.max(0, Math.min(wanted, items.length - 1)) / size);
  const end = Math.min(first + size, items.length);
  const [from, to, all] = [first + 1, end, items.length].map((count) => count.toLocaleString("en"));
  return (
    <>
      {items.length > size && (
        <div class="pager">
          <span class="muted grow">
            {from} to {to} of {all}
          </span>
          <Button
            icon="back"
            label={`Earlier ${of}`}
            unavailable={first === 0 && "These are the first."}
            onClick={() => turnTo(first - size)}
          />
          <Button
            icon="forward"
            label={`Later ${of}`}
            unavailable={end === items.length && "These are the last."}
            onClick={() => turnTo(end)}
          />
        </div>
      )}
      {children(items.slice(first, end), first)}
    </>
  );
}
