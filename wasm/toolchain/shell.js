// Running programs. Set-up scripts import only Node's own modules: they run before `npm ci`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Stops set-up with a message for the person who ran it.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and stops if it fails. It prints to standard error, because
 * `npm pack` runs the build and scripts read the archive's name from its standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, output?: 1 | 2 }} [options]
 */
export function run(program, args, { env = {}, output = 2 } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ["ignore", output, 2],
    env: { ...process.env, ...env },
  });
  if (status !== 0) stop(`Failed: ${program} ${args.slice(0, 8).join(" ")}\n${error?.message ?? ""}`);
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The path of a program that an npm package installs.
 * @param {string} name
 * @returns {string}
 */
export function npmProgram(name) {
  return join(root, "node_modules", ".bin", name);
}
