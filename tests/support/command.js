import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const commandPath = fileURLToPath(new URL("../../lib/command/main.js", import.meta.url));

/** Runs `obdd`, and gives its status, stdout and stderr. */
export const obdd = (...args) =>
  spawnSync(process.execPath, [commandPath, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

export function obddJson(...args) {
  const { status, stdout, stderr } = obdd(...args, "--json");
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const folder = mkdtempSync(join(tmpdir(), "obdd-test-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path in a folder that goes when the tests end. With `contents`, the file is written. */
export function scratch(name, contents) {
  const path = join(folder, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}
