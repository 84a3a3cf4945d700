// How explanations name decisions, features and chances.
import type { JSX } from "preact";
import { Term } from "../shared/ui/term";
import { counted, listed } from "../shared/ui/words";
import type { Case } from "./answer";

const MOST_NAMED = 8;
const AND = new Intl.ListFormat("en-GB");

const MEANINGS = {
  "sufficient reason":
    "Features whose states settle the decision whatever the others are, with none to spare.",
  necessary: "In every sufficient reason: changing this feature alone can flip the decision.",
  robustness: "The fewest features that must change for the decision to flip.",
  monotone: "Moving any one feature to a later state can push the decision in one direction only.",
  influence:
    "The chance that changing this feature flips the decision, when all instances and changes are equally likely.",
};

export function Defined({ term, children }: { term: keyof typeof MEANINGS; children?: string }): JSX.Element {
  return <Term means={MEANINGS[term]}>{children ?? term}</Term>;
}

export function Decision({ of, is }: { of: Pick<Case, "labels">; is: boolean }): JSX.Element {
  return <strong class={is ? "yes" : "no"}>{of.labels[is ? 1 : 0]}</strong>;
}

/** "job: yes", or just "job" without `states`. */
export function spelled({ features }: Pick<Case, "features">, layers: number[], states?: number[]): string[] {
  return layers.map((layer) => {
    const { name = "", states: names = [] } = features[layer] ?? {};
    return states ? `${name}:\u00a0${names[states[layer] as number]}` : name;
  });
}

/** The marked features: by name, unless they are too many for a sentence. */
export function Marked({
  of,
  layers,
  states,
}: {
  of: Case;
  layers: number[];
  states?: number[];
}): JSX.Element {
  const all = spelled(of, layers, states);
  return (
    <span class="assignment">
      {layers.length <= MOST_NAMED ? (
        AND.format(all)
      ) : (
        <Term means={listed(all)}>the {counted(layers.length, "marked feature")}</Term>
      )}
    </span>
  );
}

/** What a sufficient set of features says about the decision. */
export function Suffices({
  of,
  layers,
  decision,
}: {
  of: Case;
  layers: number[];
  decision: boolean;
}): JSX.Element {
  const others = of.features.length - layers.length;
  if (layers.length === 0)
    return (
      <>
        The decision is <Decision of={of} is={decision} /> for every instance.
      </>
    );
  return (
    <>
      Given <Marked of={of} layers={layers} states={of.states} />, the decision is{" "}
      <Decision of={of} is={decision} />
      {others === 1 && ", whatever the other feature is"}
      {others > 1 && `, whatever the other ${counted(others, "feature")} are`}.
    </>
  );
}
