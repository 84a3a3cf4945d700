// Keeps the work of every screen in the current history entry, so that reload, Back and Forward lose
// nothing and each tab has its own. The address bar holds the share link, unless that would be very long.
import { effect } from "@preact/signals";
import { whileActing } from "../shared/engine/task";
import { fragmentOf } from "../shared/link";
import { type RoomOption, roomOptions } from "../shared/room";
import { branching, type Screen } from "../shared/screen";
import { notice } from "../shared/ui/notice";
import { fromLink, restore, type Saved, savedOf } from "./saved";
import { currentScreen, screenCalled, screens } from "./screens";
import { clearOldWork, keepAll, keepOnly, type Shelved, shelve, unshelve } from "./shelf";
import { outweighs } from "./weight";

interface Entry {
  shown: string;
  screens: (Saved & Shelved)[];
  roomOptions: RoomOption[];
}

// Safari refuses more than 100 history writes in 30 seconds. So a write spends a credit, and credits return
// slowly: a person's clicks are all written at once, and only playing, dragging or fast typing ever waits.
const MOST_CREDITS = 40;
const CREDIT_EVERY_MS = 600;
const LONGEST_WORK_IN_ADDRESS = 15_000;

let credits = MOST_CREDITS;
let unwritten = false;
let warned = false;

function warnOfLoss(): void {
  if (warned) return;
  warned = true;
  notice.value =
    "The browser's storage is full or blocked, so a reload would lose your work. To keep it, choose Share and save it as a file.";
}

function write(method: "replaceState" | "pushState" = "replaceState"): void {
  const screen = currentScreen.peek();
  const work = screen.store.own.peek();
  const entry: Entry = {
    shown: screen.id,
    screens: screens.map(savedOf).map((saved) => ({ ...saved, ...shelve(saved.work, warnOfLoss) })),
    roomOptions: roomOptions.peek(),
  };
  const short = !outweighs(work, LONGEST_WORK_IN_ADDRESS);
  unwritten = false;
  // Large work takes long to copy, so it is never written in a burst.
  credits = Math.max(0, short ? credits - 1 : Math.min(credits - 1, 1));
  try {
    history[method](entry, "", short ? fragmentOf(screen.id, work, entry.roomOptions) : `#${screen.id}`);
    keepOnly(entry.screens);
  } catch {
    warnOfLoss();
  }
}

function writeSoon(): void {
  unwritten = true;
  if (credits > 0) write();
}

function addCredit(): void {
  credits = Math.min(credits + 1, MOST_CREDITS);
  if (unwritten) write();
}

function branch(): void {
  if (unwritten) write();
  keepAll();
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
    await whileActing(async () => {
      const saved = await load();
      before?.();
      currentScreen.value = restore(saved);
      roomOptions.value = saved.roomOptions ?? [];
    });
    return true;
  } catch (error) {
    notice.value = `${what} cannot be opened: ${(error as Error).message}. Your work here is unchanged.`;
    return false;
  }
}

/** Opens a file or a pasted link. Back returns to the work that it replaces. */
export function openSaved(what: string, load: () => Promise<Saved>): Promise<boolean> {
  notice.value = undefined;
  return tryToOpen(what, load, branch);
}

/** After a reload all screens come from the entry. After Back only the shown one does: the others are newer. */
async function arrive(everyScreen: boolean): Promise<void> {
  unwritten = false;
  notice.value = undefined;
  keepAll();
  const entry: Entry | null = history.state;
  const { hash } = location;
  const named = screenCalled(entry ? entry.shown : hash.slice(1));
  for (const saved of entry?.screens ?? []) {
    if (everyScreen || saved.screen === entry?.shown)
      await tryToOpen("Earlier work", async () => ({ ...saved, work: await unshelve(saved) }));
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
  });
  void clearOldWork();
  setInterval(addCredit, CREDIT_EVERY_MS);
  branching.addEventListener("branch", branch);
  addEventListener("popstate", () => arrive(false));
}
