// Presentation mode: full screen, large text, and nothing but the work.
import "./presentation.css";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { presenting } from "../shared/room";
import { Button } from "../shared/ui/controls";
import { useKeys } from "../shared/ui/keys";

effect(() => {
  document.documentElement.classList.toggle("presenting", presenting.value);
});

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) presenting.value = false;
});

export function present(): void {
  presenting.value = true;
  // An iPhone, or an iframe without permission, has no full screen. The large text serves all the same.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function leave(): void {
  presenting.value = false;
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function LeavePresentation(): JSX.Element {
  useKeys({ escape: leave });
  return (
    <Button class="leave" icon="close" label="Leave the presentation" shortcut="Escape" onClick={leave} />
  );
}
