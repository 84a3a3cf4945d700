// Our WebAssembly kernel beside native BuDDy, on the same operations, each run in a fresh process.
// Usage: npm run bench -- kernel [PART OF A WORKLOAD'S NAME]
//
// BuDDy runs with several table sizes, and its fastest run counts. Our time includes reading the gates as
// a .bench file and handing out the Diagram. Memory is the growth of the resident set.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { loadCore } from "../../lib/library/core.js";
import { installDebianPackages } from "../../wasm/toolchain/install.js";
import { geometricMean, printRows } from "../support/figures.js";
import { hasCircuits, spell, workloads } from "./kernel/workloads.js";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const BUDDY = pathOf("../../build/buddy");
const fastest = (runs) => runs.reduce((best, run) => (run.ms < best.ms ? run : best));

async function measureHere(name) {
  const core = await loadCore();
  const text = spell(workloads[name]()).bench;
  // Node compiles hot WebAssembly a second time, in the background. That is no part of the kernel's time.
  for (let round = 0; round < 20; round++) core.understand({ text: "int x[6], y[6]; (x * y)[5]" });
  core.understand({ text: "INPUT(a)\nOUTPUT(f)\nf = NOT(a)" });
  await setTimeout(300);
  const [resident, start] = [process.memoryUsage.rss(), process.cpuUsage()];
  const { diagram } = core.understand({ text });
  const { user, system } = process.cpuUsage(start);
  const megabytes = (process.resourceUsage().maxRSS * 1024 - resident) / 2 ** 20;
  return { nodes: diagram.nodes.length / 3, ms: (user + system) / 1000, megabytes };
}

function compileBuddy() {
  mkdirSync(pathOf("../../build"), { recursive: true });
  const compiles = () => spawnSync("cc", ["-O2", pathOf("kernel/buddy.c"), "-lbdd", "-lm", "-o", BUDDY]).status === 0;
  if (compiles() || (installDebianPackages(["gcc", "libc6-dev", "libbdd-dev"]) && compiles())) return;
  throw new Error("This benchmark needs a C compiler and BuDDy (on Debian: apt-get install gcc libbdd-dev).");
}

/** Tables from a few to many times the result's size, with a large and a small cache. */
function measureBuddy(list, nodes) {
  const run = (table, ratio) => JSON.parse(execFileSync(BUDDY, [table, Math.round(table / ratio)], { input: list }));
  const tables = [2, 8, 32].map((factor) => Math.min(factor * Math.max(nodes, 5000), 16e6));
  return fastest(tables.flatMap((table) => [run(table, 4), run(table, 32)]));
}

function measureAll(part) {
  compileBuddy();
  if (!hasCircuits) console.log("The ISCAS circuits are left out: ../shared is absent.");
  const rows = Object.keys(workloads)
    .filter((name) => name.includes(part))
    .map((name) => {
      const once = () => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--one", name]));
      const ours = fastest([once(), once(), once()]);
      const buddy = measureBuddy(spell(workloads[name]()).list, ours.nodes);
      if (ours.nodes !== buddy.nodes) throw new Error(`${name}: ${ours.nodes} nodes, but BuDDy has ${buddy.nodes}.`);
      return { name, nodes: ours.nodes, ms: ours.ms, buddyMs: buddy.ms, megabytes: ours.megabytes, buddyMegabytes: buddy.megabytes };
    });
  printRows(rows);
  const speed = geometricMean(rows.map((row) => row.buddyMs / row.ms)).toFixed(2);
  const memory = geometricMean(rows.map((row) => row.megabytes / row.buddyMegabytes)).toFixed(2);
  console.log(`kernel: ${speed} times as fast as BuDDy, in ${memory} of its memory (geometric means)`);
}

const [first = "", second] = process.argv.slice(2);
if (first === "--one") console.log(JSON.stringify(await measureHere(second)));
else measureAll(first);
