// The lecturer's tools.
import type { JSX } from "preact";
import { asking, roomOptions, withToggled } from "../shared/room";
import { Button } from "../shared/ui/controls";
import { Dialog } from "../shared/ui/dialog";
import { present } from "./presentation";
import { currentScreen } from "./screens";

export function toggleAsking(): void {
  roomOptions.value = withToggled(roomOptions.value, "asking");
}

export function ClassDialog({
  onClose,
  onWorksheet,
}: {
  onClose: () => void;
  onWorksheet: () => void;
}): JSX.Element {
  const start = (): void => {
    onClose();
    present();
  };
  return (
    <Dialog title="In class" onClose={onClose}>
      <label class="field">
        <input type="checkbox" checked={asking.value} onChange={toggleAsking} /> Ask the room <kbd>Q</kbd>
      </label>
      <p class="muted">
        Runs pause for a prediction: on Learn before a cell, a split or a counterexample; on Diagrams before a
        merge; and in an explanation before the reason.
      </p>
      <div class="actions">
        <Button class="primary" onClick={start}>
          Present
        </Button>
        <Button
          unavailable={!currentScreen.value.Worksheet && "Worksheets are made from a run on Learn."}
          onClick={onWorksheet}
        >
          Worksheet
        </Button>
      </div>
      <p class="muted">
        Presenting fills the screen with large text. A clicker steps forward and back, and Escape leaves.
      </p>
    </Dialog>
  );
}
