// A browser drops the focus when its control is moved, hidden or removed, and a keyboard user must start again
// from the top. So the focus returns to the control or, if that is gone, to the part of the page that held it.

const PARTS = "figure, form, section, aside, dialog, main";

/** The focused control, and the parts around it from the inside out. */
let trail: HTMLElement[] = [];

function remember({ target }: Event): void {
  trail = [target as HTMLElement];
  for (let part = trail[0]?.parentElement; part; part = part.parentElement)
    if (part.matches(PARTS)) trail.push(part);
}

function rescue(changes: MutationRecord[]): void {
  const [control] = trail;
  const wasRemoved = ({ removedNodes }: MutationRecord): boolean =>
    [...removedNodes].some((node) => node.contains(control ?? null));
  if (![control, document.body].includes(document.activeElement as HTMLElement)) return;
  if (!changes.some(wasRemoved) && !control?.closest("[hidden]")) return;
  const heir = trail.find((element) => element.checkVisibility()) ?? document.querySelector("main");
  if (heir?.matches(PARTS) && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  // In a frame, that would take the focus from the page around it.
  if (document.hasFocus()) heir?.focus({ preventScroll: true });
}

export function keepFocus(): void {
  addEventListener("focusin", remember);

  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
}
