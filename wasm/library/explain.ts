import { type Classifier, type ClassifierSource, checkType, readClassifier } from "./classifier.js";
import { type CompileSettings, compileClassifier } from "./compile.js";
import { type Core, loadCore } from "./core.js";
import { pack, sizeOf } from "./diagram.js";
import { ObddError } from "./error.js";
import { featureNamed, type NamedInstance, nameInstance, readInstance } from "./instance.js";
import { checkNames, type FunctionSource, readSource } from "./source.js";
import { asDeclared, byLayer, changesBetween, layersExcept, type Subject, subjectOf } from "./subject.js";

/** A classifier, which is compiled first, or any function. */
export type ExplainSource = (ClassifierSource & Pick<CompileSettings, "epsilon" | "nodes">) | FunctionSource;

export interface Questions {
  instance?: NamedInstance;
  /** List this many sufficient reasons, shortest first. */
  reasons?: number;
  /** With `reasons`: the last reason of the page before. */
  after?: string[];
  /** Could changing only these features flip the decision? */
  protected?: string[];
  /** Do these features suffice for the decision? */
  sufficient?: string[];
  /** Describe the diagram as a whole. Default: if there is no instance. */
  overview?: boolean;
  /** Where a search for reasons gives up, in millions of steps. Default: 50. May be Infinity. */
  effort?: number;
}

export type ExplainOptions = ExplainSource & Questions;

/** The fewest changes that flip the diagram's decision. */
export interface Counterfactual {
  changes: Record<string, string>;
  /** For a classifier: its own decision after the changes, or null if they make the instance impossible. */
  classifierDecision?: 0 | 1 | null;
}

export interface DecisionExplanation {
  /** The diagram's decision: the one that is explained. */
  decision: 0 | 1;
  /** For a classifier: P(positive | instance) and its own decision, or null if the instance is impossible. */
  posterior?: number | null;
  classifierDecision?: 0 | 1 | null;
  shortestReason: string[];
  /** False if the effort ran out: the reason is then sufficient and has no spare feature, but may not be shortest. */
  provenShortest: boolean;
  necessary: string[];
  /** The fewest features to change to flip the decision, or null if every instance gets the same one. */
  robustness: number | null;
  counterfactual: Counterfactual | null;
  reasons?: string[][];
  /** Whether more reasons follow, or null if the effort ran out. */
  moreReasons?: boolean | null;
  protected?: { matters: boolean; witness: Counterfactual | null };
  /** `spare` can all be left out. If it holds and none is spare, the features are a sufficient reason. */
  sufficient?: { holds: boolean; witness: Counterfactual | null; spare: string[] };
}

/** In `instance`, moving the feature on to the state `to` flips the decision. */
export interface Move {
  instance: Record<string, string>;
  to: string;
}

export interface FeatureRole {
  name: string;
  /** What a later state can do to the decision. All but "mixed" are monotone. */
  trend: "unused" | "increasing" | "decreasing" | "mixed";
  /** The chance that a change of its state flips the decision, with everything drawn uniformly. */
  influence: number;
  /** For a mixed trend: a move that turns the decision to 1, and one that turns it to 0. */
  witness?: { rise: Move; fall: Move };
}

export interface Overview {
  /** The share of all instances that get the decision 1. */
  positiveShare: number;
  /** For a classifier: the chance of the decision 1 on an instance drawn from its network. */
  positiveProbability?: number;
  unused: string[];
  monotone: boolean;
  features: FeatureRole[];
}

export interface ExplainResult extends Partial<DecisionExplanation> {
  size: number;
  /** Whether the diagram may differ from the classifier: with a probability of at most `errorBound`. */
  approximate: boolean;
  errorBound: number;
  overview?: Overview;
}

function checkQuestions(questions: Questions): void {
  const { instance, reasons, after, effort } = questions;
  checkType("number", { reasons, effort });
  if (reasons !== undefined && !(Number.isInteger(reasons) && reasons > 0 && reasons <= 1_000_000))
    throw new ObddError('"reasons" must be a whole number from 1 to 1000000.');
  if (effort !== undefined && !(effort > 0)) throw new ObddError('"effort" must be above 0.');
  if (after !== undefined && reasons === undefined) throw new ObddError('"after" needs "reasons".');
  for (const option of ["reasons", "after", "protected", "sufficient"] as const) {
    if (questions[option] === undefined) continue;
    if (instance === undefined) throw new ObddError(`"${option}" needs an instance.`);
    if (option !== "reasons") checkNames(questions[option], option);
  }
}

function verdictOn(
  core: Core,
  subject: Subject,
  states: number[],
): Pick<DecisionExplanation, "posterior" | "classifierDecision"> {
  if (!subject.classifier) return {};
  const { posterior = null, decision } = core.verdictOn(subject.classifier, asDeclared(subject, states));
  return { posterior, classifierDecision: posterior === null ? null : decision ? 1 : 0 };
}

function explainDecision(
  core: Core,
  subject: Subject,
  states: number[],
  questions: Questions,
): DecisionExplanation {
  const { diagram, features } = subject;
  const namesOf = (layers: number[]): string[] => layers.map((layer) => features[layer]?.name as string);
  const layersOf = (names: string[]): number[] =>
    [...new Set(names.map((name) => featureNamed(features, name)))].sort((a, b) => a - b);
  const described = (other?: number[]): Counterfactual | null => {
    if (!other) return null;
    const changes = nameInstance(features, other, changesBetween(states, other));
    const { classifierDecision } = verdictOn(core, subject, other);
    return classifierDecision === undefined ? { changes } : { changes, classifierDecision };
  };

  const { decision, necessary, counterfactual } = core.explainDecision(diagram, states);
  const shortest = core.shortestReason(diagram, states, questions.effort);
  const result: DecisionExplanation = {
    decision: decision ? 1 : 0,
    ...verdictOn(core, subject, states),
    shortestReason: namesOf(shortest.features),
    provenShortest: shortest.proven,
    necessary: namesOf(necessary),
    robustness: counterfactual ? changesBetween(states, counterfactual).length : null,
    counterfactual: described(counterfactual),
  };
  if (questions.reasons) {
    const last = questions.after && layersOf(questions.after);
    const { reasons, rest } = core.reasonsAfter(diagram, states, last, questions.reasons, questions.effort);
    result.reasons = reasons.map(namesOf);
    result.moreReasons = rest === "unknown" ? null : rest === "more";
  }
  if (questions.protected) {
    const { witness } = core.checkReason(
      diagram,
      states,
      layersExcept(subject, layersOf(questions.protected)),
    );
    result.protected = { matters: witness !== undefined, witness: described(witness) };
  }
  if (questions.sufficient) {
    const { witness, spare } = core.checkReason(diagram, states, layersOf(questions.sufficient));
    result.sufficient = { holds: !witness, witness: described(witness), spare: namesOf(spare) };
  }
  return result;
}

function overviewOf(core: Core, { diagram, classifier, features, order }: Subject): Overview {
  const { positive, roles } = core.overviewOf(diagram);
  const described = roles.map(({ trend, influence, rise, fall }, layer): FeatureRole => {
    const { name = "", states = [] } = features[layer] ?? {};
    const move = (from: Uint32Array): Move => ({
      instance: nameInstance(features, [...from]),
      to: states[(from[layer] as number) + 1] as string,
    });
    return {
      name,
      trend,
      influence,
      ...(rise && fall && { witness: { rise: move(rise), fall: move(fall) } }),
    };
  });
  return {
    positiveShare: positive,
    ...(classifier && { positiveProbability: core.positiveRate(diagram, classifier, order) }),
    unused: described.filter(({ trend }) => trend === "unused").map(({ name }) => name),
    monotone: described.every(({ trend }) => trend !== "mixed"),
    features: described,
  };
}

/** Reads the source, and gives what answers questions about it. A classifier is compiled only then. */
export async function explainerOf(
  core: Core,
  source: ExplainSource,
): Promise<(questions: Questions) => ExplainResult> {
  const read =
    "class" in source
      ? { source, classifier: await readClassifier(core, source) }
      : subjectOf(readSource(core, source));
  return (questions) => {
    checkQuestions(questions);
    // A misspelt name is reported before the wait for the diagram.
    const { features } = "source" in read ? read.classifier : read;
    const instance =
      questions.instance === undefined ? undefined : readInstance(core, features, questions.instance);
    const { subject, errorBound } =
      "source" in read ? compiled(core, read.classifier, read.source) : { subject: read, errorBound: 0 };
    return {
      ...(instance && explainDecision(core, subject, byLayer(subject, instance), questions)),
      size: sizeOf(subject.diagram),
      approximate: errorBound > 0,
      errorBound,
      ...((questions.overview ?? !instance) && { overview: overviewOf(core, subject) }),
    };
  };
}

function compiled(
  core: Core,
  classifier: Classifier,
  { epsilon, nodes }: CompileSettings,
): { subject: Subject; errorBound: number } {
  const { diagram, errorBound } = compileClassifier(core, classifier, { epsilon, nodes });
  return { subject: subjectOf(pack(diagram), classifier), errorBound };
}

/** Explains one decision of a classifier or function, or the whole of it. */
export async function explain(options: ExplainOptions): Promise<ExplainResult> {
  return (await explainerOf(await loadCore(), options))(options);
}
