// CLASSIFIER: how a command is told a classifier, and the options that commands about classifiers share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { commaList } from "./arguments.js";

export function probability(text: string): number {
  const value = Number(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError("It must be a number above 0 and below 1, such as 0.01.");
}

export const decimalOption = (): Option =>
  new Option("--decimal <mark>", "the table's decimal mark (default: what its numbers show)").choices([
    "point",
    "comma",
  ]);

export const epsilonOption = (): Option =>
  new Option("--epsilon <e>", "the most error allowed to the diagram (default: none)").argParser(probability);

/** Unless it is `required`, the command also takes other things than networks. */
export function takesClassifier(command: Command, required: boolean): Command {
  return command
    .addOption(
      new Option("--class <name>", "the network's class variable")
        .makeOptionMandatory(required)
        .conflicts(required ? [] : ["expression", "order"]),
    )
    .addOption(
      new Option(
        "--positive <state>",
        "the state of the class that 1 stands for, against all others",
      ).makeOptionMandatory(required),
    )
    .option(
      "--features <a,b,c>",
      "the variables that are known; others are summed out (default: all)",
      commaList,
    )
    .option("--threshold <p>", "the least posterior that counts as positive (default: 0.5)", probability);
}
