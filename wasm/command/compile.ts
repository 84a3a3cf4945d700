import { type Command, InvalidArgumentError, Option } from "commander";
import { readClassifier, readInstances } from "../library/classifier.js";
import { type CompileResult, type CompileSettings, compileClassifier } from "../library/compile.js";
import { loadCore } from "../library/core.js";
import { wholeNumberUpTo } from "./arguments.js";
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
  classify?: string;
}

function probability(text: string): number {
  const value = Number(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError("It must be a number above 0 and below 1, such as 0.01.");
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
    .argument("<file>", "a network in BIF")
    .requiredOption("--class <name>", "the class variable")
    .requiredOption("--positive <state>", "the state of the class that 1 stands for")
    .option("--threshold <p>", "the least posterior that counts as positive (default: 0.5)", probability)
    .option("--epsilon <e>", "the most error allowed (default: none)", probability)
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
    .option("--classify <rows.csv>", "read each row's decision off the diagram");
  yieldsDiagram(command).action(async (file: string, options: Options) => {
    const core = await loadCore();
    const classifier = await withFile(file, async (text) => readClassifier(core, { ...options, text }));
    const instances =
      options.classify === undefined
        ? undefined
        : await withFile(options.classify, async (text) => readInstances(core, classifier, text));
    const result = await showingProgress(async () =>
      compileClassifier(core, classifier, { ...options, errors: ERRORS[options.errors] }, instances),
    );
    await report(command, result, summaryOf(result));
  });
}
