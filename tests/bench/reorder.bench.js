// Sifting beside the better of CUDD's and BuDDy's converged sifting, the exact search, and finding an order.
// Usage: npm run bench -- reorder
import { build } from "obdd-playground";
import { circuitText, expectedCircuits } from "../support/circuits.js";
import { geometricMean, printRows } from "../support/figures.js";
import { needsShared } from "../support/shared.js";

async function timed(options) {
  const start = process.cpuUsage();
  const { size } = await build(options);
  const { user, system } = process.cpuUsage(start);
  return { size, ms: (user + system) / 1000 };
}

const hardest = await timed({ formula: "int x[8], y[8]; (x * y + x * x)[7]", reorder: "exact" });
console.log(`exact order of 16 variables: ${Math.round(hardest.ms)} ms`);

if (needsShared.skip) {
  console.log(`The circuits are left out: ${needsShared.skip}.`);
} else {
  const rows = [];
  for (const { label, source, nodes, bestSifted } of expectedCircuits().filter((row) => row.bestSifted > 0)) {
    rows.push({
      label,
      declared: Number(nodes),
      bestPeer: bestSifted,
      ...(await timed({ ...source, reorder: "sift" })),
    });
  }
  printRows(rows.filter((row) => row.declared > 100 || row.size > row.bestPeer));
  const ratio = geometricMean(rows.map((row) => row.size / row.bestPeer)).toFixed(3);
  console.log(`sifting: ${ratio} of the better peer's size, over ${rows.length} functions`);
  for (const file of ["o64.blif", "toybox2013.dimacs"]) {
    const { size, ms } = await timed({ text: circuitText(file) });
    console.log(`${file}: ${size} nodes, ${Math.round(ms)} ms`);
  }
}
