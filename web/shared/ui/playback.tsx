// Play, pause, step and seek, for every animation.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { useKeys } from "./keys";

interface Film {
  step: number;
  last: number;
  goTo: (step: number) => void;
  /** How long a step stays while playing. */
  pauseMs: number;
  /** How many steps playing takes at once. */
  stride?: number;
  /** Whether `step` is on show, so that playing never runs ahead of the picture. */
  ready?: boolean;
  startsPlaying?: boolean;
}

export interface Playback {
  step: number;
  last: number;
  playing: boolean;
  /** For the live region that tells each step. Playing would flood a screen reader, so only its end is told. */
  politeness: "off" | "polite";
  seek(step: number): void;
  toggle(): void;
}

export function usePlayback({
  last,
  pauseMs,
  stride = 1,
  ready = true,
  startsPlaying = false,
  ...film
}: Film): Playback {
  const [playing, setPlaying] = useState(startsPlaying);
  const step = Math.min(film.step, last);
  const goTo = (to: number): void => film.goTo(Math.max(0, Math.min(to, last)));
  useEffect(() => {
    if (!playing || !ready) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + stride), pauseMs);
    return () => clearTimeout(timer);
  }, [playing, ready, step, last, pauseMs, stride]);

  const seek = (to: number): void => {
    setPlaying(false);
    goTo(to);
  };
  const toggle = (): void => {
    setPlaying(!playing);
    // The first step comes at once, so that the button is seen to work.
    if (!playing) goTo(step === last ? 0 : step + 1);
  };
  useKeys({
    " ": last > 0 && toggle,
    // At either end the keys are left to a lesson around the animation.
    arrowleft: step > 0 && (() => seek(step - 1)),
    arrowright: step < last && (() => seek(step + 1)),
  });
  return { step, last, playing, politeness: playing && step < last ? "off" : "polite", seek, toggle };
}

export const atStart = ({ step }: Playback): string | false => step === 0 && "This is the first step.";
export const atEnd = ({ step, last }: Playback): string | false => step === last && "This is the last step.";

export function StepButtons(playback: Playback): JSX.Element {
  const { step, last, playing, seek, toggle } = playback;
  return (
    <>
      <Button
        icon="back"
        label="Previous step"
        shortcut="ArrowLeft"
        unavailable={atStart(playback)}
        onClick={() => seek(step - 1)}
      />
      <Button class="primary play" icon={playing ? "pause" : "play"} onClick={toggle}>
        {playing ? "Pause" : step === last ? "Replay" : "Play"}
      </Button>
      <Button
        icon="forward"
        label="Next step"
        shortcut="ArrowRight"
        unavailable={atEnd(playback)}
        onClick={() => seek(step + 1)}
      />
    </>
  );
}

/** `says` words the step for a screen reader. */
export function Seeker({ step, last, seek, says }: Playback & { says?: string }): JSX.Element {
  return (
    <input
      class="grow"
      type="range"
      aria-label="Step"
      aria-valuetext={says}
      max={last}
      value={step}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  );
}
