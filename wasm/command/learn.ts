import { type Command, Option } from "commander";
import { type Counterexamples, type LearnerName, learn } from "../library/learn.js";
import { wholeNumberUpTo } from "./arguments.js";
import { takesFunction, withFunction } from "./function-input.js";
import { report, showingProgress, yieldsDiagram } from "./report.js";

const LEARNERS: LearnerName[] = ["dfa", "table"];
const COUNTEREXAMPLES: Counterexamples[] = ["first", "last", "random"];

export function addLearn(program: Command): void {
  const command = program.command("learn").description("learn a function by asking a computer teacher");
  yieldsDiagram(takesFunction(command))
    .addOption(new Option("--learner <name>", "who asks").choices(LEARNERS).default("table"))
    .addOption(
      new Option("--counterexamples <which>", "the teacher's pick").choices(COUNTEREXAMPLES).default("first"),
    )
    .option("--seed <n>", "for random counterexamples", wholeNumberUpTo(2 ** 32 - 1), 0)
    .action(async () => {
      const { learner, counterexamples, seed } = command.opts();
      const result = await showingProgress(() =>
        withFunction(command, (source) => learn({ ...source, learner, counterexamples, seed })),
      );
      await report(command, result, {
        "Membership queries": result.membershipQueries,
        "Equivalence queries": result.equivalenceQueries,
      });
    });
}
