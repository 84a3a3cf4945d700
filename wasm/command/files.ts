import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { ObddError } from "../library/error.js";
import { checkLength, MOST_MEGABYTES } from "../library/text.js";

/** Stops one byte past the limit, since a file may be far larger than the memory, and a pipe endless. */
async function bytesOf(path: string): Promise<Buffer> {
  const stream = createReadStream(path, { end: MOST_MEGABYTES * 2 ** 20, highWaterMark: 2 ** 20 });
  return Buffer.concat(await stream.toArray());
}

/** Gives a file's text to `use`, and puts the file's name before whatever is refused. */
export async function withFile<T>(path: string, use: (text: string) => Promise<T>): Promise<T> {
  const bytes = await bytesOf(path).catch((error: NodeJS.ErrnoException) => {
    throw new ObddError(
      `Cannot read ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`,
    );
  });
  try {
    checkLength(bytes, "file");
    return await use(new TextDecoder().decode(bytes));
  } catch (error) {
    throw error instanceof ObddError ? new ObddError(`${path}: ${error.message}`, error.fault) : error;
  }
}
