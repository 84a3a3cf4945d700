// A run that pauses before a step, and lets the class predict it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../shared/engine/activity";
import type { Engine } from "../shared/engine/engine";
import { useTask } from "../shared/engine/task";
import { asking } from "../shared/room";
import { Button } from "../shared/ui/controls";
import { useKeys } from "../shared/ui/keys";
import { Prediction, useAttempt } from "./prediction";
import type { Puzzle } from "./puzzle";
import { PuzzleFigure } from "./puzzle-figure";

type Pose = (core: Engine) => Promise<Puzzle>;

function Question({ step, pose, reveal }: { step: unknown; pose: Pose; reveal: () => void }): JSX.Element {
  const task = useTask(pose, [step]);
  const puzzle = task.fresh ? task.value : undefined;
  const attempt = useAttempt(puzzle);
  // The clicker's "next" reveals the step, and only then moves on.
  useKeys({ arrowright: reveal }, document.body);
  return (
    <div class="room-question" aria-busy={!task.fresh && !task.error}>
      <Failure task={task} />
      {puzzle && (
        <>
          <PuzzleFigure puzzle={puzzle} {...attempt} />
          <Prediction puzzle={puzzle} attempt={attempt}>
            <Button onClick={reveal}>Reveal</Button>
          </Prediction>
        </>
      )}
    </div>
  );
}

/** The question to show in place of `step`, until it is revealed. `pose` is false if there is none to ask. */
export function useRoomQuestion(step: unknown, pose: Pose | false | undefined): JSX.Element | undefined {
  const [revealed, setRevealed] = useState<unknown>();
  if (!asking.value || !pose || revealed === step) return undefined;
  return <Question step={step} pose={pose} reveal={() => setRevealed(step)} />;
}
