import type { Command } from "commander";
import { build } from "../library/build.js";
import { takesFunction, withFunction } from "./function-input.js";
import { report, showingProgress, yieldsDiagram } from "./report.js";

export function addBuild(program: Command): void {
  const command = program
    .command("build")
    .description("build a function's reduced OBDD and count its models");
  yieldsDiagram(takesFunction(command)).action(async () => {
    const result = await showingProgress(() => withFunction(command, build));
    await report(command, result, { Models: result.models });
  });
}
