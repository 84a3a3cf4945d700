// What every question starts from, and what it gives back to be shown.
import type { ComponentChildren } from "preact";
import type { Subject } from "../../wasm/library/subject";

/** Instances and features go by layer here: in the diagram's order. */
export interface Case extends Subject {
  states: number[];
  /** The words for the decisions 0 and 1. */
  labels: [string, string];
  approximate: boolean;
  /** Makes this the user's instance. */
  adopt(states: number[]): void;
}

export interface Answer {
  sentence: ComponentChildren;
  /** The features that the sentence is about. */
  marked: number[];
  /** The instance whose path to show. Where it has no state, the paths of all states are shown. */
  traced?: (number | undefined)[];
  /** Shown beside the diagram. */
  panel?: ComponentChildren;
}

/** The instance with only these features kept. */
export function keeping({ states }: Case, layers: number[]): (number | undefined)[] {
  const kept = new Set(layers);
  return states.map((state, layer) => (kept.has(layer) ? state : undefined));
}
