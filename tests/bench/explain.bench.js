// Each explanation on large diagrams, in WebAssembly, with the diagram's way in included.
// Times are CPU milliseconds: the median and the worst over seeded instances, the first call among them.
// Usage: npm run bench -- explain
import { readFileSync } from "node:fs";
import { build, compile } from "obdd-playground";
import { loadCore } from "../../lib/library/core.js";
import { pack } from "../../lib/library/diagram.js";

const INSTANCES = 20;
const core = await loadCore();

async function compiled(name, className, positive, epsilon) {
  const text = readFileSync(new URL(`../../examples/classifiers/${name}.bif`, import.meta.url), "utf8");
  return (await compile({ text, class: className, positive, epsilon })).diagram;
}

// Pairs in their worst order.
async function pairs(count) {
  const [xs, ys] = ["x", "y"].map((letter) => Array.from({ length: count }, (_, index) => letter + index));
  const formula = xs.map((x, index) => `${x} & ${ys[index]}`).join(" | ");
  return (await build({ formula, order: [...xs, ...ys] })).diagram;
}

const DIAGRAMS = {
  "digits38_nb, ε = 0.00001": () => compiled("digits38_nb", "digit", "eight", 0.00001),
  "chess_k2, ε = 0.00001": () => compiled("chess_k2", "outcome", "won", 0.00001),
  "dna_tan, ε = 0.005": () => compiled("dna_tan", "junction", "splice", 0.005),
  "14 pairs": () => pairs(14),
};

function timed(run) {
  const before = process.cpuUsage();
  const value = run();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

function spread(runs) {
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return `${times[times.length >> 1].toFixed(1)} / ${times.at(-1).toFixed(1)}`;
}

let seed = 1;
function randomBit() {
  seed = (seed * 48271) % 2147483647;
  return (seed >> 12) & 1;
}

const rows = {};
for (const [name, make] of Object.entries(DIAGRAMS)) {
  const diagram = pack(await make());
  const instances = Array.from({ length: INSTANCES }, () => diagram.variables.map(randomBit));
  const each = (ask) => instances.map((instance) => timed(() => ask(instance)));
  const quick = each((instance) => core.explainDecision(diagram, instance));
  const shortest = each((instance) => core.shortestReason(diagram, instance, undefined));
  const pages = each((instance) => core.reasonsAfter(diagram, instance, undefined, 10, undefined));
  rows[name] = {
    nodes: diagram.nodes.length / 3,
    "robustness and a reason": spread(quick),
    shortest: spread(shortest),
    proven: shortest.filter(({ value }) => value.proven).length,
    "10 reasons": spread(pages),
    listed: pages.filter(({ value }) => value.rest !== "unknown").length,
    overview: Math.round(timed(() => core.overviewOf(diagram)).ms),
  };
}
console.table(rows);
