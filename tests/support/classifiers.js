// The 12 trained classifiers in examples/classifiers, with their reference figures.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readTsv } from "./shared.js";

export const examplePath = (name) =>
  fileURLToPath(new URL(`../../examples/classifiers/${name}.bif`, import.meta.url));

export const classifiers = readTsv(new URL("classifiers.tsv", import.meta.url)).map((row) => ({
  ...row,
  source: { text: readFileSync(examplePath(row.model), "utf8"), class: row.class, positive: row.positive },
}));

/** A seeded network of binary features. Each has the class `c` as a parent, and those that `parentsOf` names. */
export function generatedSource(features, parentsOf, seed = 1) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  let text = "variable c { type discrete [2] { 0, 1 }; }\nprobability (c) { table 0.5 0.5; }\n";
  for (let id = 0; id < features; id++) {
    const parents = [...new Set(parentsOf(id, random))].map((parent) => `, x${parent}`);
    const strength = 3 * random() ** 2;
    const odds = Array.from({ length: 2 ** parents.length }, () => 3 * (random() - 0.5));
    const ones = [-1, 1].flatMap((side) =>
      odds.map((each) => 1 / (1 + Math.exp(each + side * strength * random()))),
    );
    text += `variable x${id} { type discrete [2] { 0, 1 }; }\n`;
    text += `probability (x${id} | c${parents.join("")}) { table ${ones.map((one) => 1 - one)} ${ones}; }\n`;
  }
  return { text, class: "c", positive: "1" };
}

/** For generatedSource: up to `count` parents, at random among all earlier features. */
export const anyEarlier = (count) => (id, random) =>
  Array.from({ length: id > 0 ? count : 0 }, () => Math.floor(random() * id));
