import { type Command, Option } from "commander";
import { readClassifier } from "../library/classifier.js";
import { type CompileResult, type CompileSettings, compileClassifier } from "../library/compile.js";
import { loadCore } from "../library/core.js";
import { type DecimalMark, readData } from "../library/data.js";
import { pack } from "../library/diagram.js";
import { wholeNumberUpTo } from "./arguments.js";
import { decimalOption, epsilonOption, takesClassifier } from "./classifier-input.js";
import { withFile } from "./files.js";
import { report, showingProgress, yieldsDiagram } from "./report.js";

const ERRORS = {
  both: "both",
  "false-positives": "falsePositives",
  "false-negatives": "falseNegatives",
} as const;

interface Options extends Omit<CompileSettings, "errors"> {
  class: string;
  positive: string;
  threshold?: number;
  errors: keyof typeof ERRORS;
  features?: string[];
  classify?: string;
  decimal?: DecimalMark;
}

/** Three digits, rounded up so that it is still a bound. */
function describeBound(bound: number): string {
  if (bound === 0) return "0";
  const nearest = Number(bound.toPrecision(3));
  const up = nearest < bound ? nearest + 10 ** (Math.floor(Math.log10(bound)) - 2) : nearest;
  return `at most ${Number(up.toPrecision(3))} (proven)`;
}

function summaryOf({ errorBound, decisions, posteriors }: CompileResult): Record<string, string> {
  const summary: Record<string, string> = { Error: describeBound(errorBound) };
  if (decisions) summary.Decisions = decisions.join(" ");
  const impossible = posteriors?.flatMap((posterior, row) => (posterior === null ? [row + 1] : [])) ?? [];
  if (impossible.length > 0) summary["Impossible rows"] = impossible.join(", ");
  return summary;
}

export function addCompile(program: Command): void {
  const command = program
    .command("compile")
    .description("compile a Bayesian network classifier into an exact or provably close OBDD")
    .argument("<file>", "a network in BIF, XMLBIF or Hugin .net");
  takesClassifier(command, true)
    .addOption(epsilonOption())
    .addOption(
      new Option("--nodes <n>", "instead of --epsilon, the most nodes allowed")
        .argParser(wholeNumberUpTo(16_000_000))
        .conflicts("epsilon"),
    )
    .addOption(
      new Option("--method <name>", "how to approximate").choices(["compact", "paper"]).default("compact"),
    )
    .addOption(new Option("--order <which>", "the feature order").choices(["informed", "narrow", "declared"]))
    .addOption(
      new Option("--distribution <which>", "what error is measured against")
        .choices(["classifier", "uniform"])
        .default("classifier"),
    )
    .addOption(
      new Option("--errors <which>", "the errors allowed").choices(Object.keys(ERRORS)).default("both"),
    )
    .option("--classify <rows.csv>", "read each row's decision off the diagram")
    .addOption(decimalOption());
  yieldsDiagram(command).action(async (file: string, options: Options) => {
    const core = await loadCore();
    const classifier = await withFile(file, async (text) => readClassifier(core, { ...options, text }));
    const instances =
      options.classify === undefined
        ? undefined
        : await withFile(options.classify, async (text) =>
            core.instancesOf(classifier.features, readData(text, options.decimal)),
          );
    const result = await showingProgress(async () =>
      compileClassifier(core, classifier, { ...options, errors: ERRORS[options.errors] }, instances),
    );
    await report(command, { ...result, diagram: pack(result.diagram) }, summaryOf(result));
  });
}
