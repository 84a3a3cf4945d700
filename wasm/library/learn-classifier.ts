// A classifier as the target: a black box whose samples come from the network's own distribution.
import { type ClassifierSource, readClassifier } from "./classifier.js";
import type { CompileResult } from "./compile.js";
import type { Core } from "./core.js";
import { type LearnResult, type LearnSettings, learnSubject, type Plan } from "./interview.js";

type ClassifierTarget = NonNullable<Plan["classifier"]>;

/** The features stand in the order that `compile` takes by default, so the two diagrams can be compared. */
export function readClassifierTarget(core: Core, source: ClassifierSource): ClassifierTarget {
  const classifier = readClassifier(core, source);
  return { network: core.readNetwork(source.text), classifier, order: core.orderToLearn(classifier) };
}

export async function learnClassifier(
  core: Core,
  target: ClassifierTarget,
  settings: LearnSettings,
): Promise<LearnResult> {
  const result = await learnSubject(core, { classifier: target }, settings);
  if (target.classifier.features.every(({ states }) => states.length === 2)) return result;
  const features = core.featuresOf(target.classifier);
  const diagram: CompileResult["diagram"] = {
    ...result.diagram,
    features: target.order.flatMap((id) => features[id] ?? []),
  };
  return { ...result, diagram };
}
