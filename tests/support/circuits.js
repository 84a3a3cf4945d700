// The public circuits, with the sizes and counts that BuDDy and CUDD give for them.
import { readFileSync } from "node:fs";
import { readTsv, sharedPath } from "./shared.js";

export const circuitText = (file) => readFileSync(sharedPath(`circuits/${file}`), "utf8");

export const expectedCircuits = () =>
  readTsv(sharedPath("circuits/expected.tsv")).map((row) => ({
    ...row,
    label: `${row.file} ${row.output}`,
    source: { text: circuitText(row.file), output: row.output === "(cnf)" ? undefined : row.output },
    bestSifted: Math.min(row.sifted_cudd, row.sifted_buddy),
  }));
