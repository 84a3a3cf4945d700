import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { MOST_MEGABYTES } from "../../../wasm/library/text";
import { Button } from "../../shared/ui/controls";

export interface Opened {
  name: string;
  text: string;
}

interface Props {
  /** What kind of file, as the picker's accessible name. */
  kind: string;
  onOpen: (file: Opened) => void;
  unavailable?: string | false;
  children: ComponentChildren;
}

/** A file past the limit is never read: blanks of that length stand in, which every reader refuses as too long. */
async function open(file: File): Promise<Opened> {
  const most = MOST_MEGABYTES * 2 ** 20;
  return { name: file.name, text: file.size > most ? " ".repeat(most + 1) : await file.text() };
}

export function FileButton({ kind, onOpen, ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        aria-label={kind}
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.[0]) onOpen(await open(input.files[0]));
          input.value = "";
        }}
      />
    </>
  );
}
