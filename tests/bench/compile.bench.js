// Compiling classifiers: nodes, CPU time and memory, each in a fresh process, reading and proof included.
// Usage: npm run bench -- compile [exact|compact|paper|generated...]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build, compile } from "obdd-playground";
import { anyEarlier, classifiers, generatedSource } from "../support/classifiers.js";
import { geometricMean } from "../support/figures.js";

const casesOf = (chosen, settings) =>
  chosen.map(({ model, source, merging_nodes }) => ({
    name: model,
    options: () => ({ ...source, ...settings }),
    reference: merging_nodes,
  }));
const generated = (name, features, parentsOf) => ({
  name,
  options: () => ({ ...generatedSource(features, parentsOf), epsilon: 0.01 }),
});
const small = classifiers.filter(({ features }) => features <= 22);

const SUITES = {
  exact: casesOf(small, { order: "declared" }),
  compact: casesOf(classifiers, { epsilon: 0.01 }),
  paper: casesOf(small, { epsilon: 0.01, method: "paper" }),
  generated: [
    generated("naive 100", 100, () => []),
    generated("naive 2000", 2000, () => []),
    generated("tree 60", 60, anyEarlier(1)),
    generated("tree 500", 500, anyEarlier(1)),
    generated("two parents 30", 30, anyEarlier(2)),
    generated("grid 6 by 8", 48, (id) => [id % 6 > 0 ? id - 1 : -1, id - 6].filter((parent) => parent >= 0)),
  ],
};

async function measureHere(suite, index) {
  const options = SUITES[suite][index].options();
  await build({ formula: "a" }); // loads the module
  const start = process.cpuUsage();
  const { size = "refused", errorBound } = await compile(options).catch((error) => {
    if (error.fault !== "limit") throw error;
    return {};
  });
  const { user, system } = process.cpuUsage(start);
  return {
    nodes: size,
    errorBound: errorBound && Number(errorBound.toPrecision(3)),
    ms: Math.round((user + system) / 1000),
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

function measureAll(suite) {
  const rows = SUITES[suite].map(({ name }, index) => ({
    [suite]: name,
    ...JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--one", suite, index])),
  }));
  console.table(rows);
  if (suite !== "compact") return;
  const ratio = geometricMean(rows.map(({ nodes }, index) => nodes / SUITES.compact[index].reference));
  console.log(`compact: ${ratio.toFixed(2)} of the nodes that merging alone needed`);
}

const args = process.argv.slice(2);
if (args[0] === "--one") console.log(JSON.stringify(await measureHere(...args.slice(1))));
else for (const suite of args.length > 0 ? args : Object.keys(SUITES)) measureAll(suite);
