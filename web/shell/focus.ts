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

function rescue(): void {
  const [control] = trail;
  const isLost = document.activeElement === document.body || control?.closest("[hidden]");
  if (!control || !isLost || !document.hasFocus()) return;
  const heir = trail.find((element) => element.checkVisibility()) ?? document.querySelector("main");
  if (heir?.matches(PARTS) && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  heir?.focus({ preventScroll: true });
}

export function keepFocus(): void {
  addEventListener("focusin", remember);
  // A click on nothing gives up the focus on purpose.
  addEventListener("pointerdown", () => {
    trail = [];
  });
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
}
