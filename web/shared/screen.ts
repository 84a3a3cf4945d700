// A screen is a folder whose screen.tsx exports `screen`. The shell finds it, and keeps its work in the
// browser's history, in share links and in saved files.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { type GenericSchema, parse } from "valibot";

/** Everything that the user has put into a screen, as JSON. What can be computed from it is not stored. */
export interface Store<Work> {
  work: ReadonlySignal<Work>;
  /** Overwrites the current history entry. */
  update(change: Partial<Work>): void;
  /** Starts a new entry, so that Back returns to the work as it was. For changes that discard something. */
  branch(change: Partial<Work>): void;
  /** Throws, and changes nothing, unless `saved` fits the schema. */
  restore(saved: unknown): void;
}

export interface Screen {
  /** Its name in links. */
  id: string;
  title: string;
  /** Its place in the navigation. */
  position: number;
  store: Pick<Store<unknown>, "work" | "restore">;
  View: ComponentType;
}

/** Fires just before work branches. */
export const branching = new EventTarget();

/** Stored work must open in every later release, so a field that is added later needs a default in `schema`. */
export function createStore<Work>(schema: GenericSchema<unknown, Work>, initial: NoInfer<Work>): Store<Work> {
  const work = signal(initial);
  const update = (change: Partial<Work>): void => {
    work.value = { ...work.peek(), ...change };
  };
  return {
    work,
    update,
    branch(change) {
      branching.dispatchEvent(new Event("branch"));
      update(change);
    },
    restore(saved) {
      work.value = parse(schema, saved);
    },
  };
}
