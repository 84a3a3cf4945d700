// How the page is set up for a class: what a lecturer's link restricts, and presentation mode.
import { signal } from "@preact/signals";

export const RESTRICTIONS = {
  fixed: "Fix the target, function or classifier",
  bare: "Hide the settings",
  embedded: "Hide the page's header, for embedding",
};
export type Restriction = keyof typeof RESTRICTIONS;

/** They tidy the page for a class. They secure nothing: anyone can edit a link. */
export const restrictions = signal<Restriction[]>([]);

export const presenting = signal(false);

/** Whether the user may change what the screen is about. */
export const mayChoose = (): boolean => !restrictions.value.includes("fixed");

/** Whether settings are on show. A presentation has no room for them. */
export const showsSettings = (): boolean => !presenting.value && !restrictions.value.includes("bare");
