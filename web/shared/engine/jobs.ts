// Work that is partly JavaScript, such as parsing a long table, and so must also stay off the main thread.
// The engine offers each job beside core's own functions.
import { classifyRows } from "../../../wasm/library/classify";
import type { Core } from "../../../wasm/library/core";
import { type DecimalMark, readData } from "../../../wasm/library/data";
import { readNetwork } from "../../../wasm/library/network";
import type { Preview, Reading } from "../../../wasm/library/train";

interface TableSource {
  text: string;
  decimal?: DecimalMark;
}

const JOBS = {
  readNetwork,
  classifyRows,
  previewTable: (core: Core, { text, decimal }: TableSource, reading: Reading): Preview =>
    core.previewOf(readData(text, decimal), reading),
  trainOnTable: (
    core: Core,
    { text, decimal }: TableSource,
    reading: Reading,
    options: Parameters<Core["train"]>[2],
  ): ReturnType<Core["train"]> => core.train(readData(text, decimal), reading, options),
};

type Jobs = {
  [Name in keyof typeof JOBS]: (typeof JOBS)[Name] extends (core: Core, ...args: infer Args) => infer Result
    ? (...args: Args) => Awaited<Result>
    : never;
};

export type Callable = Core & Jobs;

export function callByName(core: Core, name: keyof Callable, args: unknown[]): unknown {
  type Any = (...args: unknown[]) => unknown;
  return name in JOBS
    ? (JOBS[name as keyof Jobs] as Any)(core, ...args)
    : (core[name as keyof Core] as Any)(...args);
}
