// Speech for screen readers. A live region speaks only when its text changes, so whatever appears together with
// its text, such as a new question, is said by the page's one lasting region.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** The page has one. So has each dialog, because the page behind it is silent. */
export function Announcer(): JSX.Element {
  return <div class="spoken announcer" aria-live="polite" aria-atomic="true" />;
}

export function announce(text: string): void {
  const inDialog = [...document.querySelectorAll("dialog[open] > .announcer")].at(-1);
  (inDialog ?? document.querySelector("#app > .announcer"))?.replaceChildren(text);
}

export function useAnnouncement(text: string | false | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** A question, which is announced when it appears and whenever `about` changes. */
export function Prompt({ about, children }: { about: unknown; children: ComponentChildren }): JSX.Element {
  const prompt = useRef<HTMLParagraphElement>(null);
  useEffect(() => announce(prompt.current?.textContent ?? ""), [about]);
  return (
    <p ref={prompt} class="prompt">
      {children}
    </p>
  );
}

/** Shows `children`, and has a screen reader say `as` in their place. */
export function Spoken({ as, children }: { as: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <span class="spoken">{as}</span>
      <span class="contents-only" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
