import "./shell.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Activity } from "../shared/engine/activity";
import { Icon } from "../shared/ui/icon";
import { Notice } from "../shared/ui/notice";
import { showScreen } from "./history";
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

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<"share" | "open">();
  const close = (): void => setDialog(undefined);
  const { View } = currentScreen.value;
  return (
    <>
      <header class="masthead">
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
      <main>
        <View />
      </main>
      <Activity />
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "open" && <OpenDialog onClose={close} />}
    </>
  );
}
