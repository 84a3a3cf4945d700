// The kernel benchmark's work, as lists of two-input gates that both packages run in the same sequence.
import { existsSync, readFileSync } from "node:fs";
import { sharedPath } from "../../support/shared.js";

const gate = (type, a, b) => ({ type, operands: b ? [a, b] : [a] });
const chain = (type, operands) => operands.reduce((a, b) => gate(type, a, b));
const range = (count) => Array.from({ length: count }, (_, index) => index);

/** BuDDy's own example: a queen in each row, then square by square the squares that it rules out. */
function queens(n) {
  const inputs = range(n * n).map(() => ({}));
  const empty = inputs.map((input) => gate("NOT", input));
  const attacks = (a, b) => {
    const [rows, columns] = [Math.floor(a / n) - Math.floor(b / n), (a % n) - (b % n)];
    return a !== b && (rows === 0 || columns === 0 || Math.abs(rows) === Math.abs(columns));
  };
  const rows = range(n).map((row) => chain("OR", inputs.slice(row * n, row * n + n)));
  const squares = empty.map((free, a) =>
    gate(
      "OR",
      free,
      chain(
        "AND",
        empty.filter((_, b) => attacks(a, b)),
      ),
    ),
  );
  return { inputs, output: chain("AND", [...rows, ...squares]) };
}

/** The middle bit of an array multiplier. */
function multiplier(n) {
  const inputs = range(2 * n).map(() => ({}));
  const sums = range(n).map((bit) => gate("AND", inputs[bit], inputs[n]));
  for (let row = 1; row < n; row++) {
    let carry;
    for (let bit = row; bit < n; bit++) {
      const product = gate("AND", inputs[bit - row], inputs[n + row]);
      const [half, both] = [gate("XOR", sums[bit], product), gate("AND", sums[bit], product)];
      sums[bit] = carry ? gate("XOR", half, carry) : half;
      carry = carry ? gate("OR", both, gate("AND", half, carry)) : both;
    }
  }
  return { inputs, output: sums[n - 1] };
}

function iscas(name, output) {
  const text = readFileSync(sharedPath(`circuits/${name}.bench`), "utf8");
  const signals = new Map([...text.matchAll(/^INPUT\((\w+)\)/gm)].map(([, input]) => [input, {}]));
  const inputs = [...signals.values()];
  for (const [, signal, type, list] of text.matchAll(/^(\w+) = (\w+)\((.*)\)/gm)) {
    const operands = list.split(", ").map((operand) => signals.get(operand));
    const last = operands.pop();
    if (operands.length === 0) signals.set(signal, type === "NOT" ? gate("NOT", last) : last);
    else signals.set(signal, gate(type, chain(type.replace(/^N/, ""), operands), last));
  }
  return { inputs, output: signals.get(output) };
}

const CIRCUITS = [
  ["c432", "432"],
  ["c499", "724"],
  ["c880", "878"],
  ["c3540", "5360"],
  ["c6288", "4591"],
  ["c6288", "6123"],
];
export const hasCircuits = existsSync(sharedPath("circuits"));

export const workloads = Object.fromEntries([
  ...[8, 9, 10, 11].map((n) => [`queens ${n}`, () => queens(n)]),
  ...[10, 12, 14].map((n) => [`multiplier ${n}`, () => multiplier(n)]),
  ...(hasCircuits ? CIRCUITS : []).map(([name, output]) => [`${name} ${output}`, () => iscas(name, output)]),
]);

const BUDDY_OPERATORS = { NOT: -1, AND: 0, XOR: 1, OR: 2, NAND: 3, NOR: 4 };

/** The gates under the output, depth first: as a .bench file, and as the list that buddy.c reads. */
export function spell({ inputs, output }) {
  const ids = new Map(inputs.map((input, index) => [input, index]));
  const bench = inputs.map((_, index) => `INPUT(s${index})`);
  const list = [];
  const visit = (signal) => {
    if (ids.has(signal)) return ids.get(signal);
    const operands = signal.operands.map(visit);
    bench.push(`s${ids.size} = ${signal.type}(${operands.map((id) => `s${id}`).join(", ")})`);
    list.push(`${BUDDY_OPERATORS[signal.type]} ${operands[0]} ${operands.at(-1)}`);
    return ids.set(signal, ids.size).size - 1;
  };
  const last = `OUTPUT(s${visit(output)})`;
  return {
    bench: [...bench, last].join("\n"),
    list: [`${inputs.length} ${list.length}`, ...list].join("\n"),
  };
}
