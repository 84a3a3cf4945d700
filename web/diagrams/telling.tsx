import type { ComponentChildren, JSX } from "preact";
import { Scroller } from "../shared/ui/scroller";

interface Props {
  politeness?: "off" | "polite";
  busy?: boolean;
  children: ComponentChildren;
}

/** The one sentence under a diagram. */
export function Telling({ politeness = "polite", busy, children }: Props): JSX.Element {
  return (
    <Scroller class="telling" label="In words" aria-busy={busy}>
      <div aria-live={politeness} aria-atomic="true">
        {children}
      </div>
    </Scroller>
  );
}
