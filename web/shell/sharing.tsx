// The Share and Open dialogs.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { act } from "../shared/engine/task";
import { fragmentOf, publicAddress } from "../shared/link";
import { ROOM_OPTIONS, type RoomOption, roomOptions, withToggled } from "../shared/room";
import { Dialog } from "../shared/ui/dialog";
import { download } from "../shared/ui/download";
import { LinkBox } from "../shared/ui/link-box";
import { openSaved } from "./history";
import { saveThePage } from "./offline";
import { fromFile, fromLink, toFile } from "./saved";
import { currentScreen } from "./screens";
import { HEAVY } from "./shelf";
import { outweighs } from "./weight";

const embedding = (link: string): string =>
  `<iframe src="${link.replaceAll('"', "%22")}" title="OBDD Playground" width="100%" height="640" allow="fullscreen"></iframe>`;

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const screen = currentScreen.value;
  const [chosen, setChosen] = useState(roomOptions.value);
  const work = screen.store.own.peek();
  const fragment = useMemo(
    () => (outweighs(work, HEAVY) ? undefined : fragmentOf(screen.id, work, chosen)),
    [screen, chosen],
  );
  const saveButton = (
    <button
      type="button"
      onClick={() => act(async () => download(`obdd-${screen.id}.json`, await toFile(screen)))}
    >
      Save as a file
    </button>
  );
  if (!fragment)
    return (
      <Dialog title="Share or save" onClose={onClose}>
        <p>This work is too large for a link. A saved file holds all of it.</p>
        <div class="actions">{saveButton}</div>
      </Dialog>
    );
  return (
    <Dialog title="Share or save" onClose={onClose}>
      <p>The link holds all that is on this screen. Nothing is uploaded.</p>
      <LinkBox fragment={fragment}>{saveButton}</LinkBox>
      <fieldset class="stacked">
        <legend>For a class</legend>
        {(Object.entries(ROOM_OPTIONS) as [RoomOption, string][]).map(([name, words]) => (
          <label key={name} class="field">
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              onChange={() => setChosen(withToggled(chosen, name))}
            />{" "}
            {words}
          </label>
        ))}
        {chosen.includes("embedded") && (
          <input
            aria-label="Code to embed"
            readOnly
            value={embedding((publicAddress() || "obdd-playground.html") + fragment)}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </fieldset>
      <div class="actions">
        <button type="button" onClick={saveThePage}>
          Save this page for offline use
        </button>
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
