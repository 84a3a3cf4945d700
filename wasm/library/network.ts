// A Bayesian network from a file in any format that we read.
import type { Core } from "./core.js";
import { checkLength } from "./length.js";

export type Network = ReturnType<Core["validated"]>;

export async function readNetwork(core: Core, source: string): Promise<Network> {
  checkLength(source, "network");
  // As in tables, an accent is the same however it is encoded.
  const text = source.normalize();
  if (!/^\s*</.test(text)) return core.readBifOrHugin(text);
  // The XML parser takes as long to load as a small network takes to compile.
  const { readXmlbif } = await import("./xmlbif.js");
  return core.validated(readXmlbif(text));
}
