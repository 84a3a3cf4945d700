// Reads and writes JSON off the main thread: a saved file may hold 64 MB of it.
import { expose } from "comlink";
import { outweighs } from "../shared/weight";

const api = {
  write: (value: unknown): Blob => new Blob([JSON.stringify(value, null, 2), "\n"]),

  async read(blob: Blob, heaviest: number): Promise<unknown> {
    const value = await new Response(blob).json();
    // Millions of empty lists are short to write, but would freeze the page that receives them.
    if (outweighs(value, heaviest)) throw new Error("It holds too many values.");
    return value;
  },
};

export type JsonApi = typeof api;
expose(api);
