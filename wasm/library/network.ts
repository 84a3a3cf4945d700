// A Bayesian network from a file in any format that we read.
import type { Core } from "./core.js";
import { checkLength, composed } from "./text.js";

export type Network = ReturnType<Core["validated"]>;

export async function readNetwork(core: Core, source: string): Promise<Network> {
  checkLength(source, "network");
  const text = composed(source);
  if (!/^\s*</.test(text)) return core.readBifOrHugin(text);
  // The XML parser takes as long to load as a small network takes to compile.
  const { readXmlbif } = await import("./xmlbif.js");
  return core.validated(readXmlbif(text));
}
