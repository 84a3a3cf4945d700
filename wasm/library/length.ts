import { ObddError } from "./error.js";

export const MOST_MEGABYTES = 64;

/** Refuses a text, or a file's bytes, before any work is spent on it. */
export function checkLength({ length }: { length: number }, what: string): void {
  if (length > MOST_MEGABYTES * 2 ** 20)
    throw new ObddError(`The ${what} is longer than ${MOST_MEGABYTES} MB, which is the limit.`, "limit");
}
