// Large parts of the work, such as a 20 MB file, are too much for a history entry: copying them on each
// change would freeze the page. So each is put into IndexedDB once, and the entry holds its key.
import { createStore, del, get, keys, set } from "idb-keyval";
import { outweighs } from "./weight";

/** A screen's work without its large fields, and the key of each of those. */
export interface Shelved {
  work: unknown;
  keys?: Record<string, string>;
}

/** Heavier work is too much for a history entry or a link. */
export const HEAVY = 500_000;
// No tab knows which keys the others still need, so age decides.
const KEPT_MS = 7 * 24 * 3600 * 1000;

const shelf = createStore("obdd-playground", "large-work");
const keyOfValue = new WeakMap<object, string | undefined>();
/** Keys that no entry but the current one has ever held. */
const unshared = new Map<string, object>();

// Where storage is blocked, IndexedDB may throw at once instead of rejecting.
const attempt = async <T>(request: () => Promise<T>): Promise<T> => request();

function put(value: object, onFailure: () => void): string {
  // A key is never written twice, so tabs cannot overwrite each other.
  const key = `${Date.now()} ${crypto.getRandomValues(new Uint32Array(2))}`;
  unshared.set(key, value);
  attempt(() => set(key, value, shelf)).catch(onFailure);
  return key;
}

export function shelve(work: unknown, onFailure: () => void): Shelved {
  const shelved = { work: {} as Record<string, unknown>, keys: {} as Record<string, string> };
  for (const [field, value] of Object.entries(work as object)) {
    if (value instanceof Object && !keyOfValue.has(value))
      keyOfValue.set(value, outweighs(value, HEAVY) ? put(value, onFailure) : undefined);
    const key = keyOfValue.get(value);
    if (key) shelved.keys[field] = key;
    else shelved.work[field] = value;
  }
  return shelved;
}

/** If it throws, the cause follows "cannot be opened:". */
export async function unshelve({ work, keys: fields = {} }: Shelved): Promise<unknown> {
  for (const [field, key] of Object.entries(fields)) {
    const value = await attempt(() => get(key, shelf)).catch(() => undefined);
    if (!value) throw new Error("it held a large file, which the browser has not kept");
    work = { ...(work as object), [field]: value };
  }
  return work;
}

/** Call when the current entry is left behind: it keeps what it holds. */
export const keepAll = (): void => unshared.clear();

/** Call when the current entry is overwritten: it deletes what only that needed. */
export function keepOnly(current: Shelved[]): void {
  const needed = new Set(current.flatMap((each) => Object.values(each.keys ?? {})));
  for (const [key, value] of unshared) {
    if (needed.has(key)) continue;
    unshared.delete(key);
    keyOfValue.delete(value);
    attempt(() => del(key, shelf)).catch(() => undefined);
  }
}

export async function clearOldWork(): Promise<void> {
  for (const key of await attempt(() => keys<string>(shelf)).catch(() => [])) {
    if (Number.parseInt(key, 10) < Date.now() - KEPT_MS) await del(key, shelf);
  }
}
