// A screen is a folder whose screen.tsx exports `screen`. The shell finds it, and keeps its work in the
// browser's history, in share links and in saved files.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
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
  /** Branches to the work that the screen opens with. */
  startAfresh(): void;
  /** The user's own work, which is what gets saved. It is `work` unless the screen is lent. */
  own: ReadonlySignal<Work>;
  /** Lets a lesson show the screen's parts on other work, until the returned function is called. */
  lend(change: Partial<Work>): () => void;
}

export interface Screen {
  /** Its name in links. */
  id: string;
  title: string;
  /** Its place in the navigation. */
  position: number;
  store: Pick<Store<unknown>, "own" | "restore" | "startAfresh">;
  View: ComponentType;
  /** A dialog that prints the screen's run as a worksheet. */
  Worksheet?: ComponentType<{ onClose: () => void }>;
}

/** Fires just before work branches. */
export const branching = new EventTarget();

/** Stored work must open in every later release, so a field that is added later needs a default in `schema`. */
export function createStore<Work>(schema: GenericSchema<unknown, Work>, initial: NoInfer<Work>): Store<Work> {
  const own = signal(initial);
  const lent = signal<Work>();
  const update = (change: Partial<Work>): void => {
    if (lent.peek()) lent.value = { ...(lent.peek() as Work), ...change };
    else own.value = { ...own.peek(), ...change };
  };
  const branch = (change: Partial<Work>): void => {
    if (!lent.peek()) branching.dispatchEvent(new Event("branch"));
    update(change);
  };
  return {
    work: computed(() => lent.value ?? own.value),
    own,
    update,
    branch,
    startAfresh: () => branch(initial),
    restore(saved) {
      // A damaged list of millions would otherwise give a complaint for each entry.
      own.value = parse(schema, saved, { abortEarly: true });
    },
    lend(change) {
      lent.value = { ...initial, ...change };
      return () => {
        lent.value = undefined;
      };
    },
  };
}
