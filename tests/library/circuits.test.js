import assert from "node:assert/strict";
import { test } from "node:test";
import { build, compare } from "obdd-playground";
import { circuitText, expectedCircuits } from "../support/circuits.js";
import { geometricMean } from "../support/figures.js";
import { needsShared } from "../support/shared.js";

test("every public circuit has the size and the models that BuDDy and CUDD give", needsShared, async () => {
  for (const row of expectedCircuits()) {
    const { diagram, size, models, reading } = await build(row.source);
    assert.deepEqual(
      [reading.output, diagram.variables.length, size, models].map(String),
      [row.output_index, row.declared_inputs, row.nodes, row.models],
      row.label,
    );
  }
});

test("the exact order has the known optimum", needsShared, async () => {
  for (const row of expectedCircuits().filter(({ optimum }) => optimum !== "-")) {
    const { size, models } = await build({ ...row.source, reorder: "exact" });
    assert.deepEqual([`${size}`, models], [row.optimum, row.models], row.label);
  }
});

test("sifting keeps the function, and is at least as good as the better peer's", needsShared, async () => {
  const ratios = [];
  for (const row of expectedCircuits().filter(({ bestSifted, nodes }) => bestSifted > 0 && nodes < 1000)) {
    const { diagram, size } = await build({ ...row.source, reorder: "sift" });
    assert.equal((await compare({ diagram }, row.source)).counterexample, undefined, row.label);
    ratios.push(size / row.bestSifted);
  }
  assert.ok(geometricMean(ratios) <= 1);
});

test("a file that does not fit in its declared order gets another, and says so", needsShared, async () => {
  const { size, models, reading } = await build({ text: circuitText("o64.blif") });
  assert.deepEqual([size, models], [130, `${2n ** 130n - 3n ** 65n}`]);
  assert.match(reading.notes.join(), /another order was found/);
});

test(
  "clauses whose partial conjunctions do not fit still end in their declared order",
  needsShared,
  async () => {
    const { diagram, models, reading } = await build({ text: circuitText("toybox2013.dimacs") });
    assert.deepEqual([diagram.variables, models], [reading.variables, "144991790900969472"]);
  },
);
