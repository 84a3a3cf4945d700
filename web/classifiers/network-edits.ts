// The editor's changes to a network. Each keeps every table the right size; core checks the rest.
import type { Network } from "./model";

type Variable = Network["variables"][number];

export const MOST_EDITED_ROWS = 64;

export const rowsOf = ({ table, states }: Variable): number => table.length / states.length;

export function changed({ variables }: Network, id: number, change: Partial<Variable>): Network {
  return { variables: variables.map((variable, at) => (at === id ? { ...variable, ...change } : variable)) };
}

/** The new parent comes last, and at first makes no difference. */
export function withParent(network: Network, id: number, parent: number): Network {
  const child = network.variables[id] as Variable;
  const width = child.states.length;
  const table = Array.from({ length: rowsOf(child) }, (_, row) =>
    (network.variables[parent] as Variable).states.flatMap(() =>
      child.table.slice(row * width, (row + 1) * width),
    ),
  ).flat();
  return changed(network, id, { parents: [...child.parents, parent], table });
}

/** For each parent, the index of its state in a row. */
export function statesInRow({ variables }: Network, { parents }: Variable, row: number): number[] {
  let rest = row;
  return parents
    .toReversed()
    .map((parent) => {
      const count = (variables[parent] as Variable).states.length;
      const state = rest % count;
      rest = Math.floor(rest / count);
      return state;
    })
    .reverse();
}

/** Keeps the rows for the parent's first state. */
export function withoutParent(network: Network, id: number, parent: number): Network {
  const child = network.variables[id] as Variable;
  const place = child.parents.indexOf(parent);
  if (place < 0) return network;
  const table = child.table.filter(
    (_, entry) => statesInRow(network, child, Math.floor(entry / child.states.length))[place] === 0,
  );
  return changed(network, id, { parents: child.parents.toSpliced(place, 1), table });
}

export function withoutVariable(network: Network, id: number): Network {
  const detached = network.variables.reduce((so, _, child) => withoutParent(so, child, id), network);
  return {
    variables: detached.variables.toSpliced(id, 1).map((variable) => ({
      ...variable,
      parents: variable.parents.map((each) => (each > id ? each - 1 : each)),
    })),
  };
}

/** A child of the class that says a little about it. */
export function withFeature(network: Network, classId: number): Network {
  const names = new Set(network.variables.map(({ name }) => name));
  let number = names.size;
  while (names.has(`x${number}`)) number++;
  const table = (network.variables[classId]?.states ?? []).flatMap((_, state) =>
    state ? [0.3, 0.7] : [0.6, 0.4],
  );
  return {
    variables: [
      ...network.variables,
      { name: `x${number}`, states: ["no", "yes"], parents: [classId], table },
    ],
  };
}

/** With two states, the other entry of the row follows. */
export function withEntry(network: Network, id: number, entry: number, value: number): Network {
  const { states, table } = network.variables[id] as Variable;
  const next = table.with(entry, value);
  // 1 - 0.7 is not quite 0.3, and the difference could break a tie.
  if (states.length === 2) next[entry ^ 1] = Number((1 - value).toFixed(15));
  return changed(network, id, { table: next });
}

export function smallNetwork(): Network {
  const start = { variables: [{ name: "class", states: ["no", "yes"], parents: [], table: [0.5, 0.5] }] };
  return withFeature(withFeature(start, 0), 0);
}
