import type { JSX } from "preact";

export function Legend(): JSX.Element {
  return (
    <p class="legend muted">
      <span class="solid" /> yes (1) <span class="dashed" /> no (0)
    </p>
  );
}
