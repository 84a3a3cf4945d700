// The foot of every animation here: one sentence, and play, step and seek.
import "./diagrams.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/ui/controls";
import { useKeys } from "../shared/ui/keys";

/** The step on show, for a caller that saves it. */
export type Stepping = [step: number, goTo: (step: number) => void];

/** `given` if there is one, or else a step of the component's own; never past `last`. */
export function useStepping(given: Stepping | undefined, last: number): Stepping {
  const own = useState(0);
  const [step, goTo] = given ?? own;
  return [Math.max(0, Math.min(step, last)), goTo];
}

interface Props {
  stepping: Stepping;
  last: number;
  /** How long a step stays while playing. */
  pauseMs?: number;
  startsPlaying?: boolean;
  children: ComponentChildren;
}

export function Stepper({
  stepping: [step, goTo],
  last,
  pauseMs = 2200,
  startsPlaying = false,
  children,
}: Props): JSX.Element {
  const [playing, setPlaying] = useState(startsPlaying);
  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + 1), pauseMs);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  const seek = (to: number): void => {
    setPlaying(false);
    goTo(Math.max(0, Math.min(to, last)));
  };
  const toggle = (): void => {
    if (!playing) goTo(step === last ? 0 : step + 1);
    setPlaying(!playing);
  };
  useKeys({
    " ": toggle,
    arrowleft: step > 0 && (() => seek(step - 1)),
    arrowright: step < last && (() => seek(step + 1)),
  });

  return (
    <div class="stepper">
      <p class="telling" aria-live="polite">
        <span>{children}</span>
      </p>
      <div class="actions">
        <Button
          icon="back"
          label="Previous step"
          shortcut="ArrowLeft"
          unavailable={step === 0 && "This is the first step."}
          onClick={() => seek(step - 1)}
        />
        <Button class="primary" icon={playing ? "pause" : "play"} onClick={toggle}>
          {playing ? "Pause" : step === last ? "Replay" : "Play"}
        </Button>
        <Button
          icon="forward"
          label="Next step"
          shortcut="ArrowRight"
          unavailable={step === last && "This is the last step."}
          onClick={() => seek(step + 1)}
        />
        <input
          class="grow"
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span class="muted">
          {step} of {last}
        </span>
      </div>
    </div>
  );
}
