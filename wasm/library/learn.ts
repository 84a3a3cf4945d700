import { type Core, loadCore } from "./core.js";
import { type Diagram, unpack } from "./diagram.js";
import { ObddError } from "./error.js";
import { checkNames, type FunctionSource, readSource } from "./source.js";

export type LearnerName = Parameters<Core["learnDiagram"]>[1];
export type Counterexamples = Parameters<Core["learnDiagram"]>[2];

/** Either method may return a promise. An assignment is a string of 0 and 1 in variable order. */
export interface Teacher {
  member(assignment: string): boolean | PromiseLike<boolean>;
  /** An assignment that the hypothesis gets wrong, or null if it is correct. */
  counterexample(hypothesis: Diagram): string | null | PromiseLike<string | null>;
}

export interface LearnFromTeacher {
  variables: string[];
  teacher: Teacher;
  /** Default: "table". */
  learner?: LearnerName;
}

export interface LearnFromFunction extends FunctionSource {
  /** Default: "table". */
  learner?: LearnerName;
  /** Default: "first". */
  counterexamples?: Counterexamples;
  /** For random counterexamples: a whole number below 2^32. Default: 0. */
  seed?: number;
}

export interface LearnResult {
  diagram: Diagram;
  size: number;
  membershipQueries: number;
  /** The last, accepted one included. */
  equivalenceQueries: number;
}

type Learned = ReturnType<Core["learnDiagram"]>;

/** Learns the minimum OBDD, from your own teacher or from a function that the computer teaches. */
export async function learn(options: LearnFromTeacher | LearnFromFunction): Promise<LearnResult> {
  const core = await loadCore();
  const { diagram, counts } =
    "teacher" in options ? await fromTeacher(core, options) : fromFunction(core, options);
  return {
    diagram: unpack(diagram),
    size: diagram.nodes.length / 3,
    membershipQueries: counts.membership,
    equivalenceQueries: counts.equivalence,
  };
}

function fromFunction(core: Core, options: LearnFromFunction): Learned {
  const { learner = "table", counterexamples = "first", seed = 0 } = options;
  if (seed !== seed >>> 0)
    throw new ObddError(`The seed must be a whole number from 0 to 4294967295, not ${seed}.`);
  return core.learnDiagram(readSource(core, options), learner, counterexamples, seed);
}

async function fromTeacher(
  core: Core,
  { variables, teacher, learner = "table" }: LearnFromTeacher,
): Promise<Learned> {
  checkNames(variables, "variables");
  for (const method of ["member", "counterexample"] as const) {
    if (typeof teacher?.[method] !== "function")
      throw new ObddError(`The teacher has no method "${method}".`);
  }
  const interview = new core.Interview();
  try {
    let turn = core.beginInterview(interview, learner, variables);
    while (!turn.learned) {
      if (turn.hypothesis) {
        const verdict = await teacher.counterexample(unpack(turn.hypothesis));
        turn = core.answerEquivalence(interview, checkedCounterexample(verdict));
      } else {
        const assignment = turn.assignment as string;
        turn = core.answerMembership(interview, checkedLabel(await teacher.member(assignment), assignment));
      }
    }
    return turn.learned;
  } finally {
    interview.delete();
  }
}

// A forgotten `return` must not pass for "no" or for "correct".

function checkedLabel(label: unknown, assignment: string): boolean {
  if (typeof label === "boolean" || label === 0 || label === 1) return Boolean(label);
  throw new ObddError(
    `teacher.member("${assignment}") gave ${JSON.stringify(label)}; it must give true or false.`,
  );
}

function checkedCounterexample(verdict: unknown): string | undefined {
  if (verdict === null || typeof verdict === "string") return verdict ?? undefined;
  throw new ObddError(
    `teacher.counterexample gave ${JSON.stringify(verdict)}; it must give a string of 0 and 1, or null for "correct".`,
  );
}
