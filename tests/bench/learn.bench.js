// Every learner on every target in tests/targets: questions, time and memory, each in a fresh process.
// Usage: npm run bench -- learn [LEARNER...]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { learn } from "obdd-playground";
import { readTsv } from "../support/shared.js";
import { targets } from "../support/targets.js";

const SEEDS = { first: [0], random: [1, 2, 3] };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

async function measureHere(name, learner, counterexamples) {
  const { diagram } = targets.find((target) => target.name === name);
  const runs = [];
  for (const seed of SEEDS[counterexamples]) {
    const start = performance.now();
    const result = await learn({ diagram, learner, counterexamples, seed });
    runs.push({ ...result, ms: performance.now() - start });
  }
  return {
    membership: mean(runs.map((run) => run.membershipQueries)),
    equivalence: mean(runs.map((run) => run.equivalenceQueries)),
    ms: Math.max(...runs.map((run) => run.ms)),
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}

function measureAll(learner) {
  const rows = readTsv(new URL("../targets/peers.tsv", import.meta.url)).map(
    ({ target, counterexamples, best_total }) => {
      const args = [fileURLToPath(import.meta.url), "--one", target, learner, counterexamples];
      const figures = JSON.parse(execFileSync(process.execPath, args));
      return {
        target,
        counterexamples,
        ...figures,
        ofBestPeer: (figures.membership + figures.equivalence) / best_total,
      };
    },
  );
  const rounded = (value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value);
  console.table(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)]))),
  );
  const worst = (key) => Math.round(Math.max(...rows.map((row) => row[key])));
  const ratio = geometricMean(rows.map((row) => row.ofBestPeer)).toFixed(2);
  console.log(
    `${learner}: ${ratio} of the best peer's questions; at most ${worst("ms")} ms and ${worst("megabytes")} MB`,
  );
}

const args = process.argv.slice(2);
if (args[0] === "--one") console.log(JSON.stringify(await measureHere(...args.slice(1))));
else for (const learner of args.length > 0 ? args : ["dfa", "table"]) measureAll(learner);
