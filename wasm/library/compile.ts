import { type Classifier, type ClassifierSource, checkType, readClassifier } from "./classifier.js";
import { type Core, loadCore } from "./core.js";
import { type DecimalMark, readData } from "./data.js";
import { type Diagram, unpack } from "./diagram.js";

type CoreOptions = Parameters<Core["compile"]>[1];

export interface CompileSettings {
  /** The most error allowed, above 0 and below 1. Without it and without `nodes`, the diagram is exact. */
  epsilon?: number;
  /** Instead of `epsilon`: the most inner nodes allowed. */
  nodes?: number;
  /** Default: "compact". */
  method?: CoreOptions["method"];
  /** Default: "narrow" for the paper's method, else "informed". */
  order?: CoreOptions["order"];
  /** What the error is measured against. Default: "classifier". */
  distribution?: CoreOptions["distribution"];
  /** Which errors the diagram may make. Default: "both". */
  errors?: CoreOptions["errors"];
}

export interface CompileOptions extends ClassifierSource, CompileSettings {
  /** The contents of a CSV or ARFF file with a column for each feature. */
  classify?: string;
  /** That table's decimal mark. By default, what its numbers show. */
  decimal?: DecimalMark;
}

export interface CompileResult {
  diagram: Diagram;
  size: number;
  /** Proven: the diagram and the classifier differ with at most this probability. */
  errorBound: number;
  /** With `classify`: what the diagram decides for each row. */
  decisions?: (0 | 1)[];
  /** With `classify`: the classifier's P(positive | row), or null if the row is impossible. */
  posteriors?: (number | null)[];
}

/** For callers that have read the classifier and the rows themselves. */
export function compileClassifier(
  core: Core,
  classifier: Classifier,
  settings: CompileSettings,
  instances?: ReturnType<Core["instancesOf"]>,
): CompileResult {
  checkType("number", { epsilon: settings.epsilon, nodes: settings.nodes });
  const compiled = core.compile(classifier, settings);
  const diagram = unpack(compiled.diagram);
  const result = { diagram, size: diagram.nodes.length, errorBound: compiled.errorBound };
  if (!instances) return result;
  const { decisions, posteriors } = core.decideRows(classifier, compiled, instances);
  return {
    ...result,
    decisions: decisions as (0 | 1)[],
    posteriors: posteriors.map((posterior) => (Number.isNaN(posterior) ? null : posterior)),
  };
}

/** Compiles a Bayesian network classifier into an OBDD that is exact, or provably close. */
export async function compile(options: CompileOptions): Promise<CompileResult> {
  const core = await loadCore();
  const classifier = await readClassifier(core, options);
  const { classify } = options;
  checkType("string", { classify });
  const instances =
    classify === undefined
      ? undefined
      : core.instancesOf(classifier.features, readData(classify, options.decimal));
  return compileClassifier(core, classifier, options, instances);
}
