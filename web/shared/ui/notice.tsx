import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** A message about the whole page, shown until it is dismissed. */
export const notice = signal<string>();

export function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="problem notice" role="alert">
      <span class="grow">{notice.value}</span>
      <button type="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}
