import "./shell.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Activity } from "../shared/engine/activity";
import { activity } from "../shared/engine/engine";
import { acting } from "../shared/engine/task";
import { presenting, roomOptions } from "../shared/room";
import { Announcer, useAnnouncement } from "../shared/ui/announce";
import { Button } from "../shared/ui/controls";
import { Icon } from "../shared/ui/icon";
import { useKeys } from "../shared/ui/keys";
import { Notice } from "../shared/ui/notice";
import { ClassDialog, toggleAsking } from "./class-dialog";
import { keepFocus } from "./focus";
import { Guarded } from "./guard";
import { showScreen } from "./history";
import { KeysDialog } from "./keys-dialog";
import { LeavePresentation } from "./presentation";
import { currentScreen, screens } from "./screens";
import { OpenDialog, ShareDialog } from "./sharing";

/** The page follows the system's theme. A projector often needs the other one. */
function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

function Main({ children }: { children: ComponentChildren }): JSX.Element {
  useAnnouncement(activity.value && "Working. Cancel is the last button on the page.");
  return (
    <main tabIndex={-1} aria-busy={acting.value > 0 || undefined}>
      {children}
    </main>
  );
}

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<"share" | "open" | "class" | "worksheet" | "keys">();
  const close = (): void => setDialog(undefined);
  const { id, Worksheet, title } = currentScreen.value;
  const headless = presenting.value || roomOptions.value.includes("embedded");
  useKeys({ q: toggleAsking });
  useLayoutEffect(keepFocus, []);
  useLayoutEffect(() => {
    document.title = `${title} · OBDD Playground`;
  }, [title]);
  return (
    <>
      <header class="masthead" hidden={headless}>
        <Button class="on-focus" onClick={() => document.querySelector("main")?.focus()}>
          Skip to the screen
        </Button>
        <h1>
          <Icon name="logo" />
          OBDD <span>Playground</span>
        </h1>
        <nav aria-label="Screens">
          {screens.map((screen) => (
            <button
              key={screen.id}
              type="button"
              aria-current={screen === currentScreen.value ? "page" : undefined}
              onClick={() => showScreen(screen)}
            >
              {screen.title}
            </button>
          ))}
        </nav>
        <div class="tools">
          <button type="button" class="quiet" onClick={() => setDialog("class")}>
            In class
          </button>
          <button type="button" class="quiet" onClick={() => setDialog("open")}>
            Open
          </button>
          <button type="button" class="quiet" onClick={() => setDialog("share")}>
            Share
          </button>
          <Button class="quiet" icon="keyboard" label="Keys" onClick={() => setDialog("keys")} />
          <Button class="quiet" icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        </div>
      </header>
      <Notice />
      <Main>
        {headless && <h1 class="spoken">OBDD Playground: {title}</h1>}
        <Guarded key={id} screen={currentScreen.value} />
        <Activity />
        {headless && (
          <Button class="on-focus" onClick={() => setDialog("keys")}>
            Keys
          </Button>
        )}
        {presenting.value && <LeavePresentation />}
      </Main>
      <Announcer />
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "class" && <ClassDialog onClose={close} onWorksheet={() => setDialog("worksheet")} />}
      {dialog === "worksheet" && Worksheet && <Worksheet onClose={close} />}
      {dialog === "open" && <OpenDialog onClose={close} />}
    </>
  );
}
