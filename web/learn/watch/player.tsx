// Play, pause, step and seek.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../shared/ui/controls";
import { useKeys } from "../../shared/ui/keys";
import { atEnd, atStart, type Playback, Seeker, StepButtons, usePlayback } from "../../shared/ui/playback";
import type { Outline } from "../scene";
import { store, type Work } from "../work";

/** Makes the next run that is shown start by itself. */
export const autoplay = signal(false);

const SPEEDS: Work["speed"][] = [0.5, 1, 2, 4, 16, 128];
const STEP_MS = 2000;
// At speeds beyond this pace, steps are skipped.
const SHORTEST_PAUSE_MS = 80;
const MOST_MARKS = 80;
const MARKS = {
  proposed: ["◆", "proposal"],
  saved: ["★", "query saved"],
  wrongLength: ["○", "wrong length"],
};

interface Props {
  outline: Outline;
  playback: Playback;
}

/** `ready` says that the current step is on show. */
export function useRunPlayback(outline: Outline | undefined, ready: boolean): Playback {
  const { step, speed } = store.work.value;
  const stride = Math.ceil((SHORTEST_PAUSE_MS * speed) / STEP_MS);
  useLayoutEffect(() => {
    autoplay.value = false;
  }, []);
  return usePlayback({
    step,
    last: (outline?.steps ?? 1) - 1,
    goTo: (to) => store.update({ step: to }),
    pauseMs: (STEP_MS * stride) / speed,
    stride,
    ready,
    startsPlaying: autoplay.peek(),
  });
}

function Timeline({ outline, playback }: Props): JSX.Element {
  const { step, last } = playback;
  const marks = outline.marks.length <= MOST_MARKS ? outline.marks : [];
  return (
    <div class="timeline">
      <div class="marks" aria-hidden="true">
        {marks.map(({ step: at, kind }) => (
          <span key={at} class={kind} style={{ left: `${(100 * at) / last}%` }}>
            {MARKS[kind][0]}
          </span>
        ))}
      </div>
      <Seeker {...playback} />
      <p class="muted small-print">
        <span class="grow">
          Step {step.toLocaleString("en")} of {last.toLocaleString("en")}
        </span>
        {Object.entries(MARKS)
          .filter(([kind]) => marks.some((mark) => mark.kind === kind))
          .map(([kind, [symbol, words]]) => (
            <span key={kind}>
              <span class={kind}>{symbol}</span> {words}
            </span>
          ))}
      </p>
    </div>
  );
}

export function Player({ outline, playback }: Props): JSX.Element {
  const { speed } = store.work.value;
  const { step, last, seek } = playback;
  // A round ends with a hypothesis going to the teacher.
  const rounds = outline.marks.filter(({ kind }) => kind === "proposed").map((mark) => mark.step);
  const roundBack = (): void => seek(rounds.findLast((at) => at < step) ?? 0);
  const roundForward = (): void => seek(rounds.find((at) => at > step) ?? last);
  useKeys({ "shift+arrowleft": roundBack, "shift+arrowright": roundForward });

  return (
    <div class="player">
      <div class="transport">
        <Button
          icon="roundBack"
          label="Previous round"
          shortcut="Shift+ArrowLeft"
          unavailable={atStart(playback)}
          onClick={roundBack}
        />
        <StepButtons {...playback} />
        <Button
          icon="roundForward"
          label="Next round"
          shortcut="Shift+ArrowRight"
          unavailable={atEnd(playback)}
          onClick={roundForward}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => store.update({ speed: SPEEDS[event.currentTarget.selectedIndex] })}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <Timeline outline={outline} playback={playback} />
    </div>
  );
}
