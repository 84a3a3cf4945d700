// Play, pause, step and seek.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button } from "../../shared/ui/controls";
import { useKeys } from "../../shared/ui/keys";
import type { Outline } from "../scene";
import { store, type Work } from "../work";

export const playing = signal(false);

/** Makes the next run that is shown start by itself. */
export const autoplay = signal(false);

const SPEEDS: Work["speed"][] = [0.5, 1, 2, 4, 16, 128];
const STEP_MS = 2000;
// At speeds beyond this pace, steps are skipped.
const SHORTEST_PAUSE_MS = 80;
const MOST_MARKS = 80;
const MARKS = {
  proposed: ["◆", "proposal"],
  saved: ["★", "one saved"],
  wrongLength: ["○", "wrong length"],
};

function Timeline({
  outline,
  step,
  seek,
}: {
  outline: Outline;
  step: number;
  seek: (step: number) => void;
}): JSX.Element {
  const last = outline.steps - 1;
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
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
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

/** `ready` says that the current step is on show, so that playing never runs ahead of the picture. */
export function Player({ outline, ready }: { outline: Outline; ready: boolean }): JSX.Element {
  const { speed } = store.work.value;
  const last = outline.steps - 1;
  const step = Math.min(store.work.value.step, last);
  const goTo = (to: number): void => store.update({ step: Math.max(0, Math.min(to, last)) });
  const pause = (): void => {
    playing.value = false;
  };
  const seek = (to: number): void => {
    pause();
    goTo(to);
  };
  const toggle = (): void => {
    playing.value = !playing.value;
    // The first step comes at once, so that the button is seen to work.
    if (playing.value) goTo(step === last ? 0 : step + 1);
  };

  useEffect(() => {
    if (!playing.value || !ready) return;
    if (step === last) return pause();
    const stride = Math.ceil((SHORTEST_PAUSE_MS * speed) / STEP_MS);
    const timer = setTimeout(() => goTo(step + stride), (STEP_MS * stride) / speed);
    return () => clearTimeout(timer);
  }, [playing.value, ready, step, last, speed]);
  useLayoutEffect(() => {
    playing.value = autoplay.value;
    autoplay.value = false;
  }, []);

  // A round ends with a hypothesis going to the teacher.
  const rounds = outline.marks.filter(({ kind }) => kind === "proposed").map((mark) => mark.step);
  const roundBack = (): void => seek(rounds.findLast((at) => at < step) ?? 0);
  const roundForward = (): void => seek(rounds.find((at) => at > step) ?? last);
  const back = (): void => seek(step - 1);
  const forward = (): void => seek(step + 1);
  useKeys({
    " ": toggle,
    // At either end the keys are left to a lesson around the player.
    arrowleft: step > 0 && back,
    arrowright: step < last && forward,
    "shift+arrowleft": roundBack,
    "shift+arrowright": roundForward,
  });

  const atStart = step === 0 && "This is the first step.";
  const atEnd = step === last && "This is the last step.";
  return (
    <div class="player">
      <div class="transport">
        <Button
          icon="roundBack"
          label="Previous round"
          shortcut="Shift+ArrowLeft"
          unavailable={atStart}
          onClick={roundBack}
        />
        <Button icon="back" label="Previous step" shortcut="ArrowLeft" unavailable={atStart} onClick={back} />
        <Button class="primary" icon={playing.value ? "pause" : "play"} onClick={toggle}>
          {playing.value ? "Pause" : atEnd ? "Replay" : "Play"}
        </Button>
        <Button
          icon="forward"
          label="Next step"
          shortcut="ArrowRight"
          unavailable={atEnd}
          onClick={forward}
        />
        <Button
          icon="roundForward"
          label="Next round"
          shortcut="Shift+ArrowRight"
          unavailable={atEnd}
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
      <Timeline outline={outline} step={step} seek={seek} />
    </div>
  );
}
