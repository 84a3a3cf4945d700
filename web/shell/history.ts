// Keeps the work of every screen in the current history entry, so that reload, Back and Forward lose
// nothing and each tab has its own. The address bar holds the share link, unless that would be very long.
import { effect } from "@preact/signals";
import { fragmentOf } from "../shared/link";
import { type RoomOption, roomOptions } from "../shared/room";
import { branching, type Screen } from "../shared/screen";
import { notice } from "../shared/ui/notice";
import { fromLink, restore, type Saved, savedOf } from "./saved";
import { currentScreen, screenCalled, screens } from "./screens";

interface Entry {
  id: number;
  shown: string;
  screens: Saved[];
  roomOptions: RoomOption[];
}

// Safari refuses more than 100 history writes in 30 seconds.
const WRITE_EVERY_MS = 350;
const LONGEST_WORK_IN_ADDRESS = 50_000;

const STASH = "obdd-playground";

let entryId = 0;
let timer: number | undefined;
let unwritten = false;
// Whether the shown work was small at the last write.
let short = true;

const entryOf = (kept: Screen[]): Entry => ({
  id: entryId,
  shown: currentScreen.peek().id,
  screens: kept.map(savedOf),
  roomOptions: roomOptions.peek(),
});

// History is written only now and then, and not at all once a reload has begun. So each change also goes to
// session storage at once. Where that is blocked, or the work is large, only the last moments can be lost.

function stash(): void {
  try {
    sessionStorage.removeItem(STASH);
    if (short) sessionStorage.setItem(STASH, JSON.stringify(entryOf([currentScreen.peek()])));
  } catch {}
}

function withStash(entry: Entry): Entry {
  try {
    const stashed: Entry = JSON.parse(sessionStorage.getItem(STASH) ?? "{}");
    if (stashed.id === entry.id) return { ...stashed, screens: [...entry.screens, ...stashed.screens] };
  } catch {}
  return entry;
}

function write(method: "replaceState" | "pushState" = "replaceState"): void {
  const screen = currentScreen.peek();
  short = JSON.stringify(screen.store.own.peek()).length <= LONGEST_WORK_IN_ADDRESS;
  history[method](
    entryOf(screens),
    "",
    short ? fragmentOf(screen.id, screen.store.own.peek(), roomOptions.peek()) : `#${screen.id}`,
  );
  unwritten = false;
}

function writeSoon(): void {
  unwritten = true;
  if (timer !== undefined) return;
  write();
  timer = window.setTimeout(() => {
    timer = undefined;
    if (unwritten) writeSoon();
  }, WRITE_EVERY_MS);
}

function branch(): void {
  write();
  entryId = Math.random();
  write("pushState");
}

export function showScreen(screen: Screen): void {
  if (screen === currentScreen.peek()) return;
  branch();
  currentScreen.value = screen;
}

/** Shows the work that `load` gives. If that fails, says why, and the current work stays. */
async function tryToOpen(what: string, load: () => Promise<Saved>, before?: () => void): Promise<boolean> {
  try {
    const saved = await load();
    before?.();
    currentScreen.value = restore(saved);
    roomOptions.value = saved.roomOptions ?? [];
    notice.value = undefined;
    return true;
  } catch (error) {
    notice.value = `${what} cannot be opened: ${(error as Error).message}. Your work here is unchanged.`;
    return false;
  }
}

/** Opens a file or a pasted link. Back returns to the work that it replaces. */
export const openSaved = (what: string, load: () => Promise<Saved>): Promise<boolean> =>
  tryToOpen(what, load, branch);

/** After a reload all screens come from the entry. After Back only the shown one does: the others are newer. */
async function arrive(everyScreen: boolean): Promise<void> {
  unwritten = false;
  const entry: Entry | null = history.state && withStash(history.state);
  entryId = entry?.id ?? Math.random();
  const { hash } = location;
  const named = screenCalled(entry ? entry.shown : hash.slice(1));
  for (const saved of entry?.screens ?? []) {
    if (everyScreen || saved.screen === entry?.shown) await tryToOpen("Earlier work", async () => saved);
  }
  if (entry) roomOptions.value = entry.roomOptions;
  if (named) currentScreen.value = named;
  else if (hash.length > 1) await tryToOpen("This link", () => fromLink(hash));
  writeSoon();
}

export async function followHistory(): Promise<void> {
  await arrive(true);
  effect(() => {
    void [currentScreen.value.store.own.value, roomOptions.value];
    writeSoon();
    stash();
  });
  branching.addEventListener("branch", branch);
  addEventListener("popstate", () => arrive(false));
}
