// Mark a sufficient reason: features that settle a decision, with none to spare.
import type { PackedDiagram } from "../../wasm/library/core";
import { assignmentOf, featuresOf } from "../../wasm/library/diagram";
import { DiagramView } from "../shared/diagram/diagram-view";
import type { Engine } from "../shared/engine/engine";
import { listed } from "../shared/ui/words";
import type { Puzzle } from "./puzzle";

/** `instance` has a state for each of the diagram's features. `labels` word the decisions 0 and 1. */
export async function reasonPuzzle(
  core: Engine,
  diagram: PackedDiagram,
  instance: number[],
  labels = ["no", "yes"],
): Promise<Puzzle> {
  const features = featuresOf(diagram);
  const names = features.map(({ name }) => name);
  const spelled = (layer: number, of = instance): string =>
    `${names[layer]}: ${features[layer]?.states[of[layer] as number]}`;
  const { decision, reason } = await core.explainDecision(diagram, instance);
  const [kept, flipped] = [labels[Number(decision)], labels[Number(!decision)]];
  return {
    prompt: `Mark a sufficient reason for this “${kept}”: values that settle it whatever the others are, with none to spare.`,
    input: { type: "choices", choices: names.map((value, layer) => ({ value, label: spelled(layer) })) },
    solution: reason.map((layer) => names[layer] as string),
    Figure: () => (
      <DiagramView
        title="The decision"
        diagram={diagram}
        highlight={{ path: assignmentOf(features, instance) }}
      />
    ),
    async check(engine, picks) {
      const marked = names.flatMap((name, layer) => (picks.includes(name) ? [layer] : []));
      const { witness: other, spare } = await engine.checkReason(diagram, instance, marked);
      if (other) {
        const changes = other.flatMap((state, layer) =>
          state === instance[layer] ? [] : [spelled(layer, other)],
        );
        return {
          correct: false,
          why: (
            <>
              Keep those, but set <b>{listed(changes)}</b>, and it says “{flipped}”.
            </>
          ),
        };
      }
      if (spare.length > 0) {
        return {
          correct: false,
          why: (
            <>
              Those settle it, but they still do without <b>{listed(spare.map((layer) => spelled(layer)))}</b>
              .
            </>
          ),
        };
      }
      return { correct: true, why: `Those settle the “${kept}”, and without any one of them it can change.` };
    },
  };
}
