import { readFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { ObddError } from "../library/error.js";

/** Gives a file's text to `use`, and puts the file's name before whatever is refused. */
export async function withFile<T>(path: string, use: (text: string) => Promise<T>): Promise<T> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new ObddError(
      `Cannot read ${path}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`,
    );
  });
  try {
    return await use(new TextDecoder().decode(bytes));
  } catch (error) {
    throw error instanceof ObddError ? new ObddError(`${path}: ${error.message}`, error.fault) : error;
  }
}
