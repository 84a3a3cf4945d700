import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratch } from "../support/command.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

test("what `npm pack` takes runs elsewhere, with only its declared dependencies", () => {
  const [{ files }] = JSON.parse(
    execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd: root }),
  );
  const project = scratch("elsewhere");
  const installed = join(project, "node_modules", "obdd-playground");
  mkdirSync(installed, { recursive: true });
  for (const { path } of files) cpSync(join(root, path), join(installed, path));
  const { dependencies, bin } = JSON.parse(readFileSync(join(installed, "package.json")));
  for (const name of Object.keys(dependencies))
    symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));

  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  assert.equal(JSON.parse(node(join(installed, bin.obdd), "learn", "-e", "a ^ b", "--json")).size, 3);
  const script =
    'import { learn } from "obdd-playground"; console.log((await learn({ formula: "a & b" })).size)';
  assert.equal(node("--input-type=module", "-e", script), "2\n");
  assert.ok(existsSync(join(installed, "dist", "index.html")));
});
