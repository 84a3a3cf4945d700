import type { ComponentChildren, ComponentType } from "preact";
import type { Puzzle } from "../quiz/puzzle";
import type { Engine } from "../shared/engine/engine";

export interface Step {
  text: ComponentChildren;
  /** A live part of another screen, for a step whose puzzle has no figure. */
  Live?: ComponentType;
  /** A prediction; in a lesson's last step, its exercise. */
  pose?: (core: Engine) => Promise<Puzzle> | Puzzle;
}

export interface Lesson {
  /** Its name in saved work. */
  id: string;
  title: string;
  summary: string;
  steps: Step[];
}
