import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "obdd-playground";

const AND = {
  variables: ["a", "b"],
  root: 3,
  nodes: [
    [1, 0, 1],
    [0, 0, 2],
  ],
};

test("a formula gives the documented Diagram", async () => {
  const { diagram, size, models } = await build({ formula: "a & b" });
  assert.deepEqual({ diagram, size, models }, { diagram: AND, size: 2, models: "1" });
});

test("the order decides the size: 2k nodes interleaved, 2^(k+1) - 2 separated", async () => {
  const formula = "x1 & y1 | x2 & y2 | x3 & y3 | x4 & y4";
  const order = ["x1", "x2", "x3", "x4", "y1", "y2", "y3", "y4"];
  const interleaved = await build({ formula });
  const separated = await build({ formula, order });
  assert.deepEqual([interleaved.size, separated.size, separated.models], [8, 30, "175"]);
  assert.deepEqual((await build({ diagram: interleaved.diagram, order })).diagram, separated.diagram);
  await assert.rejects(build({ formula, order: order.slice(1) }), /leaves out the variable "x1"/);
});

test("2,000 variables are counted exactly", async () => {
  const { size, models } = await build({
    formula: Array.from({ length: 2000 }, (_, i) => `v${i}`).join(" ^ "),
  });
  assert.deepEqual([size, models], [3999, `${2n ** 1999n}`]);
});

test("Diagram JSON is reduced on reading", async () => {
  const nodes = [
    [1, 0, 1],
    [1, 0, 1],
    [1, 0, 0],
    [0, 4, 3],
  ];
  assert.deepEqual((await build({ diagram: { ...AND, root: 5, nodes } })).diagram, AND);
});

test("broken Diagram JSON is refused with the cause", async () => {
  const refuses = (change, message) => assert.rejects(build({ diagram: { ...AND, ...change } }), message);
  await refuses({ nodes: [["1", 0, 1]] }, /must hold whole numbers, without quotes/);
  await refuses({ root: 4 }, /"root" must be a node's id, from 0 to 3/);
  await refuses({ nodes: [[1, 0, 2]] }, /Node 2 .* neither a sink nor an earlier node/);
  await refuses({ nodes: [[2, 0, 1]] }, /level that no variable has/);
  await refuses(
    {
      nodes: [
        [0, 0, 1],
        [1, 0, 2],
      ],
    },
    /Node 3 .* not on a lower level/,
  );
  await refuses({ variables: ["a", 2] }, /variables\[1\] must be a name/);
  await assert.rejects(build({ text: '{\n"variables": [,' }), /line 2, column 15: This is not valid JSON/);
});
