// The Share and Open dialogs.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../shared/ui/dialog";
import { download } from "../shared/ui/download";
import { openSaved } from "./history";
import { fromFile, fromLink, toFile, toFragment } from "./saved";
import { currentScreen } from "./screens";

/** A local path would tell others about this computer, and be of no use to them. */
function publicAddress(): string {
  if (location.protocol.startsWith("http")) return location.origin + location.pathname;
  return import.meta.env.OBDD_PUBLIC_URL ?? "";
}

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const screen = currentScreen.value;
  const link = useMemo(() => publicAddress() + toFragment(screen), [screen]);
  const [status, setStatus] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      setStatus("The browser did not allow copying. Select the link and copy it yourself.");
    }
  };
  return (
    <Dialog title="Share or save" onClose={onClose}>
      <p>The link holds all that is on this screen. Nothing is uploaded.</p>
      <input aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      {!publicAddress() && (
        <p class="muted">
          This page is a local file, so the link has no address. Paste it under Open in any copy of the page.
        </p>
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
        <button type="button" onClick={() => download(`obdd-${screen.id}.json`, toFile(screen))}>
          Save as a file
        </button>
        <span role="status">{status}</span>
      </div>
    </Dialog>
  );
}

export function OpenDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [link, setLink] = useState("");
  const openFile = (file: File | undefined): void => {
    if (file) void openSaved(file.name, () => fromFile(file)).then(onClose);
  };
  const openLink = (event: Event): void => {
    event.preventDefault();
    void openSaved("This link", () => fromLink(link)).then(onClose);
  };
  return (
    <Dialog title="Open saved work" onClose={onClose}>
      <label class="stacked">
        A saved file
        <input type="file" accept=".json" onChange={(event) => openFile(event.currentTarget.files?.[0])} />
      </label>
      <form class="actions" onSubmit={openLink}>
        <label class="stacked grow">
          Or a link
          <input required value={link} onInput={(event) => setLink(event.currentTarget.value)} />
        </label>
        <button type="submit">Open link</button>
      </form>
    </Dialog>
  );
}
