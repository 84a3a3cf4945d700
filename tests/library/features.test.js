import assert from "node:assert/strict";
import { test } from "node:test";
import { build, compile, explain, exportDiagram, learn } from "obdd-playground";
import { PICNIC, picnicInstances } from "../support/picnic.js";

const { diagram } = await compile({ text: PICNIC, class: "picnic", positive: "go" });
const models = `${picnicInstances.filter(({ decision }) => decision).length}`;

test("a saved diagram keeps its features, and counts real instances only", async () => {
  const built = await build({ text: await exportDiagram(diagram, "json") });
  assert.deepEqual(built.diagram, diagram);
  assert.equal(built.models, models);
  assert.equal("features" in (await build({ formula: "a & b" })).diagram, false);
  assert.deepEqual((await learn({ diagram })).diagram.nodes, diagram.nodes);
});

test("an order lists features, and every instance keeps its decision", async () => {
  for (const options of [{ order: ["weekend", "wind", "sky"] }, { reorder: "sift" }, { reorder: "exact" }]) {
    const built = await build({ diagram, ...options });
    assert.equal(built.models, models);
    assert.deepEqual(
      built.diagram.features.flatMap(({ variables }) => variables),
      built.diagram.variables,
    );
    for (const { instance, decision } of picnicInstances)
      assert.equal((await explain({ diagram: built.diagram, instance })).decision, decision);
  }
  await assert.rejects(build({ diagram, order: ["sky", "weekend"] }), /leaves out the feature "wind"/);
  await assert.rejects(
    build({ diagram, order: ["sky", "wind[1]", "weekend", "wind[0]"] }),
    /splits the feature "wind"/,
  );
});

test("figures name states, and never a bit", async () => {
  for (const format of ["svg", "tikz", "dot"]) {
    const text = await exportDiagram(diagram, format);
    assert.match(text, /breeze/);
    assert.doesNotMatch(text, /(sky|wind)\[/);
  }
});

test("features that do not fit the diagram are refused", async () => {
  const feature = { name: "x", states: ["a", "b", "c"], variables: ["p", "q"] };
  const good = { variables: ["p", "q"], root: 2, nodes: [[0, 0, 1]], features: [feature] };
  assert.equal((await build({ diagram: good })).models, "1");
  for (const [change, message] of [
    [{ nodes: [[1, 0, 1]] }, /spare codes of "x"/],
    [{ features: [] }, /all the variables/],
    [{ features: [{ ...feature, variables: ["q", "p"] }] }, /same order/],
    [{ features: [{ ...feature, states: ["a", "b"] }] }, /features\[0\] has 2 states/],
    [{ features: [{ ...feature, states: ["a", "a", "b"] }] }, /distinct/],
    [{ features: [{ ...feature, name: "p" }] }, /name of another/],
    [{ features: [7] }, /needs a "name"/],
  ])
    await assert.rejects(build({ diagram: { ...good, ...change } }), message);
});
