// Splits a truth table into cells, off the main thread: a million rows take seconds.
import { ObddError, type Place } from "../../../wasm/library/error";
import { tableCells } from "../../../wasm/library/truth-table";

export type Split = { cells: string } | { reason: string; place?: Place };

addEventListener("message", ({ data }: MessageEvent<string>) => {
  try {
    postMessage({ cells: tableCells(data) } satisfies Split);
  } catch (error) {
    if (!(error instanceof ObddError)) throw error;
    postMessage({ reason: error.reason, place: error.place } satisfies Split);
  }
});
