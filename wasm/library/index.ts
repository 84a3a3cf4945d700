// The npm library. docs/library.md is its manual.
export * from "./build.js";
export { type Diagram, evaluate } from "./diagram.js";
export * from "./error.js";
export * from "./learn.js";
export * from "./serve.js";
export type { FunctionSource } from "./source.js";
