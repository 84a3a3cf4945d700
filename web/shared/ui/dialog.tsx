import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./announce";
import { Icon } from "./icon";

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <h2>{props.title}</h2>
      <Announcer />
      {props.children}
      <button type="button" class="quiet close" aria-label="Close" onClick={props.onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
