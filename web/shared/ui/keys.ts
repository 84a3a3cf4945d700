import { useLayoutEffect } from "preact/hooks";

/** Whether the focused element has its own use for this key. */
function taken({ key, target }: KeyboardEvent): boolean {
  const element = target as HTMLElement;
  if (element.closest("dialog, select, textarea, [contenteditable]")) return true;
  if (element.matches("input[type=range]")) return key !== " " && key.length > 1;
  return element.matches("input") || (key === " " && element.matches("button, summary"));
}

/** Page-wide keys, named as `KeyboardEvent.key` in lower case: "y", " ", "arrowleft", "shift+arrowleft". */
export function useKeys(actions: Record<string, (() => void) | undefined | false>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || taken(event)) return;
      const key = event.key.toLowerCase();
      const action = (event.shiftKey && actions[`shift+${key}`]) || actions[key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
