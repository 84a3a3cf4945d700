// What is being explained: a diagram, and the classifier that it was compiled from if there is one.
import type { Classifier } from "./classifier.js";
import type { PackedDiagram } from "./core.js";
import { type Feature, featuresOf } from "./diagram.js";

export interface Subject {
  diagram: PackedDiagram;
  classifier?: Classifier;
  /** Top first: a feature's index here is its layer. */
  features: Feature[];
  /** For each layer, the feature's index in the classifier. Without a classifier, the layer itself. */
  order: number[];
}

export function subjectOf(diagram: PackedDiagram, classifier?: Classifier): Subject {
  const features = featuresOf(diagram, classifier?.features);
  const indexOf = new Map((classifier?.features ?? features).map(({ name }, index) => [name, index]));
  return { diagram, classifier, features, order: features.map(({ name }) => indexOf.get(name) as number) };
}

export const byLayer = ({ order }: Subject, instance: number[]): number[] =>
  order.map((feature) => instance[feature] ?? 0);

export function asDeclared({ order }: Subject, states: number[]): number[] {
  const instance = new Array<number>(order.length);
  for (const [layer, feature] of order.entries()) instance[feature] = states[layer] as number;
  return instance;
}

/** The layers on which two instances differ. */
export const changesBetween = (states: number[], other: number[]): number[] =>
  states.flatMap((state, layer) => (state === other[layer] ? [] : [layer]));

export function layersExcept({ features }: Subject, layers: number[]): number[] {
  const leftOut = new Set(layers);
  return [...features.keys()].filter((layer) => !leftOut.has(layer));
}
