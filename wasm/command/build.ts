import { type Command, Option } from "commander";
import type { Reading, Reorder } from "../library/build.js";
import { buildPacked } from "../library/build-packed.js";
import { loadCore } from "../library/core.js";
import { takesFunction, withFunction } from "./function-input.js";
import { report, showingProgress, yieldsDiagram } from "./report.js";

const REORDERINGS: Reorder[] = ["sift", "exact"];

function summaryOf({ formula, alternatives, outputs, output, notes }: Reading): Record<string, string> {
  const lines = {
    Output: outputs.length > 1 ? `${outputs[output]} (one of ${outputs.length}; choose with --output)` : "",
    "Read as": formula ?? "",
    Otherwise: alternatives.map(({ label, edit }) => `${label}: ${edit}.`).join("\n"),
    Note: notes.join("\n"),
  };
  return Object.fromEntries(Object.entries(lines).filter(([, text]) => text !== ""));
}

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("build a function's reduced OBDD and count its models");
  yieldsDiagram(takesFunction(command))
    .addOption(new Option("--reorder <how>", "find a smaller order, or the smallest").choices(REORDERINGS))
    .action(async () => {
      const { reorder } = command.opts<{ reorder?: Reorder }>();
      const result = await showingProgress(() =>
        withFunction(command, async (source) => buildPacked(await loadCore(), { ...source, reorder })),
      );
      await report(command, result, { Models: result.models, ...summaryOf(result.reading) });
    });
}
