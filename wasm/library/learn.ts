import type { ClassifierSource } from "./classifier.js";
import { loadCore } from "./core.js";
import { ObddError } from "./error.js";
import {
  classifierSubject,
  type LearnResult,
  type LearnSettings,
  learnSubject,
  type Plan,
  type Teacher,
} from "./interview.js";
import { checkNames, type FunctionSource, readSource } from "./source.js";

export type { LearnResult, LearnSettings, Teacher };
export type LearnerName = Plan["learner"];
export type Counterexamples = Plan["counterexamples"];

export interface LearnFromTeacher extends LearnSettings {
  variables: string[];
  teacher: Teacher;
}

export interface LearnFromFunction extends FunctionSource, LearnSettings {}
export interface LearnFromClassifier extends ClassifierSource, LearnSettings {}

function checkTeacher(teacher: Teacher): void {
  for (const method of ["member", "counterexample", "sample"] as const) {
    const given = teacher?.[method];
    if (typeof given !== "function" && (method === "member" || given !== undefined))
      throw new ObddError(`The teacher has no method "${method}".`);
  }
}

/**
 * Learns an OBDD from your own teacher, from a function that the computer teaches, or from a classifier.
 * With counterexamples it is the minimum one. Without them it is learned by sampling, and probably close.
 */
export async function learn(
  options: LearnFromTeacher | LearnFromFunction | LearnFromClassifier,
): Promise<LearnResult> {
  const core = await loadCore();
  if ("teacher" in options) {
    checkNames(options.variables, "variables");
    checkTeacher(options.teacher);
    return learnSubject(core, { variables: options.variables }, options, options.teacher);
  }
  const subject =
    "class" in options ? await classifierSubject(core, options) : { target: readSource(core, options) };
  return learnSubject(core, subject, options);
}
