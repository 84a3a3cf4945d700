import "./shell.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Activity } from "../shared/engine/activity";
import { acting } from "../shared/engine/task";
import { presenting, roomOptions } from "../shared/room";
import { Icon } from "../shared/ui/icon";
import { useKeys } from "../shared/ui/keys";
import { Notice } from "../shared/ui/notice";
import { ClassDialog, toggleAsking } from "./class-dialog";
import { showScreen } from "./history";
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
  return <main aria-busy={acting.value > 0 || undefined}>{children}</main>;
}

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<"share" | "open" | "class" | "worksheet">();
  const close = (): void => setDialog(undefined);
  const { View, Worksheet } = currentScreen.value;
  useKeys({ q: toggleAsking });
  return (
    <>
      <header class="masthead" hidden={presenting.value || roomOptions.value.includes("embedded")}>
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
            Class
          </button>
          <button type="button" class="quiet" onClick={() => setDialog("open")}>
            Open
          </button>
          <button type="button" class="quiet" onClick={() => setDialog("share")}>
            Share
          </button>
          <button
            type="button"
            class="quiet"
            aria-label="Switch between light and dark"
            onClick={switchTheme}
          >
            <Icon name="theme" />
          </button>
        </div>
      </header>
      <Notice />
      <Main>
        <View />
      </Main>
      <Activity />
      {presenting.value && <LeavePresentation />}
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "class" && <ClassDialog onClose={close} onWorksheet={() => setDialog("worksheet")} />}
      {dialog === "worksheet" && Worksheet && <Worksheet onClose={close} />}
      {dialog === "open" && <OpenDialog onClose={close} />}
    </>
  );
}
