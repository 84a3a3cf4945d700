// Work as it leaves the page: in a file or in a link. docs/saved-work.md specifies both.
import { type Remote, wrap } from "comlink";
import { getDotPath, isValiError } from "valibot";
import { FORMAT_VERSION } from "../shared/link";
import { ROOM_OPTIONS, type RoomOption } from "../shared/room";
import type { Screen } from "../shared/screen";
import type { JsonApi } from "./json-worker";
import JsonWorker from "./json-worker?worker&inline";
import { screenCalled } from "./screens";

const APP = "obdd-playground";

export interface Saved {
  version: unknown;
  screen: unknown;
  work: unknown;
  /** Only a link has them. */
  roomOptions?: RoomOption[];
}

export const savedOf = ({ id, store }: Screen): Saved => ({
  version: FORMAT_VERSION,
  screen: id,
  work: store.own.value,
});

/** Puts saved work into its screen. If it throws, with a cause that follows "cannot be opened:", nothing changed. */
export function restore({ version, screen: id, work }: Saved): Screen {
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw new Error("it comes from a newer OBDD Playground");
  if (version !== FORMAT_VERSION) throw new Error("its format version is missing or damaged");
  const screen = screenCalled(id);
  if (!screen) throw new Error(`there is no screen called "${id}"`);
  try {
    screen.store.restore(work);
  } catch (error) {
    if (!isValiError(error)) throw error;
    throw new Error(`its "${getDotPath(error.issues[0]) ?? "work"}" is damaged`);
  }
  return screen;
}

/** Each use has a worker of its own, so that it never waits for a long calculation. */
function withJson<T>(use: (json: Remote<JsonApi>) => Promise<T>): Promise<T> {
  const worker = new JsonWorker();
  return use(wrap<JsonApi>(worker)).finally(() => worker.terminate());
}

const parsed = (source: Blob | string, otherwise: string): Promise<unknown> =>
  withJson((json) => json.read(source)).catch((error: Error) => {
    throw error.name === "RangeError" ? error : new Error(otherwise);
  });

export const toFile = (screen: Screen): Promise<Blob> =>
  withJson((json) => json.write({ app: APP, ...savedOf(screen) }));

export async function fromFile(file: File): Promise<Saved> {
  const foreign = "it is not a whole file saved by OBDD Playground";
  const saved = (await parsed(file, foreign)) as (Saved & { app: unknown }) | null;
  if (saved?.app !== APP) throw new Error(foreign);
  return { version: saved.version, screen: saved.screen, work: saved.work };
}

/** `link` is a whole address, or just its fragment. */
export async function fromLink(link: string): Promise<Saved> {
  const [screen, version, data = "", ...flags] = link
    .slice(link.indexOf("#") + 1)
    .replace(/\s/g, "")
    .split("/");
  const roomOptions = flags.filter((flag): flag is RoomOption => Object.hasOwn(ROOM_OPTIONS, flag));
  const work = await parsed(data.replaceAll("-", "+").replaceAll("_", "/"), "it is damaged or cut short");
  return { screen, roomOptions, version: Number(version), work };
}
