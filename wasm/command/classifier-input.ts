// CLASSIFIER: how a command is told a classifier, and the options that commands about classifiers share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { commaList } from "./arguments.js";

export function probability(text: string): number {
  const value = Number(text);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError("It must be a number above 0 and below 1, such as 0.01.");
}

export const decimalOption = (): Option =>
  new Option("--decimal <mark>", "the table's decimal mark (default: what its numbers show)").choices(["point", "comma"]);

export function takesClassifier(command: Command): Command {
  return command
    .argument("<file>", "a network in BIF, XMLBIF or Hugin .net")
    .requiredOption("--class <name>", "the class variable")
    .requiredOption("--positive <state>", "the state of the class that 1 stands for, against all others")
    .option("--features <a,b,c>", "the variables that are known; others are summed out (default: all)", commaList)
    .option("--threshold <p>", "the least posterior that counts as positive (default: 0.5)", probability);
}
